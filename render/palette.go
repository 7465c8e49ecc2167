package render

import "image/color"

// An ink is an index in a picture's palette.
type ink = uint8

// Sixteen inks fit four bits a pixel, which halves the work of compressing a
// large picture. Small ones add blends of them for smooth edges.
const (
	inkMat ink = iota // the margin, which shows the maze's edge on a dark theme and a light one
	inkWall
	inkFloor
	inkTint // given up, or within reach
	inkRoute
	inkRouteOnWall
	inkRouteOnFloor
	inkStart
	inkStartOnWall
	inkStartOnFloor
	inkStartSquare
	inkGoal
	inkGoalOnWall
	inkGoalOnFloor
	inkGoalSquare
	inkActive // in an animation, where the search is now
)

// newPalette returns the colours. Green, vermilion and blue stay apart for the
// common kinds of colour blindness.
//
// mapfile reads a saved picture back by the exact colours of its margin, walls
// and end squares. Changing one needs a new entry there, beside the old.
func newPalette() color.Palette {
	return color.Palette{
		inkMat:          rgb(0xDDE3EA),
		inkWall:         rgb(0x2E3A4E),
		inkFloor:        rgb(0xFBF9F4),
		inkTint:         rgb(0xF6DFA6),
		inkRoute:        rgb(0x1F6FE0),
		inkRouteOnWall:  rgb(0x123F8C),
		inkRouteOnFloor: rgb(0x5596F2),
		inkStart:        rgb(0x009E73),
		inkStartOnWall:  rgb(0x008561),
		inkStartOnFloor: rgb(0x1FB98E),
		inkStartSquare:  rgb(0xCDEFE0),
		inkGoal:         rgb(0xDC4A1E),
		inkGoalOnWall:   rgb(0xC23C14),
		inkGoalOnFloor:  rgb(0xF2703F),
		inkGoalSquare:   rgb(0xFBDDD0),
		inkActive:       rgb(0x8DB9F7),
	}
}

// These colours replace others where squares are too small to see in a chat.
// Dark walls would blur to a grey as dark as the route, and a pale square would
// hollow out the mark around it.
var (
	paleWall        = rgb(0x8E9AAD)
	boldStartSquare = rgb(0x2CC59A)
	boldGoalSquare  = rgb(0xF77F50)
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xFF}
}

// A wash is a see-through colour: the ink that it leaves on each ink under it.
// Wall and floor stay apart, so a mark larger than a square hides nothing.
type wash [256]ink

func newWash(onMat, onWall, onFloor ink) *wash {
	var w wash
	for under := range w {
		w[under] = onFloor
	}
	for _, under := range []ink{inkWall, inkRouteOnWall, inkStartOnWall, inkGoalOnWall} {
		w[under] = onWall
	}
	for _, under := range []ink{inkMat, inkStart, inkGoal} {
		w[under] = onMat
	}
	return &w
}
