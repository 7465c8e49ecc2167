package commands

import (
	"image"
	"slices"

	"mazebot/commands/internal/core"
	"mazebot/internal/game"
	"mazebot/maze"
	"mazebot/maze/mapfile/grade"
)

// A Reply is the answer to a Request. For a chat its text and notes are Markdown,
// with options written as in Discord. For a terminal they are plain, with flags.
type Reply struct {
	Text      string   // the answer, in a line or two
	Grid      string   // the maze in emoji or terminal blocks, if it is not in a file
	Notes     []string // what was assumed or changed
	Files     []File
	LeftOut   int // how many more files it had, which could not be sent; a note names them
	Buttons   [][]Button
	Menu      *Menu // under the buttons; may be nil
	Form      *Form // instead of all the above, if the placement is InForm
	Placement Placement

	Suggestions []Item // instead of all the above, if the placement is InList; at most 25
	PingedRole  string // the ID of the one role that Text may ping; only DailyPost sets it

	Result  *Result        // set after solving
	Verdict *grade.Verdict // set after checking an answer
	Puzzle  *game.Puzzle   // set if the reply offers a game, for the terminal to play

	// FollowUp, if set, is to be called once the reply has arrived. It returns a
	// public message to send, and false if another press has already sent it.
	FollowUp func() (Reply, bool)

	display  core.Display
	fenced   bool          // the grid goes in a code block
	fallback core.Fallback // nil if nothing can replace the files
}

func newReply(d *core.Draft) Reply {
	r := Reply{
		Text: d.Text, Grid: d.Grid, Notes: d.Notes, Result: (*Result)(d.Result), Verdict: d.Verdict, Puzzle: d.Puzzle,
		PingedRole: d.PingedRole, display: d.Display, fenced: d.Fenced, fallback: d.Fallback,
	}
	for _, f := range d.Files {
		r.Files = append(r.Files, File(f))
	}
	r.Buttons = slices.Grow(r.Buttons, len(d.Buttons))
	for _, row := range d.Buttons {
		buttons := make([]Button, len(row))
		for i, b := range row {
			buttons[i] = Button(b)
		}
		r.Buttons = append(r.Buttons, buttons)
	}
	if m := d.Menu; m != nil {
		r.Menu = &Menu{ID: m.ID, Placeholder: m.Placeholder, Picks: m.Picks}
		for _, item := range m.Items {
			r.Menu.Items = append(r.Menu.Items, Item(item))
		}
	}
	for _, item := range d.Suggestions {
		r.Suggestions = append(r.Suggestions, Item(item))
	}
	if d.Form != nil {
		r.Form = &Form{ID: d.Form.ID, Title: d.Form.Title}
		for _, f := range d.Form.Fields {
			r.Form.Fields = append(r.Form.Fields, Field(f))
		}
	}
	if followUp := d.FollowUp; followUp != nil {
		r.FollowUp = func() (Reply, bool) {
			next, send := followUp()
			return newReply(next), send
		}
	}
	return r
}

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

// A Menu is a list to pick from. The choice comes back as a Request whose Button is its ID.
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

// A Form asks the member for input. It comes back as a Request whose Button is its ID.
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

// A Result is the outcome of solving a map.
type Result struct {
	Rows, Cols int
	Start      maze.Point
	Goal       *maze.Point  // nil if the goal is a row that has no open square
	Route      []maze.Point // empty if there is no way through

	Pixels []image.Point // the route in the upright picture; nil if the map is not a picture
	Traced bool          // the picture has no grid, so the squares are its pixels
}

// A Placement is where a reply appears.
type Placement int

// The placements.
const (
	Public  = Placement(core.Public)
	Private = Placement(core.Private) // only the member sees it
	InPlace = Placement(core.InPlace) // it replaces the message whose button was pressed
	InForm  = Placement(core.InForm)  // it is a Form, which cannot follow an acknowledgement
	InList  = Placement(core.InList)  // it is Suggestions, which cannot follow one either
)
