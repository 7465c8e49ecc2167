// Package explore is /explore: one public board in fog, on which a whole channel takes turns.
// Each press writes a whole board from its button's state, so presses at once leave a valid one.
package explore

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
	"time"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/recipes"
	"mazebot/commands/play"
	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/maze"
)

const (
	movePrefix = "2:x:"           // then the arrow's digit, and the state
	nextPrefix = "2:xn,"          // then nextLayout
	turnTime   = 30 * time.Second // after which the last mover may move again
)

// Next and Harder have the same layout, and are told apart by their values.
var nextLayout = commands.IDLayout{Names: []string{"size", "level"}, Separator: ","}

type explorer struct {
	now     func() time.Time
	newSeed func() uint32
	ranker  play.Ranker
}

// Command declares /explore and its buttons. It needs the ranker only when a board ends.
func Command(now func() time.Time, newSeed func() uint32, ranker play.Ranker) commands.Command {
	e := explorer{now, newSeed, ranker}
	return commands.Command{
		Name: "explore", Description: "Find the way through a maze in fog together, taking turns",
		Options: options(), Run: e.begin,
		Buttons: append(
			nextLayout.Buttons(options(), commands.ButtonKind{Prefix: nextPrefix, Name: "explore.next", Run: e.begin}),
			commands.ButtonKind{Prefix: movePrefix, Name: "explore.move", Visibility: commands.InPlace, Run: e.move}),
	}
}

func options() []commands.Option {
	all := slices.DeleteFunc(recipes.Options(), func(o commands.Option) bool {
		return o.Name != "size" && o.Name != "level" && o.Name != "seed"
	})
	all[0].Description, all[0].Max = "Squares a side (default 21, or to suit the level)", game.MaxSize
	return all
}

func (e explorer) begin(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	r, err := recipes.Read(ctx, c)
	if err = cmp.Or(err, c.AdmitIf(ctx, r.Level != 0)); err != nil {
		return nil, err
	}
	r.Seed = c.Seed(e.newSeed)
	g, err := game.Puzzle{Recipe: r.Recipe, Fog: true}.Begin(e.now())
	if err != nil {
		return nil, err
	}
	s := state{Size: uint8(r.Width), Level: r.Level, Seed: r.Seed}
	walked := s.save(g, nil)
	return board(c.Request, g, s, walked, phrase.Sprintf("Anyone may go first.")), nil
}

func (e explorer) move(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	id := strings.TrimPrefix(c.CustomID, movePrefix)
	if id == "" || id[0] < '0' || id[0] > '3' {
		return nil, commands.ErrBadButton
	}
	s, err := parseState(id[1:])
	if err != nil {
		return nil, err
	}
	mover, again := crc32.ChecksumIEEE([]byte(c.Member)), time.Unix(int64(s.MovedAt), 0).Add(turnTime)
	switch {
	case c.Pressed.Text != "" && !strings.Contains(c.Pressed.Text, counter(s.Presses)):
		return nil, phrase.Refuse("Someone was quicker, and the board has moved on. Look again.")
	case mover == s.Mover && e.now().Before(again) && !c.OnlyPrivate:
		return nil, phrase.Refuse("You made the last move, so it is someone else's turn. "+
			"If nobody takes it, you can go again %s.", commands.RelativeTime(again))
	}
	g, walked, err := s.resume()
	if err != nil {
		return nil, err
	}
	arrow, name := maze.Direction(id[0]-'0'), commands.ListedName(c.Name)
	g.Press(arrow)
	s.Mover, s.MovedAt = mover, uint32(e.now().Unix())
	if walked = s.save(g, walked); !g.Finished() {
		return board(c.Request, g, s, walked, phrase.Sprintf("%s went %v.", name, arrow)), nil
	}
	g.Mode = game.Practice // it earns no place, but shows the way through /maze of the same seed
	e.ranker.End(ctx, c.Request, g)
	return e.ending(ctx, c.Request, g, walked, name)
}

// counter ends a board's first line. It tells whether a press was on the board as it now is.
func counter(presses uint16) string { return " · " + phrase.Count(int(presses), "press") + "\n" }

// board lifts the fog wherever a walked square is in sight.
func board(req commands.Request, g *game.Game, s state, walked squares, last phrase.Text) *commands.Reply {
	reply := req.Reply("%s%s%s%s %s", play.SharedHeading, recipes.Recipe{Recipe: g.Recipe}.Describe(),
		counter(s.Presses), last, g.Status())
	view, seenFrom := g.View(figure.MaxBareEmoji, figure.MaxBareEmoji), slices.Collect(maps.Keys(walked))
	view.Hidden = func(p maze.Point) bool {
		return !slices.ContainsFunc(seenFrom, func(from maze.Point) bool { return game.InSight(from, p) })
	}
	reply.Grid = view.Emoji()
	reply.Note("An arrow runs to the next fork. Take turns, or wait half a minute to go again.")
	reply.Buttons = play.Arrows(g, func(d maze.Direction) string { return fmt.Sprintf("%s%d%v", movePrefix, d, s) })
	return reply
}

func (e explorer) ending(
	ctx context.Context, req commands.Request, g *game.Game, walked squares, finisher phrase.Text,
) (*commands.Reply, error) {
	r := recipes.Recipe{Recipe: g.Recipe}
	reply := req.Reply("🏁 %s · %s in %s%s\n%s made the last move.",
		phrase.Bold("Explored together"), r.Describe(), g.Score(), g.Star(), finisher)
	reply.Note("The line is the way through, and the shaded squares are where you went. Seed %d.", r.Seed)
	button := func(label string, r recipes.Recipe) commands.Button {
		id := nextLayout.Pack(nextPrefix, r.Values().With(commands.Values{"size": fmt.Sprint(r.Width)}))
		return commands.Button{ID: id, Label: label}
	}
	row := []commands.Button{button("Next", r)}
	if r.Harder() != r {
		row = append(row, button("Harder", r.Harder()))
	}
	play.OfferNext(ctx, req, reply, e.ranker, g.Puzzle, row...)
	scene := g.Solved()
	scene.Marked = slices.Collect(maps.Keys(walked))
	return reply, figure.Output{Format: figure.PNG}.Show(ctx, reply, "explored", figure.Figure{Scene: scene})
}
