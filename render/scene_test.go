package render

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"image/gif"
	"image/png"
	"testing"

	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
)

// outputs returns every way to draw a scene, by name.
func outputs(t *testing.T, s Scene) map[string]func() []byte {
	return map[string]func() []byte{
		"Digits":    s.Digits,
		"Emoji":     func() []byte { return []byte(s.Emoji()) },
		"Terminal":  func() []byte { return []byte(s.Terminal(true)) },
		"JSON":      func() []byte { return s.JSON(nil) },
		"PNG":       func() []byte { return mazetest.File(t, s.PNG) },
		"SVG":       func() []byte { return mazetest.File(t, s.SVG) },
		"SearchGIF": func() []byte { return mazetest.File(t, Search(s)) },
		"GrowthGIF": func() []byte { return mazetest.File(t, Growth(t, s, mazetest.Square(9, 1))) },
	}
}

func TestEverySceneGivesValidFilesTwice(t *testing.T) {
	full := solved(t, mazetest.Square(9, 1), maze.Stack)
	for scene, s := range map[string]Scene{
		"no ends":         {Maze: full.Maze, Style: Lines},
		"no solution":     {Maze: full.Maze, Ends: full.Ends},
		"a zero solution": {Maze: full.Maze, Ends: full.Ends, Solution: &maze.Solution{}},
		"solved":          full,
	} {
		for name, draw := range outputs(t, s) {
			file := draw()
			var err error
			switch name {
			case "PNG":
				_, err = png.Decode(bytes.NewReader(file))
			case "SearchGIF", "GrowthGIF":
				_, err = gif.DecodeAll(bytes.NewReader(file))
			case "JSON":
				err = json.Unmarshal(file, &struct{}{})
			case "SVG":
				err = xml.Unmarshal(file, &struct{}{})
			}
			if err != nil || !bytes.Equal(file, draw()) {
				t.Errorf("%s of %s is invalid (%v), or differs the second time", name, scene, err)
			}
		}
	}
}
