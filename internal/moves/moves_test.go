package moves

import (
	"strings"
	"testing"
)

func TestParseOrder(t *testing.T) {
	for _, c := range []struct {
		text     string
		diagonal bool
		want     string // the order, or a part of the refusal
	}{
		{"down,left,up,right", false, "S,W,N,E"},
		{"DLUR", false, "S,W,N,E"},
		{"swne", false, "S,W,N,E"},
		{" South, West; North East ", false, "S,W,N,E"},
		{"D>L>U>R", false, "S,W,N,E"},
		{"down-left-up-right", false, "S,W,N,E"},
		{"⬇️⬅️⬆️➡️", false, "S,W,N,E"},
		{"N,NE,E,SE,S,SW,W,NW", true, "N,NE,E,SE,S,SW,W,NW"},
		{"RULD, up-right, UL, south-west, down_right", true, "E,N,W,S,NE,NW,SW,SE"},
		{"DLU", false, "missing right (E)"},
		{"DLUR", true, "missing up-right (NE), up-left (NW), down-left (SW), down-right (SE)"},
		{"DLUU", false, "up (N) twice"},
		{"N,NE,E,S,W", false, "up-right (NE), a diagonal move. Add `diagonal:true`"},
		{"down,lfet,up,right", false, "`lfet` is not a direction"},
	} {
		order, err := ParseOrder(c.text, c.diagonal)
		if err != nil && !strings.Contains(err.Error(), c.want) || err == nil && Compass(order) != c.want {
			t.Errorf("%q: %s, %v; want %s", c.text, Compass(order), err, c.want)
		}
	}
}
