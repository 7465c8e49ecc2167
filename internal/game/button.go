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

	// The rest are for a game on ice.

	TryAgain
	Undo          // unless it is ranked
	KeepPlaying   // if it is ranked, since GiveUp then only asks
	ConfirmGiveUp // likewise
)

// A Button is an action on a game. Play and ShowSolution need only its Puzzle.
type Button struct {
	Action Action
	Arrow  maze.Direction // of a Move
	State
}

// Pressed returns the game of a board's button, after any move or undoing.
func (b Button) Pressed() (*Game, error) {
	g, err := Resume(b.State)
	switch {
	case err != nil:
		return nil, err
	case g.Over():
		return nil, errBadID
	case b.Action == Move:
		g.Press(b.Arrow)
	case b.Action == Undo:
		g.Undo()
	}
	return g, nil
}

// GivesUp reports whether the button ends a game that is not ranked.
func (b Button) GivesUp() bool { return b.Action == GiveUp || b.Action == ConfirmGiveUp }

// Buttons stay in channels for ever: a new layout needs a new version beside these.
// An ID ends with some bytes and their CRC-32, in URL-safe base 64.
//
//	1:<code, mazeRecord>                        a maze with no loops and its ends in the corners
//	2:<letter><kindMaze, mazeRecord, way back>  any other friendly game with no level and no shape
//	2:<letter><kindAnyMaze, mazeRecord, way back, the shape's text in UTF-16>
//	2:<letter><kindIce, iceRecord, moves>       an ice board; the number undone follows, unless it is 0
//
// A code says what the button does, and is an index in codeLetters. In version 2
// the CRC-32 covers the text before the base 64 too.
const (
	version1    = "1:"
	version2    = "2:"
	codeLetters = letters + "GPSTZKY"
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
	return []string{version2 + string(codeLetters[Button{Action: a}.code()])}
}

func (b Button) code() byte {
	if b.Action == Move {
		return byte(b.Arrow)
	}
	return byte(maze.Down) + byte(b.Action)
}

// errBadID means that an ID is damaged, out of range or of an unknown version.
var errBadID = errors.New("game: bad button ID")

// ID returns the button's custom ID, which is within Discord's 100 characters.
func (b Button) ID() string {
	switch {
	case !b.OnIce():
		return b.mazeID()
	case b.Undone > 0:
		return b.version2ID(kindIce, encode(newIceRecord(b.State)), b.Moves, byte(b.Undone))
	}
	return b.version2ID(kindIce, encode(newIceRecord(b.State)), b.Moves)
}

// version2ID returns the ID that holds a game's record, a list of moves and any further bytes.
func (b Button) version2ID(kind byte, record []byte, moves string, more ...byte) string {
	data := slices.Concat([]byte{kind}, record, packMoves(moves), more)
	return withChecksum(version2+string(codeLetters[b.code()]), data)
}

func encode(record any) []byte {
	data, _ := binary.Append(nil, binary.BigEndian, record) // it has a fixed size
	return data
}

// readRecord reads the first size bytes of a record, and leaves the rest of it zero. It also returns what follows.
func readRecord[R any](data []byte, size int) (r R, rest []byte) {
	whole := make([]byte, binary.Size(r))
	n := copy(whole[:size], data)
	_, _ = binary.Decode(whole, binary.BigEndian, &r) // there are enough bytes
	return r, data[n:]
}

// withChecksum appends the checksum to data, and writes both in base 64 after a prefix.
func withChecksum(prefix string, data []byte) string {
	var sum uint32
	if prefix != version1 {
		sum = crc32.ChecksumIEEE([]byte(prefix))
	}
	sum = crc32.Update(sum, crc32.IEEETable, data)
	return prefix + base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint32(slices.Clip(data), sum))
}

// Parse is the reverse of ID. It accepts only what ID writes for a valid button.
func Parse(id string) (Button, error) {
	code, state := decode(id)
	b := Button{Action: Move, Arrow: maze.Direction(code), State: state}
	if b.Arrow > maze.Down {
		b.Action, b.Arrow = Action(b.Arrow-maze.Down), 0
	}
	valid := b.OnIce() && b.validOnIce() || !b.OnIce() && b.validInMaze()
	// Encoding it again verifies the checksum and every unused bit.
	if !valid || b.Started < 0 || b.Mode > Practice || b.ID() != id {
		return Button{}, errBadID
	}
	return b, nil
}

// decode returns the code and the state in an ID, or a state that no game allows.
func decode(id string) (code byte, s State) {
	text, isVersion1 := strings.CutPrefix(id, version1)
	if !isVersion1 && len(id) > len(version2) {
		code, text = byte(max(strings.IndexByte(codeLetters, id[len(version2)]), 0)), id[len(version2)+1:]
	}
	data, _ := base64.RawURLEncoding.DecodeString(text)
	if len(data) <= crc32.Size {
		return 0, s
	}
	switch first, record := data[0], data[1:len(data)-crc32.Size]; {
	case isVersion1:
		return first, readMaze(record, version1Size)
	case first == kindMaze:
		return code, readMaze(record, kindMazeSize)
	case first == kindIce:
		return code, readIce(record)
	default:
		return code, readMaze(record, kindAnyMazeSize)
	}
}

// packMoves returns the number of moves, and then four of them to a byte.
func packMoves(moves string) []byte {
	data := make([]byte, 1+(len(moves)+3)/4)
	data[0] = byte(len(moves))
	for i, d := range Arrows(moves) {
		data[1+i/4] |= byte(d) << (2 * (i % 4))
	}
	return data
}

// readMoves is the reverse of packMoves, and also returns the bytes that follow. It reads
// none if there are more than limit.
func readMoves(data []byte, limit int) (_ string, rest []byte) {
	if len(data) == 0 || int(data[0]) > min(limit, 4*len(data[1:])) {
		return "", nil
	}
	moves := make([]byte, data[0])
	for i := range moves {
		moves[i] = letters[data[1+i/4]>>(2*(i%4))&3]
	}
	return string(moves), data[1+(len(moves)+3)/4:]
}
