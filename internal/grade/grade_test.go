package grade_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"mazebot/internal/grade"
	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/internal/testkit/mazetest"
)

// The shortest route goes down the left side in 7 steps. Round the right it takes 11.
const loop = "1011111/1000001/1011101/1011101/1000001/1110111"

// check judges an answer and sums up the verdict. Rows are separated by slashes.
func check(t mazetest.Failer, mapText, answer string, diagonal bool) string {
	t.Helper()
	mapText, answer = strings.ReplaceAll(mapText, "/", "\n"), strings.ReplaceAll(answer, "/", "\n")
	m, _, err := read.Read(context.Background(), []byte(mapText), read.Options{Diagonal: diagonal})
	if err != nil {
		t.Fatal(err)
	}
	task := grade.Task{Map: m, Diagonal: diagonal}
	v, err := task.Check(context.Background(), []byte(answer))
	switch {
	case err != nil:
		return "refused: " + err.Error()
	case v.Fault != "":
		return fmt.Sprintf("%s at %v: %s %s", v.Fault, v.At, v.Why, phrase.Join(v.Notes, " "))
	}
	return fmt.Sprintf("right in %d of %d: %s %d to spare.", v.Steps, v.Shortest, phrase.Join(v.Notes, " "), v.Spare)
}

type example struct{ answer, want string }

func checkAll(t *testing.T, mapText string, diagonal bool, examples []example) {
	t.Helper()
	for _, e := range examples {
		got := check(t, mapText, e.answer, diagonal)
		if first, rest, _ := strings.Cut(e.want, "…"); !strings.HasPrefix(got, first) || !strings.Contains(got, rest) {
			t.Errorf("%s\n got %s\nwant %s", e.answer, got, e.want)
		}
	}
}

func TestMarkedMaps(t *testing.T) {
	checkAll(t, loop, false, []example{
		{"1211111/1200001/1211101/1211101/1222001/1112111", "right in 7 of 7: Took `2`"},
		{"1*11111/1*****1/10111*1/10111*1/100***1/111*111", "right in 11 of 7"},
		{"1 x 1 1 1 1 1/1 x 0 0 0 0 1/1 x 1 1 1 0 1/1 x 1 1 1 0 1/1 x x x 0 0 1/1 1 1 x 1 1 1", "right in 7"},
		{"My answer:/1.11111/1.....1/1.111.1/1.111.1/1.....1/1110111/Done", "right in 7…8 to spare"},
		{"1311111/1322221/1311121/1311101/1333001/1113111", "right in 7 of 7: Took `3`"},
		{"1v11111/1v00001/1v11101/1v11101/1>>v001/1110111", "right in 7"},
		{"#S#####/#*    #/#*### #/#*### #/#***  #/###E###", "right in 7"},
		{"1211111/1200001/1011101/1211101/1222001/1112111", "gap at 1,1"},
		{"1211111/1233331/1211131/1011131/1222331/1112111", "gap at 2,1"},
		{"1211111/1222221/1011121/1011101/1000001/1110111", "wrong-end at 2,5"},
		{"1211111/1222001/1012101/1012101/1002001/1112111", "wall at 2,3"},
		{"1211111/1200001/1211102/1211101/1222001/1112111", "wall at 2,6"},
		{"1211111/1200101/1211101/1211101/1222001/1112111", "different-map at 1,4…open in the map and wall in"},
		{"1211111/1200001/1210001/1211101/1222001/1112111", "different-map at 2,3…differ in 2 squares"},
		{"1211111/1200001/1211101/1222001/1112111", "different-map…5 rows and 7 columns, not 6 and 7"},
		{"1211111/1200001/1211101/1211101/1020001/1112111", "gap at 3,1…With `diagonal:true` the answer is right"},
		{" 1 2 1 1 1 1 1/ 1 2 0 0 0 0 1/ 1 2 1 1 1 0 1/ 1 2 1 1 1 0 1/ 1 2 2 2 0 0 1/ 1 1 1 2 1 1 1", "right in 7"},
		{"#.#####/#.0000#/#.###0#/#.###0#/#...00#/###.###", "right in 7 of 7: Took `.`"},
		{"Maze/" + loop + "/Solved/1211111/1200001/1211101/1211101/1222001/1112111", "right in 7"},
		{"0100000/0100000/0100000/0100000/0111000/0001000", "right in 7…matrix with `1` on the route"},
		{"1*11111/1*....1/1*111.1/1.111.1/1.....1/111.111", "wrong-end at 2,1"},
		{"■□■■■■■/■□□□□□■/■□■■■□■/■□■■■□■/■□□□□□■/■■■□■■■", "refused: The answer is the map with no route"},
		{"", "refused: The answer is empty"},
		{loop, "refused: The answer is the map with no route marked"},
	})
	checkAll(t, "#S###/#   #/### #/#E  #/#####", false, []example{
		{"#S###/#...#/###.#/#E..#/#####", "right in 7"},
		{"12111/12221/11121/12221/11111", "right in 7"},
		{"#S###/#...#/### #/#E..#/#####", "gap at 1,3"},
		{"#S###/#   #/### #/#E  #/#####", "refused: The answer is the map with no route"},
		{"#S###/#   #/### #/#E  #/#####/DRRDDLL", "right in 7"},
	})
	checkAll(t, "S00/010/00E", false, []example{{"S*0/0*0/0*E", "wall at 1,1"}})
}

func TestTheMapMayHaveARouteMarkedAlready(t *testing.T) {
	checkAll(t, "1211111/1222221/1011121/1011121/1002221/1112111", false, []example{
		{"1211111/1200001/1211101/1211101/1222001/1112111", "right in 7"},
		{"1211111/1200001/1211101/1011101/1222001/1112111", "gap at 2,1"},
		{"1211111/1222221/1311121/1311121/1002221/1112111", "right in 11"},
		{"1311111/1322221/1311121/1311121/1333221/1113111", "right in 7 of 7: Took `3`"},
		{"1311111/1322221/1311121/1011121/1333221/1113111", "gap at 2,1"},
	})
	checkAll(t, "⬛🟩⬛⬛⬛⬛/⬛🟦🟦🟦🟦⬛/⬛⬜⬛⬛🟦⬛/⬛⬜🟦🟦🟦⬛/⬛⬛🟥⬛⬛⬛", false, []example{
		{"⬛🟩⬛⬛⬛⬛/⬛🟦⬜⬜⬜⬛/⬛🟦⬛⬛⬜⬛/⬛🟦🟦⬜⬜⬛/⬛⬛🟥⬛⬛⬛", "right in 5"},
	})
}

func TestLists(t *testing.T) {
	checkAll(t, loop, false, []example{
		{"(0,1) -> (1,1) -> (2,1) -> (3,1) -> (4,1) -> (4,2) -> (4,3) -> (5,3)", "right in 7…row,col counted from 0"},
		{"[[1, 0], [1, 1], [1, 2], [1, 3], [1, 4], [2, 4], [3, 4], [3, 5]]", "right in 7…x,y counted from 0"},
		{"8/1 2/2 2/3 2/4 2/5 2/5 3/5 4/6 4", "right in 7…row,col counted from 1"},
		{"4,6; 4,5; 3,5; 2,5; 2,4; 2,3; 2,2; 2,1", "right in 7…x,y counted from 1. Read the route from the goal"},
		{"0,1, 1,1, 2,1, 3,1, 4,1, 4,2, 4,3, 5,3", "right in 7"},
		{"row,col/0,1/1,1/2,1/3,1/4,1/4,2/4,3/5,3", "right in 7"},
		{"r0c1 r1c1 r2c1 r3c1 r4c1 r4c2 r4c3 r5c3", "right in 7"},
		{"[0][1] [1][1] [2][1] [3][1] [4][1] [4][2] [4][3] [5][3]", "right in 7"},
		{"<0,1,4> <1,1,4> <2,1,4> <3,1,4> <4,1,2> <4,2,2> <4,3,4> <5,3>", "right in 7"},
		{"From (0,1) to (5,3)/(0,1)(1,1)(2,1)(3,1)(4,1)(4,2)(4,3)(5,3)/Exit at (5,3), 7 steps", "right in 7"},
		{`{"start":[0,1],"goal":[5,3],"route":[[0,1],[1,1],[2,1],[3,1],[4,1],[4,2],[4,3],[5,3]]}`, "right in 7"},
		{loop + "/Path: (0,1) (1,1) (2,1) (3,1) (4,1) (4,2) (4,3) (5,3)", "right in 7"},
		{"Found exit at (5,3)/Path: (0,1) (1,1) (2,1) (3,1) (4,1) (4,2) (4,3) (5,3)/Size (6,7)", "right in 7"},
		{"row col dir/0 1 4/1 1 4/2 1 4/3 1 4/4 1 2/4 2 2/4 3/5 3", "right in 7"},
		{"1 0 1/2 1 1/3 2 1/4 3 1/5 4 1/6 4 2/7 4 3/8 5 3", "right in 7"},
		{"6 7/0 1/1 1/2 1/3 1/4 1/4 2/4 3/5 3", "right in 7"},
		{"0 1 1 1 2 1 3 1 4 1 4 2 4 3 5 3", "right in 7"},
		{"i=0 j=1/i=1 j=1/i=2 j=1/i=2 j=2", "wall at 2,2"},
		{"0 1/1 1/1 2/2 2", "wall at 2,2"},
		{"0,1 1,1 1,2 1,1 2,1 3,1 4,1 4,2 4,3 5,3", "right in 9 of 7"},
		{"0,1 1,1 2,1 2,2 3,2 4,2 4,3 5,3", "wall at 2,2: Step 3 enters"},
		{"2,1 2,2 2,3 3,3 3,4 3,5 4,5 4,6", "wall at 2,2…(your 3,3)"},
		{"0,1 1,1 2,1 4,1 4,2 4,3 5,3", "gap at 2,1"},
		{"0,1 1,1 2,1 3,1 4,1 4,2", "wrong-end at 4,2"},
		{"5,3 4,3 4,2 4,1", "wrong-end at 4,1: The route stops short of the start"},
		{"1,1 2,1 3,1 4,1 4,2", "wrong-start at 1,1"},
	})
}

func TestMoves(t *testing.T) {
	checkAll(t, loop, false, []example{
		{"DDDDRRD", "right in 7"},
		{"Path: sssseeS/Length: 7", "right in 7"},
		{"down, down, down, down, right, right, down", "right in 7"},
		{`["south", "south", "south", "south", "east", "east", "south"]`, "right in 7"},
		{"D -> D -> D -> D -> R -> R -> D", "right in 7"},
		{"DD DD RR D", "right in 7"},
		{"4D 2R D", "right in 7"},
		{"My way/1. go down 4/2. right x2/3. down", "right in 7"},
		{"↓↓↓↓→→↓", "right in 7"},
		{"vvvv>>v", "right in 7"},
		{"D/D/D/D/R/R/D", "right in 7"},
		{"Path: DDDDRRD, length: 7/Time: 0.01 s", "right in 7"},
		{"From (0,1) to (5,3)/7 DDDDRRD", "right in 7"},
		{"1 down/2 down/3 down/4 down/5 right/6 right/7 down", "right in 7"},
		{"D 3D 2R D", "right in 7"},
		{"[Direction.DOWN, Direction.DOWN, Direction.RIGHT]", "wall at 2,2"},
		{"DDR", "wall at 2,2"},
		{"U", "outside at 0,1"},
		{"DDDD", "wrong-end at 4,1"},
		{"DDDDRRDU", "wrong-end at 4,3: The route goes past the goal"},
		{"down, down, rihgt, down", "refused: Line 1 of the answer has `rihgt`"},
		{"down/down/rihgt/down", "refused: Line 3 of the answer has `rihgt`"},
		{"down 999999999999", "refused: The answer is over the limit"},
		{"no solution", "wrong-end at 0,1"},
		{"I could not do it", "refused: The answer holds no route"},
	})
	checkAll(t, loop, true, []example{
		{"S S S SE SE", "right in 5 of 5"},
		{"down, down, down, down-right, DR", "right in 5 of 5"},
		{"DDDDRRD", "right in 7 of 5"},
	})
}

func TestListingsOfASearch(t *testing.T) {
	checkAll(t, "S0/01/0E", false, []example{
		{"push 0,0/push 0,1/pop 0,1/push 1,0/push 2,0/push 2,1", "right in 3"},
		{"push (0, 0)/push (0, 1)/pop/push (1, 0)/push (2, 0)/push (2, 1)/pop/pop", "right in 3"},
		{"push 0,0/push 0,1/pop 1,0", "gap at 1,0"},
		{"push 0,0/push 1,0/push 2,0/pop 2,0/pop 1,0/pop 0,0", "wrong-end…finds no way through, but there is one"},
		{"visit 0,0/visit 0,1/visit 1,0/visit 2,0/visit 2,1", "right in 3"},
		{"visit 0,0/visit 0,1/visit 1,0", "wrong-end at 1,0"},
		{"visit 0,0/visit 0,1/visit 1,0/visit 2,0", "refused: The listing comes beside the goal"},
	})
}

func TestNoWayThrough(t *testing.T) {
	checkAll(t, "S001/1101/1111/000E", false, []example{
		{"3331/1131/1111/0000", "right in -1 of -1"},
		{"3301/1101/1111/0000", "refused: …the map has no way through"},
		{"No path found.", "right in -1 of -1"},
		{"No path from (0,0) to (3,3)", "right in -1 of -1"},
		{"The maze does not have a path", "right in -1 of -1"},
		{"RRDDDR", "wall at 2,2"},
	})
}

func FuzzCheck(f *testing.F) {
	for _, seed := range []string{
		loop, "1211111/1200001/1211101/1211101/1222001/1112111", "(0,1) (1,1)", "4D 2R D", "push 0,1/pop/visit 1,1",
		`{"grid":[[1,0],[0,1]],"route":[]}`, "m = [[1,0,1],\n[1,0,1]]", "| 1 | 0 |/|---|---|/| 1 | 0 |",
		"Path: [np.int64(0), 1.0e+00]/x=1, y=1/1. down-left 2", "Visited: <0,1,4> <1,1,4> ... 7", "S - start/Time: 3 s",
	} {
		f.Add(seed, false)
	}
	f.Fuzz(func(t *testing.T, answer string, diagonal bool) {
		var steps, shortest int
		got := check(t, loop, answer, diagonal)
		if _, err := fmt.Sscanf(got, "right in %d of %d", &steps, &shortest); err == nil && steps < shortest {
			t.Errorf("%q is %s", answer, got)
		}
	})
}
