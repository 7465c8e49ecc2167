package cli

import (
	"encoding/json"

	"mazebot/commands"
	"mazebot/maze"
)

func resultJSON(r *commands.Result) []byte {
	pair := func(p maze.Point) [2]int { return [2]int{p.Row, p.Col} }
	object := struct {
		Rows     int      `json:"rows"`
		Cols     int      `json:"cols"`
		Start    [2]int   `json:"start"`
		Goal     *[2]int  `json:"goal"`
		Solvable bool     `json:"solvable"`
		Steps    *int     `json:"steps"`
		Route    [][2]int `json:"route"`
	}{Rows: r.Rows, Cols: r.Cols, Start: pair(r.Start), Solvable: len(r.Route) > 0, Route: make([][2]int, len(r.Route))}
	if r.Goal != nil {
		object.Goal = new(pair(*r.Goal))
	}
	if object.Solvable {
		object.Steps = new(len(r.Route) - 1)
	}
	for i, p := range r.Route {
		object.Route[i] = pair(p)
	}
	data, _ := json.Marshal(object) // numbers always encode
	return append(data, '\n')
}
