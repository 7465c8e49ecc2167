package terminal

import (
	"encoding/json"

	"mazebot/commands"
	"mazebot/internal/grade"
	"mazebot/maze"
)

// solved is what solve --json prints.
type solved struct {
	Rows     int      `json:"rows"`
	Cols     int      `json:"cols"`
	Start    [2]int   `json:"start"`
	Goal     *[2]int  `json:"goal"`
	Solvable bool     `json:"solvable"`
	Steps    *int     `json:"steps"`
	Route    [][2]int `json:"route"`
	Pixels   [][2]int `json:"pixels,omitzero"`
	Traced   bool     `json:"traced,omitzero"`
	Loops    *int     `json:"loops,omitzero"`
	Regions  *int     `json:"regions,omitzero"`
	DeadEnds *int     `json:"dead_ends,omitzero"`
}

// checked is what check --json prints.
type checked struct {
	Verdict  string      `json:"verdict"`
	Right    bool        `json:"right"`
	Steps    *int        `json:"steps"`
	Shortest *int        `json:"shortest"`
	OffRoute int         `json:"off_route,omitzero"`
	Fault    grade.Fault `json:"fault,omitempty"`
	At       *[2]int     `json:"at,omitempty"`
	Message  string      `json:"message,omitempty"`
}

// replyJSON returns a reply's result or verdict as one line.
func replyJSON(r commands.Reply) []byte {
	var data []byte // numbers and strings always encode
	if r.Verdict != nil {
		data, _ = json.Marshal(newChecked(r.Verdict))
	} else {
		data, _ = json.Marshal(newSolved(r.Result))
	}
	return append(data, '\n')
}

func newSolved(r *commands.Result) solved {
	s := solved{
		Rows: r.Rows, Cols: r.Cols, Start: pair(r.Start),
		Solvable: len(r.Route) > 0, Steps: stepsOrNull(len(r.Route) - 1), Route: make([][2]int, len(r.Route)),
	}
	if r.Goal != nil {
		s.Goal = new(pair(*r.Goal))
	}
	if v := r.Survey; v != nil {
		s.Loops, s.Regions, s.DeadEnds = &v.Loops.Count, &v.Regions, &v.DeadEnds
	}
	for i, p := range r.Route {
		s.Route[i] = pair(p)
	}
	if r.Pixels != nil {
		s.Pixels, s.Traced = make([][2]int, len(r.Pixels)), r.Traced
		for i, p := range r.Pixels {
			s.Pixels[i] = [2]int{p.X, p.Y}
		}
	}
	return s
}

func newChecked(v *grade.Verdict) checked {
	c := checked{Verdict: "right", Right: true, Steps: stepsOrNull(v.Steps), Shortest: stepsOrNull(v.Shortest)}
	if c.OffRoute = v.Spare; v.Fault != "" {
		c.Verdict, c.Right, c.Fault, c.At, c.Message = "wrong", false, v.Fault, new(pair(v.At)), v.Why.Plain
	}
	return c
}

func pair(p maze.Point) [2]int { return [2]int{p.Row, p.Col} }

func stepsOrNull(steps int) *int {
	if steps < 0 {
		return nil
	}
	return &steps
}
