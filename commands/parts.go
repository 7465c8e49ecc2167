package commands

import (
	"image"

	"mazebot/internal/grade"
	"mazebot/internal/phrase"
	"mazebot/maze"
)

// A File is attached to a reply.
type File struct {
	Name        string
	ContentType string
	Description string // alt text
	Data        []byte
}

// A Button has a label, an emoji or both.
type Button struct {
	ID       string
	Label    string
	Emoji    string
	Primary  bool
	Disabled bool
}

// A Menu is a list to pick from. The choice comes back as a Request whose CustomID is its ID.
type Menu struct {
	ID          string
	Placeholder string // what it says while nothing is picked
	Picks       int    // how many items must be picked
	Items       []Item
}

// An Item is one line of a Menu, or one suggestion.
type Item struct {
	Value       string // for Request.Picked, or for the option
	Label       string
	Description string
}

// A Form asks the member for input. It comes back as a Request whose CustomID is its ID.
type Form struct {
	ID     string
	Title  string
	Fields []Field
}

// A Field is a box for text in a Form.
type Field struct {
	Name      string // its key in Request.Options
	Label     string
	Hint      string // a line under the label; may be empty
	Value     string // the text that it starts with
	Multiline bool
	Required  bool
}

// A Mark is what checking one file of a Batch gave.
type Mark struct {
	File    string
	Outcome string
	Steps   string         // empty unless it shows one right route
	Detail  phrase.Text    // the fault, the cause of a refusal, or a remark on a right answer
	Verdict *grade.Verdict // nil if it was refused
	Picture []byte         // for a chat, a JPEG of the place that needs a look; may be nil
}

// The outcomes of a Mark.
const (
	Right   = "right"
	Wrong   = "wrong"
	Refused = "refused"
)

// A Result is the outcome of solving a map.
type Result struct {
	Rows, Cols int
	Start      maze.Point
	Goal       *maze.Point  // nil if the goal is a row that has no open square
	Route      []maze.Point // empty if there is no way through
	Survey     *maze.Survey // nil unless walls and corridors alternate

	Pixels []image.Point // the route in the upright picture; nil if the map is not a picture
	Traced bool          // the picture has no grid, so the squares are its pixels
}
