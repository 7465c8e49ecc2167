package game

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	"mazebot/maze"
)

// An Action is what a button does. An arrow's is its Direction.
type Action uint8

// The other actions. Their values are in posted buttons, so add only at the end.
const (
	GiveUp Action = iota + 4
	Play
	ShowSolution
	actions
)

// A Button is an action on a game. Play and ShowSolution need only its Puzzle.
type Button struct {
	Action Action
	State
}

// An ID is "1:" and then, in URL-safe base 64, a record and its CRC-32. Buttons
// stay in channels for ever: a new layout needs a new version beside this one.
const version1 = "1:"

type record struct {
	Action        Action
	Algorithm     uint8 // an index in algorithms
	Fog           uint8
	Width, Height uint16
	Seed          uint32 // 0 for a daily maze, whose seed is not to be seen
	Day           uint16
	Row, Col      uint8
	Presses       uint16
	Started       int64
}

var algorithms = []maze.Algorithm{maze.Prim, maze.PrimCells, maze.Backtracker}

// ErrBadID means that an ID is damaged, out of range or of an unknown version.
var ErrBadID = errors.New("game: bad button ID")

// ID returns the button's custom ID, well within Discord's 100 characters.
func (b Button) ID() string {
	r := record{
		Action: b.Action, Algorithm: uint8(slices.Index(algorithms, b.Recipe.Algorithm)),
		Width: uint16(b.Recipe.Width), Height: uint16(b.Recipe.Height), Seed: b.Recipe.Seed, Day: b.Day,
		Row: uint8(b.At.Row), Col: uint8(b.At.Col), Presses: uint16(min(b.Presses, math.MaxUint16)), Started: b.Started,
	}
	if b.Fog {
		r.Fog = 1
	}
	if b.IsDaily() {
		r.Seed = 0
	}
	data, _ := binary.Append(nil, binary.BigEndian, r) // a record has a fixed size
	return seal(data)
}

func seal(data []byte) string {
	return version1 + base64.RawURLEncoding.EncodeToString(binary.BigEndian.AppendUint32(slices.Clip(data), crc32.ChecksumIEEE(data)))
}

// Parse is the reverse of ID. It accepts only what ID writes for a valid button.
func Parse(id string) (Button, error) {
	var r record
	data, err := base64.RawURLEncoding.DecodeString(strings.TrimPrefix(id, version1))
	if err != nil {
		return Button{}, ErrBadID
	}
	if _, err := binary.Decode(data, binary.BigEndian, &r); err != nil || int(r.Algorithm) >= len(algorithms) {
		return Button{}, ErrBadID
	}
	p := Puzzle{Recipe: maze.Recipe{Algorithm: algorithms[r.Algorithm], Width: int(r.Width), Height: int(r.Height), Seed: r.Seed}, Fog: r.Fog != 0}
	if r.Day != 0 {
		p = dailyOf(r.Day)
	}
	b := Button{r.Action, State{p, maze.Point{Row: int(r.Row), Col: int(r.Col)}, int(r.Presses), r.Started}}
	// Writing it again checks the version, the checksum and every spare bit.
	if !b.valid() || b.ID() != id {
		return Button{}, ErrBadID
	}
	return b, nil
}

func (b Button) valid() bool {
	switch {
	case b.Action >= actions, b.Recipe.Check() != nil:
		return false
	case b.Action == ShowSolution:
		return !b.Fog
	}
	return b.Playable() && b.At.Row < b.Recipe.Height && b.At.Col < b.Recipe.Width && b.Started >= 0
}
