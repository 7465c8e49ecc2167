package discordtest

import (
	"slices"

	"mazebot/internal/game"
	"mazebot/internal/mazetest"
)

// BestArrow returns the arrow of a board that leads along the route.
func (m Message) BestArrow(t mazetest.Failer) string {
	t.Helper()
	giveUp, _ := m.Button("Give up")
	b, err := game.Parse(giveUp.ID)
	if err != nil {
		t.Fatal("not a board: ", m.Content)
	}
	g, err := game.Resume(b.State)
	if err != nil {
		t.Fatal(err)
	}
	route, around := g.Solution().Route, g.At.Neighbours()
	return []string{"➡️", "⬆️", "⬅️", "⬇️"}[slices.Index(around[:], route[slices.Index(route, g.At)+1])]
}
