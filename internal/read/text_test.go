package read_test

import (
	"errors"
	"strings"
	"testing"

	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/internal/read/draft"
	"mazebot/internal/testkit/mazetest"
)

// sample is the maze that every entry of sameMaze holds.
const sample = "10111/10001/11101/10001/10111"

const sampleArray = "[[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1],[1,0,0,0,1],[1,0,1,1,1]]"

var sameMaze = map[string]string{
	"blank lines":       "\n10111\n\n10001\n11101\n   \n10001\n10111\n\n",
	"double spaced":     "10111\r\r\n10001\r\r\n11101\r\r\n10001\r\r\n10111\r\r\n",
	"uneven indent":     " 10111\n10001  \n\t11101\n10001\n  10111",
	"full width":        "１　０　１　１　１\n１　０　０　０　１\n１　１　１　０　１\n１\u00a0０\u00a0０\u00a0０\u00a0１\n１　０　１　１　１",
	"GBK title":         "\xc3\xd4\xb9\xac 1\n" + lines(sample),
	"EUC-KR title":      "\xb9\xcc\xb7\xce \xc3\xa3\xb1\xe2\n" + lines(sample),
	"Latin-1 title":     "Labyrinthe \xe9t\xe9\n" + lines(sample),
	"DOS end of file":   lines(sample) + "\r\n\x1a",
	"size":              "5 5\n" + lines(sample),
	"size with an x":    "5x5\n" + lines(sample),
	"size on two lines": "5\n5\n" + lines(sample),
	"named size":        "rows: 5\ncols: 5\n" + lines(sample),
	"underlined title":  "Maze 1\n======\n" + lines(sample) + "\n-----\n",
	"comments":          "# 5x5\n10111 // top\n10001 # row one\n// middle\n11101\n# 1 0 1 1 1\n10001\n10111",
	"banner":            "### Maze 1 ###\n#.###\n#...#\n###.#\n#...#\n#.###\n# = wall, . = open",
	"legend":            "0 = wall, 1 = path\n01000\n01110\n00010\n01110\n01000",
	"legend, reversed":  "wall: 0\n01000\n01110\n00010\n01110\n01000",
	"chat":              "can you solve this? 10111\n10001\n11101\n10001\n10111 thanks a lot",
	"chat, spaced":      "here's mine: 1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 0 0 1\n1 0 1 1 1 (it is hard)",
	"fence":             "look:\n```txt\n" + lines(sample) + "\n```\nany ideas?",
	"tight fence":       "```" + lines(sample) + "```",
	"quotation":         "> 10111\n> 10001\n> 11101\n> 10001\n> 10111",
	"spaced stars":      "1 * 1 1 1 \n1 * * * 1 \n1 1 1 * 1 \n1 * * * 1 \n1 * 1 1 1 ",
	"spaced blanks":     "#   # # #\n#       #\n# # #   #\n#       #\n#   # # #",
	"X and O":           "XOXXX\nXOOOX\nXXXOX\nXOOOX\nXOXXX",
	"shortcodes": strings.NewReplacer("1", ":black_large_square:", "0", ":white_large_square:").
		Replace(lines(sample)),
	"box drawing": "╷ ╶─┐\n│   │\n├─╴ │\n│   │\n╵ ╶─┘",
	"sheet": "sep=;\nMy maze;;;;;;\n;;;;;;\n;1;;1;1;1;\n;1;;;;1;\n;1;1;1;;1;\n;;;;;;\n;1;;;;1;\n" +
		";1;;1;1;1;\n;;;;;;",
	"sheet with tabs": "x\t\tx\tx\tx\nx\t\t\t\tx\nx\tx\tx\t\tx\nx\t\t\t\tx\nx\t\tx\tx\tx",
	"decimal commas":  strings.NewReplacer("1", "1,0;", "0", "0,0;").Replace(lines(sample)),
	"pandas":          ",0,1,2,3,4\n0,1,0,1,1,1\n1,1,0,0,0,1\n2,1,1,1,0,1\n3,1,0,0,0,1\n4,1,0,1,1,1",
	"numpy print": "[[1. 0. 1. 1. 1.]\n [1. 0. 0. 0. 1.]\n [1. 1. 1. 0. 1.]\n [1. 0. 0.\n  0. 1.]\n" +
		" [1. 0. 1. 1. 1.]]",
	"flags":      strings.NewReplacer("1", "True ", "0", "False ").Replace(lines(sample)),
	"flat array": "int maze[25] = {\n1,0,1,1,1,\n1,0,0,0,1,\n1,1,1,0,1,\n1,0,0,0,1,\n1,0,1,1,1};",
	"C program": `#include <stdio.h>
int dirs[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};
int maze[5][5] = { /* it's [small] */
	{1,0,1,1,1}, // top (row 0)
	{1,0,0,0,1}, {1,1,1,0,1},
	{1,0,0,0,1}, {1,0,1,1,1},
};
int main(void) { printf("%d %d\n", f(1, 2), g(3, 4)); }`,
	"Java characters": `char[][] m = {
	new char[]{'#',' ','#','#','#'}, new char[]{'#',' ',' ',' ','#'}, new char[]{'#','#','#',' ','#'},
	new char[]{'#',' ',' ',' ','#'}, new char[]{'#',' ','#','#','#'}};`,
	"Python lists": `import numpy as np
maze = np.array([  # don't edit (ever)
    [1, 0, 1, 1, 1],  # entrance [0, 1]
    [1, 0, 0, 0, 1],
    [1, 1, 1, 0, 1],
    [1, 0, 0, 0, 1],
    [1, 0, 1, 1, 1]], dtype=int)`,
	"Python strings": "maze = [\n  \"# ###\",\n  \"#   #\",\n  \"### #\",\n  \"#   #\",\n  \"# ###\",\n" +
		"]\nprint(\"solved\")",
	"Python long string": "maze = \"\"\"\n# ###\n#   #\n### #\n#   #\n# ###\n\"\"\"",
	"JSON strings":       `{"name": "small", "rows": ["10111", "10001", "11101", "10001", "10111"]}`,
	"JSON string":        `{"maze": "10111\n10001\n11101\n10001\n10111\n"}`,
	"JSON object": `{"size": [5, 5], "start": [0, 1], "end": [4, 1], ` +
		`"grid": [[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1],[1,0,0,0,1],[1,0,1,1,1]]}`,
	"brackets":              strings.NewReplacer("1", "[#]", "0", "[ ]").Replace(lines(sample)),
	"round brackets":        strings.NewReplacer("1", "( 1 ) ", "0", "( 0 ) ").Replace(lines(sample)),
	"art on dots":           "+.+-+\n|...|\n+-+.+\n|...|\n+.+-+",
	"art on dots, no posts": "...-.\n|...|\n.-...\n|...|\n...-.",
	"date and ruler":        "2021-10-01\n-----\n#.###\n#...#\n###.#\n#...#\n#.###",
	"student number":        "20211001\n" + lines(sample),
	"title like a legend":   "Task 1: path finding\n" + lines(sample),
	"terse legend":          "Legend: path 1 wall 0\n01000\n01110\n00010\n01110\n01000",
	"legend in words":       "(0s are walls)\n01000\n01110\n00010\n01110\n01000",
	"constants": "#define WALL 0\n" +
		"int m[][5] = {{0,1,0,0,0},{0,1,1,1,0},{0,0,0,1,0},{0,1,1,1,0},{0,1,0,0,0}};",
	"counters": "sol = [[0,0,0],[0,0,0],[0,0,0]]\n" +
		"m = [[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1],[1,0,0,0,1],[1,0,1,1,1]]\nblocked = 0\npath = 1",
	"ends in code": "# start = (1, 3)\ndef go(m, start=(1, 1)):\n" +
		"m = [[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1],[1,0,0,0,1],[1,0,1,1,1]]\nstart, end = (0, 1), (4, 1)",
	"template string":     "const maze = `#S###\n#...#\n###.#\n#...#\n#E###`;",
	"first line stripped": "# ###\n    #   #\n    ### #\n    #   #\n    # ###",
	"numbered":            "  01234\n0 #.###\n1 #...#\n2 ###.#\n3 #...#\n4 #.###",
	"R": "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\"\n\"1\",1,0,1,1,1\n\"2\",1,0,0,0,1\n" +
		"\"3\",1,1,1,0,1\n\"4\",1,0,0,0,1\n\"5\",1,0,1,1,1",
	"grey levels":          strings.NewReplacer("1", "0 ", "0", "255 ").Replace(lines(sample)),
	"JSON flags":           strings.NewReplacer("1", "true", "0", "false").Replace(sampleArray),
	"JSON x and y":         `{"goal": {"y": 4, "x": 1}, "grid": ` + sampleArray + `, "start": {"x": 1e0, "y": 0.0}}`,
	"JSON numbers as text": `{"start": ["0", "1"], "end": {"row": "4", "col": "1"}, "grid": ` + sampleArray + `}`,
	"odd comments":         "m = {{1,0,1,1,1},\n{1,0,0,0,1},\n{1,1,1,0,1}, -- 3rd\n{1,0,0,0,1},\n{1,0,1,1,1}}",
	"escapes in code":      "m = ['\\u2588 \\u2588\\u2588\\u2588', '█   █', '███ █', '█   █', '█ ███']",
	"JSON flat keys":       `{"startX": 1, "startY": 0, "end_row": 4, "end_col": 1, "mazeData": ` + sampleArray + `}`,
	"JSON in levels": `{"levels": [{"cells": ` + sampleArray + `, "entrance": {"position": [0, 1]}, "exit": "4,1"},
		{"cells": ` + sampleArray + `, "start": [1, 1]}]}`,
	"JSON with an answer": `{"solution": [[0,0,0],[0,1,0],[0,0,0]], "cost": [[1,2,3],[4,5,6]], "maze": ` +
		sampleArray + `}`,
	"JSON legend": `{"legend": {"0": "wall"}, "grid": ` + strings.NewReplacer("1", "0", "0", "1").
		Replace(sampleArray) + `}`,
	"Python dict": `{'start': (0, 1), 'maze': ` + sampleArray + `, 'end': (4, 1)}`,
	"JavaScript": "const level = {\n grid: " + sampleArray +
		",\n start: { x: 1, y: 0 },\n end: { x: 1, y: 4 }\n};",
	"colours and moves": "INK = [(0,0,0),(255,255,255),(255,0,0)]\nMOVES = [(0,1),(1,0),(0,-1)]\nmaze = " +
		sampleArray,
	"numpy characters": "[['#' ' ' '#' '#' '#']\n ['#' ' ' ' ' ' ' '#']\n ['#' '#' '#' ' ' '#']\n" +
		" ['#' ' ' ' ' ' ' '#']\n ['#' ' ' '#' '#' '#']]",
	"MATLAB with ends": "% a maze\nA = [1 0 1 1 1; 1 0 0 0 1; 1 1 1 0 1; 1 0 0 0 1; 1 0 1 1 1];\n" +
		"start = [1 2];\ngoal = [5 2];",
	"bars between digits": strings.NewReplacer("1", "1|", "0", "0|").Replace(lines(sample)),
	"a phone's quotes":    "“#.###”,\n“#...#”,\n“###.#”,\n“#...#”,\n“#.###”",
	"a route below":       lines(sample) + "\nPath: (0,1) -> (1,1)\n[(0, 1), (1, 1), (1, 2), (1, 3)]",
	"points beside rows":  "Start (0, 1)\nGoal (4, 1)\n" + lines(sample),
}

func TestFormsOfOneMaze(t *testing.T) {
	for name, text := range sameMaze {
		m, err := readString(text, read.Options{})
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := mazetest.Format(m.Maze) + " " + summary(t, m); got != sample+" 5×5 0,1 4,1 8" {
			t.Errorf("%s: read %s, with notes %q", name, got, m.Notes)
		}
	}
}

func TestAnswers(t *testing.T) {
	const homework = "1111111111/1111111111/0001111111/1101111111/1101111111/1101111111/1100000011/1101111011/" +
		"1101111011/"
	type options = read.Options
	for _, tt := range []struct {
		name, text string
		opts       options
		want, note string
	}{
		{"two openings", homework + "1101111111", options{}, "10×10 2,0 9,2 9", "the other opening"},
		{"last row", homework + "1101111111", options{Start: at(2, 0), LastRow: true}, "10×10 2,0 9,2 9", "`wall:0`"},
		{"a solid last row", homework + "1111111111", options{LastRow: true}, "10×10 2,0 none", "the first opening"},
		{"a blank line in a corridor", strings.Replace(homework, "1101111111/", "1101111111//", 1) +
			"1101111111", options{}, "10×10 2,0 9,2 9", "as one maze"},
		{"nearest opening", "10111/10001/10100/10111/10111/10111/10111", options{}, "7×5 0,1 2,4 5", "nearest of 2"},
		{"closed", "11111/10001/11101/11111", options{}, "4×5 1,1 2,3 3", "inner top left"},
		{"closed, thick wall", "111111/100011/111011/111111/111111", options{}, "5×6 1,1 2,3 3", "inner top left"},
		{"unframed", "00010/11000", options{}, "2×5 0,0 1,4 5", "top left corner"},
		{"one row", "00000", options{}, "1×5 0,0 0,4 4", "corner"},
		{"two by two", "00/01", options{LastRow: true}, "2×2 0,0 1,0 1", "corner"},
		{"a wall round the goal", "0000/0000/0011/0010", options{}, "4×4 0,0 none", "`1` as wall"},
		{"a wall between marks", "S00/111/00E", options{}, "3×3 0,0 none", "`1` as wall"},
		{"a tiny blocked map", "S11/101/00E", options{}, "3×3 0,0 none", "`1` as wall"},
		{"a post between marks", "S00/010/010/00E", options{}, "4×3 0,0 3,2 5", "`1` as wall"},
		{"a wall with a bend", "00100/00100/01100/01000/01000", options{}, "5×5 0,0 none", "`1` as wall"},
		{"a block in a field", "0000000/0111110/0111110/0111110/0000000", options{}, "5×7 0,0 4,6 10", "`1` as wall"},
		{"a hook in a field", "00000/01110/00010/01110/00000", options{}, "5×5 0,0 4,4 8", "`1` as wall"},
		{"a lone mark in a corner", "  XXX/X   X/X X  /X X X/X X D", options{}, "5×5 0,0 4,4 8", "top left corner"},
		{"numbers that are no start", "5 5 9 9/" + sample, options{}, "5×5 0,1 4,1 8", "Ignored the numbers"},
		{"several pairs of ends", "5 5 2/" + sample + "/1 3 3 2/0 1 4 1", options{}, "5×5 1,3 3,2 3", "coordinates"},
		{"a start under the size", "5 5/1 2/" + sample, options{}, "5×5 1,2 0,1 2", "the file's start"},
		{"no swap for a route", "000/111/000", options{}, "3×3 0,0 none", "`wall:0`"},
		{"a corridor round the edge", "010000000001000/011101112101010/000100010100010/013111110111110/000000000100000",
			options{}, "5×15 1,8 3,2 10", "`1` as wall"},
		{"in symbols", "ooooooooo/##o###o#o/ooo#Boo#o/o#######o/o#ooooooo/o#####A#o/o#ooooo#o/o#o#####o/ooo#ooooo",
			options{}, "9×9 5,6 2,4 13", ""},
		{"winding ones", "101111/101010/101011/111011", options{}, "4×6 0,0 3,5 14", "`0` as wall"},
		{"blank outer columns", " #   / # # /   # / ### /     ", options{}, "5×5 0,0 4,4 8", "corner"},
		{"blank rows", "S## /    /### /    / # F", options{}, "5×4 0,0 4,3 7", "from `S`"},
		{"rat in a maze", "1000/1101/0100/0111", options{}, "4×4 0,0 3,3 6", "suits the ends"},
		{"frame of zeros", "00000/0S110/00010/0E110/00000", options{}, "5×5 1,1 3,1 6", "frames the map"},
		{"open field", "00000/0S000/00100/000E0/00000", options{}, "5×5 1,1 3,3 4", "Took `1`"},
		{"goal before start", "#####/#g.s#/#####", options{}, "3×5 1,3 1,1 2", "from `s` to `g`"},
		{"legend for the marks", "3 = start, 2 = exit/11111/12031/11111", options{}, "3×5 1,3 1,1 2", "from `3`"},
		{"start given, marks kept", "#####/#S.E#/#####", options{Start: at(1, 2)}, "3×5 1,2 1,3 1", "to `E`"},
		{"start given on the goal", "#####/#S.E#/#####", options{Start: at(1, 3)}, "3×5 1,3 1,1 2", "to `S`"},
		{"goal given", sample, options{Goal: at(0, 1)}, "5×5 4,1 0,1 8", "opening"},
		{"lone start", "#####/#S..#/#...#/#####", options{}, "4×5 1,1 2,3 3", "from `S`"},
		{"lone goal", "0000/0110/0900", options{}, "3×4 0,0 2,1 3", "to `9`"},
		{"coordinates from 1", "3 4/1 1 3 4/0000/0110/0100", options{}, "3×4 0,0 2,3 5", "from 1"},
		{"coordinates as x,y", "0000/0110/0100/0 0/3 2", options{}, "3×4 0,0 2,3 5", "x,y"},
		{"coordinates as wide as a row", "4 4/0 0 0 0/0 1 1 0/0 1 0 0/0 1 0 1/3 0 3 2",
			options{}, "4×4 3,0 3,2 10", "coordinates"},
		{"named coordinates", `{"start": {"x": 3, "y": 0}, "goal": {"x": 0, "y": 2}, ` +
			`"m": [[0,0,0,0],[0,1,1,0],[0,1,0,0]]}`, options{}, "3×4 0,3 2,0 5", "coordinates"},
		{"rows and columns by name", "start row 2, col 0/goal row 0, col 0/000/110/000",
			options{}, "3×3 2,0 0,0 6", "row,col"},
		{"x and y by name", "start (x,y): (0,2)/goal (x,y): (0,0)/000/110/000", options{}, "3×3 2,0 0,0 6", "x,y"},
		{"ends by letter", "S 2 0/E 0 0/000/110/000", options{}, "3×3 2,0 0,0 6", "row,col"},
		{"ends in variables", "int m[3][3] = {{0,0,0},{1,1,0},{0,0,0}};/int startRow = 2, startCol = 0;/" +
			"int endRow = 0, endCol = 0;", options{}, "3×3 2,0 0,0 6", "row,col"},
		{"one wall", "S../.X./..E", options{}, "3×3 0,0 2,2 4", "`X` as wall"},
		{"minus one", "0 0 0/-1 -1 0/0 0 0", options{}, "3×3 0,0 2,2 4", "`-1` as wall"},
		{"two columns under a size", "3 2/0 1/0 0/1 0", options{}, "3×2 0,0 2,1 3", "corner"},
		{"size in 0s and 1s", "10/" + homework + "1101111111", options{}, "10×10 2,0 9,2 9", "opening"},
		{"sheet with no frame", ",,1,/1,,1,/,,,", options{}, "3×4 0,0 2,3 5", "corner"},
		{"marked route", "11111/12231/11201/11221/11111", options{}, "5×5 1,1 3,3 4", "tip"},
		{"art", "+  +--+/|     |/+--+  +", options{}, "3×7 0,1 2,4 5", "each character"},
		{"several symbols for wall", "44444/42104/40134/44444", options{Wall: "04"}, "4×5 1,1 2,3 3", "from `2`"},
		{"items", "#######/#S$$.E#/#######", options{Wall: "#"}, "3×7 1,1 1,5 4", "every symbol"},
		{"several floors", "#######/#S$$.E#/#..####/#######", options{}, "4×7 1,1 1,5 4", "every symbol"},
		{"frame of letters", "BBBBB/BSxxB/B..EB/BBBBB", options{}, "4×5 1,1 2,3 3", "frames the map"},
		{"walks on #", "ooooo/S###o/ooo#E/ooooo", options{}, "4×5 1,0 2,4 5", "frames the map"},
		{"several goals", "#######/#G.S.G#/#.....#/#######", options{Start: at(1, 4)}, "4×7 1,4 1,5 1", "to `G`"},
		{"costs", "1 2 -1 3/2 -1 1 1/3 2 4 2", options{}, "3×4 0,0 2,3 5", "`-1` as wall"},
		{"marks beside coordinates", "start = 1,2/#####/#S.E#/#####",
			options{}, "3×5 1,1 1,3 2", "not by the ends on line 1"},
		{"an end in code", "goal = (n-1, 0)/" + sample, options{}, "5×5 0,1 4,1 8", "squares that line 1 names"},
		{"a row in a comment", "# 1 1 1 1 1/" + sample, options{}, "5×5 0,1 4,1 8", "Left out line 1"},
		{"wall as a space", "#####/#S E#/#####", options{Wall: "space"}, "3×5 1,1 1,3 4", "from `S`"},
		{"marks beside given ends", "#####/#SEK#/#...#/#####",
			options{Start: at(1, 1), Goal: at(1, 3)}, "4×5 1,1 1,3 2", "as floor"},
		{"start given, one mark", "#####/#..A#/#####", options{Start: at(1, 1)}, "3×5 1,1 1,3 2", "to `A`"},
		{"two exits", "1E111/100S1/111E1", options{}, "3×5 1,3 2,3 1", "to `E`"},
		{"_| art from a chat", "_ _ _/|S _ _|/|_ _ G|", options{}, "5×7 1,1 3,5 6", "two steps"},
		{"a mark alone in its row", ",x,,,x/,,S,,/x,x,,x,/,,,,E", options{}, "4×5 1,2 3,4 4", "from `S`"},
		{"a row like a size", "o11/1X1/101", options{Start: at(2, 1)}, "3×3 2,1 1,1 1", "to `X`"},
		{"a row like numbers", "1111111/1  3 11/1     1/12   11/1111111", options{}, "5×7 3,1 1,3 4", "from `2`"},
		{"a row like a point", "0 0 0/S 0 1/0 0 0/E 0 0", options{}, "4×3 1,0 3,0 2", "from `S`"},
		{"a row like a word", "EOOX/OOXX/OOOS", options{}, "3×4 2,3 0,0 5", "`X` as wall"},
		{"a row like a comment", "# # S 2/1 1 1 2/E # 2 1", options{}, "3×4 0,2 2,0 4", "every symbol"},
		{"stacked", sample + "/11101/10001/10111/10001/11101", options{}, "5×5 0,1 4,1 8", "several mazes"},
		{"apart", "#####/#S.E#/#####//#######/#S...E#/#######", options{}, "3×5 1,1 1,3 2", "several mazes"},
		{"titled", "Maze 1/0010/1000/Maze 2/0110/0000", options{}, "2×4 0,0 1,3 4", "several mazes"},
		{"arrays", "a = [[0,0,1],[1,0,1],[1,0,0]]/b = [[0,1,1,1],[0,0,0,0],[1,1,1,0]]",
			options{}, "3×3 0,0 2,2 4", "several mazes"},
		{"one maze with a thick wall", "#####/#S..#/#####//#####/#..E#/#####",
			options{}, "6×5 1,1 none", "as one maze"},
		{"rows of zeros in C", "int m[5][4]={{0,1,0,0},{0},{1,1,1,0},{},{0,1,1,0}};",
			options{}, "5×4 0,0 4,3 7", "row of one value"},
		{"mostly rows of zeros", "int m[6][4]={{0},/{0},/{0},/{0},/{0,1,1,0},/{0}};/int main() { return 0; }",
			options{}, "6×4 0,0 5,3 8", "first on line 1"},
		{"repeated values", "m=[[1]*5,/[0,0,1,0,1],/[1,0,0,0,0],/[1,0,1,0,1],/[1] * n]",
			options{}, "5×5 1,0 2,4 5", "row of one value"},
		{"the end of a list", `char *m[] = {"#####", "#S.E#", "#####", NULL, # 3/};`,
			options{}, "3×5 1,1 1,3 2", "`S`"},
		{"ends above a frame of +", "5 7/2 0/2 6/+++++++/+     +/  +++  /+     +/+++++++",
			options{}, "5×7 2,0 2,6 8", "coordinates"},
		{"a comment against a hint", "start=(0,2)#entry/goal=(2,0);%out/000/101/000",
			options{}, "3×3 0,2 2,0 4", "from the file's start to the file's goal"},
		{"marks that touch one letter", "S,W,B,W/W,W,B,W/W,B,W,W/W,W,W,E", options{}, "4×4 0,0 3,3 6", "`B` as wall"},
		{"W beside P", "PPPW/WWPP/PPPP", options{}, "3×4 0,0 2,3 5", "`W` as wall"},
		{"marks 0 and 1", "#######/#1  #0#/# #   #/#######", options{}, "4×7 1,5 1,1 6", "from `0` to `1`"},
		{"a 1 beside two marks", "#######/#S  #1#/# #  E#/#######", options{}, "4×7 1,1 2,5 5", "`1` too"},
		{"walls of dots", "......./.S. . ./. . . ./.    E./.......", options{}, "5×7 1,1 3,5 6", "`.` as wall"},
		{"scattered dots", "%%%%%%%/%.  P.%/%     %/%%%%%%%", options{}, "4×7 1,4 1,5 1", "any of its 2 squares"},
		{"a trail of dots", "#######/#S..  #/#      /#######", options{}, "4×7 1,1 2,6 6", "`.` too"},
		{"a long corridor", "S..................E", options{}, "1×20 0,0 0,19 19", "`S`"},
		{"a saved corridor", "11222222222222222200", options{}, "1×20 0,2 0,17 15", "tip"},
		{"scattered 2s", "1111111/1203021/1111111", options{}, "3×7 1,1 1,5 4", "`2` and `3` as floor"},
		{"a mark beside coordinates", "start = 1,1/goal = 1,3/######/#...K#/######",
			options{}, "3×6 1,1 1,3 2", "`K` at 1,4 as floor"},
		{"a lone tree", "type octile/height 3/width 5/map/@@@@@/@.T.@/@@@@@", options{}, "3×5 1,1 none", "Moving AI"},
		{"endless prose", sample + strings.Repeat("/to be or not to be", 3000),
			options{}, "5×5 0,1 4,1 8", "only above line"},
	} {
		m, err := readString(lines(tt.text), tt.opts)
		if err != nil {
			t.Errorf("%s: %v", tt.name, err)
		} else if got := summary(t, m); got != tt.want || !strings.Contains(notes(m), tt.note) {
			t.Errorf("%s: %s with notes %q, want %s and %q", tt.name, got, m.Notes, tt.want, tt.note)
		}
	}
}

func TestRefusals(t *testing.T) {
	type options = read.Options
	for name, tt := range map[string]struct {
		text  string
		opts  options
		line  int
		words string
	}{
		"empty": {" /", options{}, 0, "empty"},
		"binary": {"\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00",
			options{}, 0, "neither text"},
		"workbook": {"PK\x03\x04", options{}, 0, "CSV"},
		"chat":     {"hello there/how are you?", options{}, 1, "No map"},
		"short row": {"10111//10001/1101/10001/10111",
			options{}, 4, "has 4 squares, but the other rows have 5"},
		"short first row":       {"1011/10001/11101/10111", options{}, 1, "has 4 squares"},
		"short last row":        {"1 0 1 1/1 0 0 1/1 1 0 1/1 1 0", options{}, 4, "has 3 squares"},
		"stub of a row":         {"1 0 1 1 1/1 0 0 0 1/1 1/1 0 0 0 1/1 0 1 1 1", options{}, 3, "has 2 squares"},
		"long row":              {"1,0,1/1,0,1,1/1,0,1", options{}, 2, "has 4 squares"},
		"short row of zeros":    {"0000/000/0000", options{}, 2, "has 3 squares"},
		"stray space":           {"10 111/10001/11101/10111", options{}, 1, "not spaced like"},
		"packed among spaced":   {"0 0 0/1 1 0/0 0 0/011", options{}, 4, "not spaced like"},
		"spaced among commas":   {"0 0 0 0/0,0,0,0/1,1,0,0/0,0,0,0", options{}, 1, "not spaced like"},
		"row that sticks out":   {"#####/#   #/#    #/#   #/#####", options{}, 3, "has 6 squares"},
		"tab among spaces":      {"#########/#\t#   #/#       #/#########", options{}, 2, "a tab"},
		"words in the middle":   {"10111/10001/what now/10001/10111", options{}, 3, "goes on below"},
		"missing rows":          {"6 5/" + sample, options{}, 1, "6 rows"},
		"not a number":          {"NaN,0,1,1/1,0,0,1/1,1,0,1", options{}, 1, "`NaN`"},
		"spreadsheet error":     {"1,0,1,1/1,0,0,1/#REF!,1,0,1", options{}, 3, "`#REF!`"},
		"empty cell among 0s":   {"1,0,1,1/1,0,,1/1,1,0,1", options{}, 2, "a blank"},
		"text in the first row": {`[["NA",0,1],[1,0,1],[1,0,1],[1,0,1]]`, options{}, 1, "`NA`"},
		"null":                  {"[[1,0,1],/[1,null,1],/[1,0,1]]", options{}, 2, "`null`"},
		"short array row":       {"[[1,0,1],/[1,0,1],/[1],/[1,0,1]]", options{}, 3, "has 1 square,"},
		"lost brackets":         {"[[1,0,1],/1,0,1,/[1,0,1],/[1,0,1]]", options{}, 2, "squares, but"},
		"lost braces":           {"{{1,0,1},/1,0,1,/{1,0,1},/{1,0,1}}", options{}, 3, "brackets"},
		"cut off":               {"[[1,0,1],/[1,0,1],/[1,0,1],/[1,0", options{}, 1, "never closed"},
		"shortened by numpy":    {"[[1 0 ... 1]/ [1 0 ... 1]/ .../ [1 0 ... 1]]", options{}, 4, "savetxt"},
		"third kind":            {"11111/10551/10001/11111", options{}, 2, "third kind"},
		"legacy encoding":       {"\xdb \xdb\xdb/\xdb  \xdb/\xdb\xdb \xdb", options{}, 1, "save it as UTF-8"},
		"legacy mark":           {"10111/10\xe901/11101", options{}, 2, "save it as UTF-8"},
		"UTF-16 with no BOM":    {"1\x000\x00/\x001\x000\x00", options{}, 0, "save it as UTF-8"},
		"shortened by pandas": {"   0  1  ...  8  9/0  1  0  ...  1  1/1  1  0  ...  0  1",
			options{}, 1, "incomplete"},
		"rows left out":     {sample + "/...", options{}, 6, "incomplete"},
		"first block alone": {"Columns 1 through 4/1 0 1 1/1 0 0 1/1 1 0 1", options{}, 1, "incomplete"},
		"matrix cut off":    {"A = [1 0 1;/1 0 1;/1 0 1;/1 0", options{}, 1, "never closed"},
		"last row cut off":  {"1 0 1 1 1/1 0 0 0 1/1 1 1 0 1/1 0", options{}, 4, "has 2 squares"},
		"end as an index":   {`{"grid": ` + sampleArray + `,/"end": 21}`, options{}, 2, "not a row and a column"},
		"end between squares": {`{"start": [0.5, 1], "grid": ` + sampleArray + `}`,
			options{}, 1, "not a row and a column"},
		"list of walls":       {`{"size": 3, "walls": [[0,1],[1,1],[1,0]]}`, options{}, 0, "no rows of squares"},
		"underscores askew":   {"_ ____/|  | |/|_| _|/|__ _|", options{}, 1, "`wall:_|`"},
		"PDF":                 {"%PDF-1.7", options{}, 0, "a PDF"},
		"SVG":                 {`<svg width="9">`, options{}, 0, "screenshot"},
		"either wall":         {"Saaa/baba/baba/bbbE", options{}, 0, "`wall:b`"},
		"three marks":         {"#####/#SEK#/#...#/#####", options{}, 2, "3 marks"},
		"escape codes":        {"1,0,1/1,\x1b]0\x07x``,1/1,0,1/1,0,1", options{}, 2, "`�]0�x''`"},
		"start in a wall":     {"101/101/101", options{Start: at(0, 0)}, 0, "start 0,0 is in a wall"},
		"goal outside":        {"101/101/101", options{Goal: at(3, 1)}, 0, "outside the map"},
		"opening in last row": {"111/101/101", options{}, 0, "Give `goal`"},
		"one opening":         {"11111/00001/11111", options{}, 0, "only opening is at 1,0"},
		"either count":        {"1 1/3 3/0000/0001/0001/0110", options{}, 0, "`start:0,0` `goal:2,2`"},
		"scattered exits":     {"00002/21112/00300/20110/11110", options{}, 1, "third kind"},
		"dividers":            {"S:o:x:x/x:o:o:x/x:x:o:E", options{Wall: "x"}, 1, "`:` between its squares"},
		"ruled": {"+---+---+---+/| S |   | # |/+---+---+---+/| # |   | E |/+---+---+---+",
			options{}, 1, "`|` between"},
		"a sealed corner":       {".#.../#..../...E./.....", options{}, 0, "where the start is"},
		"all wall":              {"111/111", options{}, 0, "fewer than two"},
		"no ends":               {"1000/0000/0000/0010", options{}, 0, "ends are unknown"},
		"coordinates on a wall": {"0 0/9 9/" + sample, options{}, 1, "not open squares"},
		"a short row in C":      {"int m[4][4]={{1},/{0,1,0,0},/{0,0,0,0},/{0,1,1,0}};", options{}, 1, "has 1 square"},
		"a computed first row": {"m=[[1 for _ in range(4)],/[0,0,1,0],/[1,0,0,0],/[1,0,1,0]]",
			options{}, 2, "not a plain row"},
		"a computed last row":    {`m=["#####",/"S # #",/"#   E",/"#"*5]`, options{}, 3, "not a plain row"},
		"two starts":             {"#######/#S.S.F#/#.....#/#######", options{}, 2, "one of 2 starts"},
		"one line":               {"[0,1,0,0,0,1,0,1,0,0,0,1,1,1,0,0]", options{}, 1, "holds the whole map"},
		"one value a line":       {strings.Repeat("-1/0/12/", 9), options{}, 0, "single values"},
		"a line for each square": {"x,y,wall/0,0,0/0,1,1/1,0,0/1,1,0", options{}, 0, "coordinates"},
		"a line for each room":   {"row,col,N,S,E,W/0,0,1,0,0,1/0,1,1,1,1,0", options{}, 0, "list of rooms"},
		"rooms with no header": {`"(1, 1)",1,0,0,1/"(2, 1)",1,0,1,1/"(1, 2)",0,1,0,0/"(2, 2)",0,1,0,0`,
			options{}, 0, "list of rooms"},
		"a list of neighbours":       {"A: B C/B: A D/C: A/D: B E/E: D", options{}, 0, "list of rooms"},
		"a short row with the start": {"S 1/0 0 0 0/1 1 1 E", options{}, 1, "has 2 squares"},
		"a short row with the goal":  {"S.../###./..../E#", options{}, 4, "has 2 squares"},
		"a few walls":                {"3 3/0 1/1 1/2 1", options{}, 0, "list of coordinates"},
		"weighted links":             {strings.Repeat("0 4 7/2 5 7/3 6 9/", 3), options{}, 0, "or links"},
		"neighbours":                 {"1, 20, 26, 41/2, 29/3, 33, 9/4, 44, 29, 15/5, 43", options{}, 0, "links"},
		"coded walls":                {"9,5,3,11/12,3,10,10/9,6,12,2/12,5,5,6", options{}, 0, "codes the walls"},
		"no such wall":               {sample, options{Wall: "#"}, 0, "no `#`"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := readString(lines(tt.text), tt.opts)
			wantRefusal(t, err, tt.line, tt.words)
		})
	}
}

func TestParsePoint(t *testing.T) {
	for _, text := range []string{"2,10", " 2 , 10 ", "(2, 10)", "[2,10]", "2 10", "（２，１０）"} {
		if p, ok := draft.ParsePoint(text); !ok || p != *at(2, 10) {
			t.Errorf("%q: %v", text, p)
		}
	}
	for _, text := range []string{"", "2", "210", "-1,0", "1,2,3", "1.5,2", "a,b", "99999999999999999999,1"} {
		if p, ok := draft.ParsePoint(text); ok {
			t.Errorf("%q is %v", text, p)
		}
	}
}

func TestWallAndOtherWall(t *testing.T) {
	for text, want := range map[string][2]string{
		sample:                    {"1", "0"},
		"#####/#S E#/#   #/#####": {"#", "space"},
		"1000/1101/0100/0111":     {"0", "1"},
		"+ +-+/|   |/+-+ +":       {"+-|", ""},
		"000/000":                 {"", ""},
	} {
		if m, err := readString(lines(text), read.Options{}); err != nil || [2]string{m.Wall, m.OtherWall} != want {
			t.Errorf("%s: %+v (%v), want %q", text, m, err, want)
		}
	}
}

func TestMessagesForATerminal(t *testing.T) {
	m, err := readString(lines(sample), read.Options{})
	if err != nil || m.Notes[0].Plain != `Took "1" as wall (--wall 0 swaps).` {
		t.Errorf("read %+v (%v)", m, err)
	}
	_, err = readString(lines(sample), read.Options{Start: at(0, 0)})
	if refusal, ok := errors.AsType[*phrase.Refusal](err); !ok || !strings.HasSuffix(refusal.Plain, "add --wall 0.") {
		t.Errorf("a start in a wall: %v", err)
	}
}

func TestParsePlace(t *testing.T) {
	for text, want := range map[string]string{
		"TOP": "top", "Top Left": "top-left", "bottom_right": "bottom-right", "left-bottom": "bottom-left",
		"center": "centre", "40.5%,75%": "40.5%,75%", "( 0 % 100% )": "0%,100%",
	} {
		if p, ok := draft.ParsePlace(text); !ok || p.String() != want {
			t.Errorf("%q: %v, want %s", text, p, want)
		}
	}
	for _, text := range []string{"", "north", "top-bottom", "40,75", "101%,0%", "50%"} {
		if p, ok := draft.ParsePlace(text); ok {
			t.Errorf("%q is %v", text, p)
		}
	}
}

func TestEdgesAreNotLost(t *testing.T) {
	for text, want := range map[string]string{
		`m = ["   ", "GXS", "  X", "   ", "X  "]`: "5×3 1,2 1,0 4",
		`{"maze": ["    ", " #S ", " E# "]}`:      "3×4 1,2 2,1 6",
	} {
		m, err := readString(lines(text), read.Options{})
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := summary(t, m); got != want {
			t.Errorf("%s: %s, want %s", text, got, want)
		}
	}
	m, err := readString(lines("1,0,1,/1,0,1,/1,0,1,"), read.Options{})
	if err != nil || !strings.Contains(notes(m), "empty cells") {
		t.Errorf("an empty last column got no note: %v, %v", m, err)
	}
}

func TestTwoCharactersASquareWithSpacesBetween(t *testing.T) {
	file := "## ## ## ##\n## S. .. ##\n## ## .. ##\n## .E .. ##\n## ## ## ##"
	wantMap(t, file, read.Options{}, mazetest.Parse("1111/1001/1101/1001/1111"), mazetest.Between(1, 1, 3, 1))
}

func TestWhatIsLeftOutIsNoted(t *testing.T) {
	for file, want := range map[string]string{
		"#######\n# key #\n# ### #\n#S   E#\n#######":                  "Left out line 2",
		"0 0 0\n0 1 0\n0 0 0\nwalls: (0,1) (1,0)":                      "squares that line 4 names",
		`{"grid": [[0,0,0],[0,1,0],[0,0,0]], "walls": [[0, 1],[1,0]]}`: "squares that line 1 names",
		"maze = [[0,0,0],\n[0,1,0],\n[0,0,0]]\nmaze[0][1] = 1":         "squares that line 4 names",
	} {
		if m, err := readString(file, read.Options{}); err != nil || !strings.Contains(notes(m), want) {
			t.Errorf("%s: got %+v, %v", file, m, err)
		}
	}
}
