package game

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"strings"
	"time"

	"mazebot/internal/date"
	"mazebot/maze"
)

// MaxSize is the longest side of a maze that can be played, unless it is a word.
const MaxSize = 101

// A Puzzle is what is played: a maze to run through, or an ice board.
type Puzzle struct {
	Recipe maze.Recipe // zero on ice; a Shape has its size as both sides
	Shape  Shape
	Fog    bool
	Ice    IceBoard // zero for a maze
	Day    date.Day // of a daily; otherwise 0
}

// NewIce returns the ice puzzle of a level and a seed, which is the same for ever.
func NewIce(level maze.Level, seed uint32) Puzzle {
	b := generateIce(level, seed, seededStream)
	b.Seed = seed
	return Puzzle{Ice: b}
}

// DailyIce returns the ice puzzle of a date.
func DailyIce(day date.Day) Puzzle {
	level := maze.Medium
	if weekday := day.Time().Weekday(); weekday == time.Saturday || weekday == time.Sunday {
		level = maze.Hard
	}
	return Puzzle{Ice: generateIce(level, uint32(day), dailyStream), Day: day}
}

// DailyFog returns the fog maze of a date. It can never change: a posted button holds only the day.
func DailyFog(day date.Day) Puzzle {
	seed := crc32.ChecksumIEEE([]byte("mazebot daily " + day.String()))
	return Puzzle{Recipe: maze.Recipe{Algorithm: maze.Prim, Width: 31, Height: 31, Seed: seed}, Fog: true, Day: day}
}

// OnIce reports whether p is an ice board, and not a maze.
func (p Puzzle) OnIce() bool { return p.Ice.Level != 0 }

// IsDaily reports whether p is a day's puzzle.
func (p Puzzle) IsDaily() bool { return p.Day != 0 }

// HasRankedAttempt reports whether a member's first attempt at p is stored and ranked.
func (p Puzzle) HasRankedAttempt() bool { return p.IsDaily() && p.OnIce() }

// FirstDaily is the date of Daily #1: 2026-01-01.
const FirstDaily date.Day = 20454

// DailyName names the daily of a date, as "Daily #359".
func DailyName(day date.Day) string { return fmt.Sprint("Daily #", int(day-FirstDaily)+1) }

// Name describes p within a sentence, as "Daily #359", "a hard 35×35 fog maze" or "an easy heart maze".
func (p Puzzle) Name() string {
	switch {
	case p.IsDaily() && p.Fog:
		return DailyName(p.Day) + " (fog)"
	case p.IsDaily():
		return DailyName(p.Day)
	case p.OnIce():
		return fmt.Sprintf("the %v ice maze %d", p.Ice.Level, p.Ice.Seed)
	}
	name := cmp.Or(p.Shape.Option, fmt.Sprintf("%d×%d", p.Recipe.Width, p.Recipe.Height))
	if name == "shape" {
		name = p.Shape.Text
	}
	if p.Recipe.Level != 0 {
		name = p.Recipe.Level.String() + " " + name
	}
	if p.Fog {
		name += " fog"
	}
	if name[0] == 'e' || name[0] == '8' || strings.HasPrefix(name, "11×") {
		return "an " + name + " maze"
	}
	return "a " + name + " maze"
}

// Playable reports whether the maze is small enough to play.
func (p Puzzle) Playable() bool {
	return max(p.Recipe.Width, p.Recipe.Height) <= MaxSize || p.Shape.Option == "word"
}
