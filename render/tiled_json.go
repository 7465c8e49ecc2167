package render

import (
	"fmt"
	"strconv"
)

// JSON returns the scene as data for another program: the centre of each cell as [x, y], the
// pairs of cells that are linked, the start, the goal and any route. A cell is named by its index.
func (s TiledScene) JSON() []byte {
	if s.Maze == nil {
		return nil
	}
	file := fmt.Appendf(nil, "{\n  \"start\": %d,\n  \"goal\": %d,\n  \"cells\": [", s.Maze.Start(), s.Maze.Goal())
	pair := func(a, b float64) {
		file = append(appendNumber(append(appendNumber(append(file, '['), a), ','), b), "],"...)
	}
	endList := func() { file[len(file)-1] = ']' } // in place of the last comma
	for cell := range s.Maze.Cells() {
		pair(s.Maze.Centre(cell).X, s.Maze.Centre(cell).Y)
	}
	endList()
	file = append(file, ",\n  \"links\": ["...)
	for link := range s.Maze.Links() {
		pair(float64(min(link.Left, link.Right)), float64(max(link.Left, link.Right)))
	}
	endList()
	if s.Solved {
		file = append(file, ",\n  \"route\": ["...)
		route, _ := s.Maze.Route()
		for _, cell := range route {
			file = append(strconv.AppendInt(file, int64(cell), 10), ',')
		}
		endList()
	}
	return append(file, "\n}\n"...)
}
