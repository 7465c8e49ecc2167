package game

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"strings"

	"mazebot/maze"
)

// An Action is what a button does.
type Action uint8

// The actions.
const (
	Move Action = iota
	GiveUp
	Play
	ShowSolution // in version 1 only
	TryAgain     // on ice
)

// A Button is an action on a game. Play and ShowSolution need only its Puzzle.
type Button struct {
	Action Action
	Arrow  maze.Direction // of a Move
	State
}

// Buttons stay in channels for ever: a new layout needs a new version beside these.
// An ID ends with some bytes and their CRC-32, in URL-safe base 64.
//
//	1:<code, mazeRecord>                        a maze with no loops and its ends in the corners
//	2:<letter><kindMaze, mazeRecord2, way back> any other maze
//	2:<letter><kindIce, iceRecord, moves>       an ice board
//
// A code says what the button does, and is an index in codeLetters. In version 2
// the CRC-32 covers the text before the base 64 too.
const (
	version1    = "1:"
	version2    = "2:"
	codeLetters = letters + "GPST"
)

const (
	kindMaze byte = iota
	kindIce
)

// Prefixes returns the beginnings of the IDs of every button that has an action.
func (a Action) Prefixes() []string {
	// The first two characters of base 64 spell version 1's code.
	switch a {
	case Move:
		return []string{"1:A", "2:R", "2:U", "2:L", "2:D"}
	case GiveUp:
		return []string{"1:BA", "2:G"}
	case Play:
		return []string{"1:BQ", "2:P"}
	case ShowSolution:
		return []string{"1:Bg"}
	}
	return []string{"2:T"}
}

func (b Button) code() byte {
	if b.Action == Move {
		return byte(b.Arrow)
	}
	return byte(maze.Down) + byte(b.Action)
}

func (b *Button) setCode(code byte) {
	if code <= byte(maze.Down) {
		b.Action, b.Arrow = Move, maze.Direction(code)
	} else {
		b.Action = Action(code - byte(maze.Down))
	}
}

// ErrBadID means that an ID is damaged, out of range or of an unknown version.
var ErrBadID = errors.New("game: bad button ID")

// ID returns the button's custom ID, which is within Discord's 100 characters.
func (b Button) ID() string {
	prefix := version2 + string(codeLetters[b.code()])
	switch {
	case b.IsIce():
		return seal(prefix, appendMoves(encode(kindIce, newIceRecord(b.State)), b.Moves))
	case !b.fitsVersion1():
		r := mazeRecord2{newMazeRecord(b.State), uint8(b.Recipe.Loops), b.Recipe.Placement}
		return seal(prefix, appendMoves(encode(kindMaze, r), b.WayBack))
	}
	return seal(version1, encode(b.code(), newMazeRecord(b.State)))
}

func (p Puzzle) fitsVersion1() bool { return p.Recipe.Loops == 0 && p.Recipe.Placement == maze.Corners }

func encode(first byte, r record) []byte {
	data, _ := binary.Append([]byte{first}, binary.BigEndian, r) // a record has a fixed size
	return data
}

func seal(prefix string, data []byte) string {
	var sum uint32
	if prefix != version1 {
		sum = crc32.ChecksumIEEE([]byte(prefix))
	}
	sum = crc32.Update(sum, crc32.IEEETable, data)
	return prefix + base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint32(slices.Clip(data), sum))
}

// Parse is the reverse of ID. It accepts only what ID writes for a valid button.
func Parse(id string) (Button, error) {
	b, ok := decode(id)
	// Writing it again checks the checksum and every spare bit.
	if !ok || !b.valid() || b.ID() != id {
		return Button{}, ErrBadID
	}
	return b, nil
}

func decode(id string) (b Button, ok bool) {
	if text, found := strings.CutPrefix(id, version1); found {
		data, err := base64.RawURLEncoding.DecodeString(text)
		if err != nil || len(data) == 0 {
			return b, false
		}
		b.setCode(data[0])
		b.State, ok = readState[mazeRecord](data[1:])
		return b, ok
	}
	text, found := strings.CutPrefix(id, version2)
	if !found || text == "" {
		return b, false
	}
	code := strings.IndexByte(codeLetters, text[0])
	data, err := base64.RawURLEncoding.DecodeString(text[1:])
	if code < 0 || err != nil || len(data) == 0 {
		return b, false
	}
	if b.setCode(byte(code)); data[0] == kindIce {
		b.State, ok = readState[iceRecord](data[1:])
	} else {
		b.State, ok = readState[mazeRecord2](data[1:])
	}
	return b, ok
}

// A record is the part of an ID that has a fixed size. Its state method is given
// the bytes that follow it, and reports whether all is in range.
type record interface {
	state(rest []byte) (State, bool)
}

func readState[R record](data []byte) (State, bool) {
	var r R
	n, err := binary.Decode(data, binary.BigEndian, &r)
	if err != nil {
		return State{}, false
	}
	return r.state(data[n:])
}

func (b Button) valid() bool {
	switch {
	case b.Action > TryAgain, b.Started < 0:
		return false
	case b.IsIce():
		return b.Action != ShowSolution
	case b.Action == TryAgain, b.Recipe.Check() != nil:
		return false
	case b.Action == ShowSolution:
		return !b.Fog && b.fitsVersion1()
	}
	return b.Playable() && b.At.Row < b.Recipe.Height && b.At.Col < b.Recipe.Width
}

// appendMoves appends the number of moves, and then four of them to a byte.
func appendMoves(data []byte, moves string) []byte {
	data = append(data, byte(len(moves)))
	for four := range slices.Chunk(Arrows(moves), 4) {
		var packed byte
		for i, d := range four {
			packed |= byte(d) << (2 * i)
		}
		data = append(data, packed)
	}
	return data
}

// readMoves is the reverse of appendMoves, for at most so many moves.
func readMoves(data []byte, most int) (string, bool) {
	if len(data) == 0 || int(data[0]) > min(most, 4*len(data[1:])) {
		return "", false
	}
	moves := make([]byte, data[0])
	for i := range moves {
		moves[i] = letters[data[1+i/4]>>(2*(i%4))&3]
	}
	return string(moves), true
}
