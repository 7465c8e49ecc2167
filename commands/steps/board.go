package steps

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"mazebot/commands"
	"mazebot/internal/phrase"
	"mazebot/maze"
	"mazebot/render"
)

// A board is a maze with the run that grew or searched it.
type board struct {
	render.Scene
	run maze.Run
}

// show writes the step that a call names: a sentence, the list, a drawing and the buttons.
func (b board) show(ctx context.Context, c commands.Call, reply *commands.Reply) error {
	step, steps, turn := int(c.Int("step", 0)), 0, 0
	var before maze.Event
	var sentence, list string
	for e := range b.run.Events {
		if steps == step {
			sentence, list = b.explain(before, e), cmp.Or(items(e, 0, " · "), "empty")
		} else if steps > step && turn == 0 && isTurningPoint(before, e) {
			turn = steps
		}
		before, steps = e, steps+1
	}
	if step >= steps {
		return commands.ErrBadButton
	}
	reply.Say("%s\n%s", phrase.Bold("Step %d of %d", step+1, steps), sentence)
	if order := map[string]string{"stack": ", top last", "queue": ", front first"}; step < steps-1 {
		reply.Say("\nThe %s%s: %s", b.run.List, order[b.run.List], list)
	}
	for i, to := range []int{step - 1, step + 1, turn} {
		v := c.With(commands.Values{"step": strconv.Itoa(max(to, 0)), "button": strconv.Itoa(i)})
		reply.Offer(commands.Button{
			ID: ids.Pack(movePrefix, v), Label: []string{"Back", "Next", "Next turning point"}[i], Primary: i == 1,
			Disabled: to < 0 || i > 0 && step == steps-1,
		})
	}
	if c.Display != commands.Chat {
		reply.Grid = b.StepText(b.run, step, c.Display == commands.ColourTerminal)
		return nil
	}
	reply.Fallback = func(r *commands.Reply) phrase.Text {
		r.Grid, r.Fenced = b.StepText(b.run, step, false), true
		return phrase.Text{}
	}
	picture, err := b.StepPNG(ctx, b.run, step)
	reply.Attach("step.png", "image/png", "The maze at this step. "+sentence, picture)
	return err
}

// isTurningPoint reports a stack that turns from pushing to popping or back, a wall that is skipped,
// a dead end in any other list, and whatever follows the algorithm.
func isTurningPoint(before, e maze.Event) bool {
	switch e.Action {
	case maze.Push, maze.Pop:
		return e.Action != before.Action
	case maze.Take, maze.Join:
		return e.Added == 0
	}
	return e.Action != maze.Open
}

// explain says in a sentence what an event does, and why.
func (b board) explain(before, e maze.Event) string {
	say, added := fmt.Sprintf, cmp.Or(items(e, e.Length-e.Added, " and "), "nothing")
	goal, _ := b.Goal()
	switch isPush, isPop := e.Action == maze.Push, e.Action == maze.Pop; {
	case e.Action == maze.Start && b.run.Grows:
		return say("Start in the random room %v, and put %s on the list.", e.At, added)
	case e.Action == maze.Start:
		return say("Put the start, %v, in the queue.", e.At)
	case e.Action == maze.Open:
		return say("Take %v at random: room %v beyond it is new, so open the wall and list %s.", e.At, e.Cell, added)
	case e.Action == maze.Skip:
		return say("Take %v at random: the rooms on both sides are in the maze already, so skip it.", e.At)
	case e.Action == maze.Join:
		return say("Take room %v at random, open %v to join it to the maze, and list %s.", e.Cell, e.At, added)
	case e.Action == maze.Take && b.Solution.Solved() && e.Added > 0 && e.Item(e.Length-1) == goal:
		return say("Take %v from the front, and find the goal, %v, beside it.", e.At, goal)
	case e.Action == maze.Take && e.Added == 0:
		return say("Take %v from the front: it has no new neighbour, so add nothing.", e.At)
	case e.Action == maze.Take:
		return say("Take %v from the front, and add %s at the back.", e.At, added)
	case isPush && e.Length == 1:
		return say("Start at %v, and push it.", e.At)
	case isPush && b.run.Grows:
		return say("%v is a random new room beside %v, so open %v and push %[1]v.", e.Cell, e.Item(e.Length-2), e.At)
	case isPush:
		return say("%v is the first new square beside %v, so push it.", e.At, e.Item(e.Length-2))
	case isPop && e.Length == 0:
		return say("%v has no way left to try, so pop it.", e.Cell)
	case isPop && before.Action == maze.Push:
		return say("%v is a dead end, so pop it and go back to %v.", e.Cell, e.Item(e.Length-1))
	case isPop:
		return say("%v has no way left to try, so pop it and go back to %v.", e.Cell, e.Item(e.Length-1))
	case e.Action == maze.Loop:
		return say("Open %v too, which turns a dead end into a loop.", e.At)
	case b.run.Grows:
		return say("The %s is empty, so add the start and the goal, and the maze is done.", b.run.List)
	case b.Solution.Solved():
		return say("The search has reached the goal by a route of %s.", phrase.Count(b.Solution.Steps(), "step"))
	}
	return say("The %s is empty, so there is no way through.", b.run.List)
}

// items joins the squares of an event's list, from one on.
func items(e maze.Event, from int, separator string) string {
	var names []string
	for i := from; i < e.Length; i++ {
		names = append(names, e.Item(i).String())
	}
	return strings.Join(names, separator)
}
