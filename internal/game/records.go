package game

import (
	"encoding/binary"
	"math"
	"slices"
	"unicode/utf16"

	"mazebot/internal/date"
	"mazebot/maze"
)

// These records are the layouts of posted buttons, so none of them can change. Reading reports no damage:
// Parse finds it, because what was read does not give the same ID again.

// The kinds of record in version 2. Add new ones at the end.
const (
	kindMaze byte = iota
	kindIce
	kindAnyMaze
)

// A mazeRecord is a game in a maze. Each layout added fields at its end, so an older one is its first bytes.
type mazeRecord struct {
	Algorithm     uint8 // an index in maze.Algorithms
	Fog           bool
	Width, Height uint16
	Seed          uint32 // 0 for a daily maze, whose seed is not to be seen
	Day           uint16
	Row, Col      uint8
	Presses       uint16
	Started       int64 // version 1 ends with this

	Loops     uint8
	Placement maze.Placement // kindMaze ends with this

	Level            maze.Level
	Mode             Mode
	Shape            uint8 // an index in shapeOptions
	RowHigh, ColHigh uint8 // a word is over 255 squares long
}

// The sizes of a mazeRecord in each layout, in bytes.
const version1Size, kindMazeSize, kindAnyMazeSize = 24, 26, 31

func newMazeRecord(s State) mazeRecord {
	r := mazeRecord{
		Algorithm: uint8(slices.Index(maze.Algorithms(), s.Recipe.Algorithm)), Fog: s.Fog,
		Width: uint16(s.Recipe.Width), Height: uint16(s.Recipe.Height), Seed: s.Recipe.Seed, Day: uint16(s.Day),
		Row: uint8(s.At.Row), Col: uint8(s.At.Col), RowHigh: uint8(s.At.Row >> 8), ColHigh: uint8(s.At.Col >> 8),
		Presses: uint16(min(s.Presses, math.MaxUint16)), Started: s.Started, Mode: s.Mode,
		Loops: uint8(s.Recipe.Loops), Placement: s.Recipe.Placement, Level: s.Recipe.Level,
		Shape: uint8(slices.Index(shapeOptions[:], s.Shape.Option)),
	}
	if s.IsDaily() {
		r.Seed = 0
	}
	return r
}

// mazeID uses the oldest layout that holds all of a button. It keeps as much of the way back as fits beside
// a shape's text.
func (b Button) mazeID() string {
	const room = 35 // bytes
	record := encode(newMazeRecord(b.State))
	switch {
	case b.fitsVersion1():
		return withChecksum(version1, append([]byte{b.code()}, record[:version1Size]...))
	case b.fitsKindMaze():
		return b.version2ID(kindMaze, record[:kindMazeSize], b.WayBack)
	}
	var text []byte
	if !b.Shape.IsStencil() {
		text = encode(utf16.Encode([]rune(b.Shape.Text)))
	}
	return b.version2ID(kindAnyMaze, record, b.WayBack[:min(len(b.WayBack), 4*max(room-len(text), 0))], text...)
}

func (s State) fitsKindMaze() bool {
	return s.Recipe.Level == 0 && s.Shape == Shape{} && s.Mode == Friendly
}

func (s State) fitsVersion1() bool {
	return s.fitsKindMaze() && s.Recipe.Loops == 0 && s.Recipe.Placement == maze.Corners
}

// readMaze reads a mazeRecord of some size, and what follows it.
func readMaze(data []byte, size int) State {
	r, rest := readRecord[mazeRecord](data, size)
	algorithms := maze.Algorithms()
	if int(r.Algorithm) >= len(algorithms) || int(r.Shape) >= len(shapeOptions) {
		return State{}
	}
	s := State{Presses: int(r.Presses), Started: r.Started, Mode: r.Mode}
	s.At = maze.Point{Row: int(r.RowHigh)<<8 | int(r.Row), Col: int(r.ColHigh)<<8 | int(r.Col)}
	s.Fog, s.Recipe = r.Fog, maze.Recipe{
		Algorithm: algorithms[r.Algorithm], Width: int(r.Width), Height: int(r.Height), Seed: r.Seed,
		Loops: int(r.Loops), Placement: r.Placement, Level: r.Level,
	}
	if s.WayBack, rest = readMoves(rest, maxWayBack); r.Shape > 0 {
		text := make([]uint16, len(rest)/2)
		_, _ = binary.Decode(rest, binary.BigEndian, text) // there are enough bytes
		s.Shape = Shape{shapeOptions[r.Shape], string(utf16.Decode(text))}
	}
	if r.Day != 0 {
		s.Puzzle = DailyFog(date.Day(r.Day))
	}
	return s
}

func (b Button) validInMaze() bool {
	r := b.Recipe
	if b.Shape != (Shape{}) {
		if r.Width != r.Height || r.Placement != maze.Corners {
			return false
		}
		r.Width, r.Height = maze.MinSize, maze.MinSize // the shape has limits of its own
	}
	switch {
	case r.Check() != nil, b.Action >= TryAgain:
		return false
	case b.Action == ShowSolution:
		return !b.Fog && b.fitsVersion1()
	}
	return b.Playable() && b.Mode != Ranked && b.At.Row < b.Recipe.Height && b.At.Col < b.Recipe.Width
}

// An iceRecord numbers the squares as innerSquares does.
type iceRecord struct {
	Level       maze.Level
	Mode        Mode
	Seed        uint32
	Day         uint16
	Par         uint8
	Open        [2]uint64 // a bit for each square, from the lowest
	Start, Flag uint8
	Gems        [maxGems]uint8 // in order, then noGem
	Started     int64
}

const noGem = math.MaxUint8

func newIceRecord(s State) iceRecord {
	b := &s.Ice
	r := iceRecord{
		Level: b.Level, Mode: s.Mode, Seed: b.Seed, Day: uint16(s.Day), Par: uint8(b.par), Started: s.Started,
		Gems: [maxGems]uint8{noGem, noGem, noGem, noGem, noGem},
	}
	gems := r.Gems[:0]
	for i, p := range innerSquares {
		if b.open[p.Row][p.Col] {
			r.Open[i/64] |= 1 << (i % 64)
		}
		switch {
		case p == b.start:
			r.Start = uint8(i)
		case p == b.flag:
			r.Flag = uint8(i)
		case b.gemAt[p.Row][p.Col] != 0:
			gems = append(gems, uint8(i))
		}
	}
	return r
}

// readIce reads an iceRecord, and what follows it.
func readIce(data []byte) State {
	r, rest := readRecord[iceRecord](data, binary.Size(iceRecord{}))
	b := IceBoard{Level: r.Level, Seed: r.Seed, par: int(r.Par)}
	for i, p := range innerSquares {
		b.open[p.Row][p.Col] = r.Open[i/64]&(1<<(i%64)) != 0
		switch square := uint8(i); {
		case !b.open[p.Row][p.Col]:
		case square == r.Start:
			b.start = p
		case square == r.Flag:
			b.flag = p
		case slices.Contains(r.Gems[:], square):
			b.addGem(p)
		}
	}
	s := State{Puzzle: Puzzle{Ice: b, Day: date.Day(r.Day)}, Started: r.Started, Mode: r.Mode}
	if s.Moves, rest = readMoves(rest, MaxPresses); len(rest) > 0 {
		s.Undone = int(rest[0])
	}
	return s
}

func (b Button) validOnIce() bool {
	switch {
	case b.Ice.Level > Hard, b.Ice.start == maze.Point{}, b.Ice.flag == maze.Point{},
		b.Action == ShowSolution, len(b.Moves)+b.Undone > MaxPresses:
		return false
	case b.Mode == Ranked:
		return b.Action != Undo && b.Undone == 0
	}
	return b.Action != KeepPlaying && b.Action != ConfirmGiveUp
}
