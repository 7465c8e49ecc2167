package picture

import (
	"fmt"
	"image"
	"math"

	"mazebot/internal/phrase"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/picture/find"
	"mazebot/internal/read/picture/judge"
)

// A Question asks which two places in a picture are the ends of its maze.
type Question struct {
	*Picture
	Choices []Choice     // up to 12, the likeliest start first
	Fault   *image.Point // the place that the cause names, if any
	Cause   string       // why it is asked, in a sentence or two; empty if the picture has an answer
}

// A Choice is a place that may be an end.
type Choice struct {
	Place draft.Place // as percentages of the picture
	Pixel image.Point
	Kind  find.Kind
}

// Question returns the places that could be the ends.
func (p *Picture) Question() *Question {
	q, size := &Question{Picture: p, Cause: causes[p.verdict.Reason]}, p.Image.Bounds().Size()
	for _, end := range p.verdict.Places() {
		place := draft.Place{Down: percent(end.At.Y, size.Y, p.Corridor), Across: percent(end.At.X, size.X, p.Corridor)}
		q.Choices = append(q.Choices, Choice{place, end.At, end.Kind})
	}
	if at := p.verdict.Fault; p.verdict.Reason == judge.Blocked {
		q.Fault, q.Cause = &at, fmt.Sprintf(q.Cause, draft.PlaceOf(at, size).Square())
	}
	return q
}

// percent returns how far along a length a pixel lies, with as few decimals as keep it in its corridor.
func percent(at, length int, corridor float64) float64 {
	exact, slack := 100*(float64(at)+0.5)/float64(length), max(corridor/4, 0.4)
	for unit := 1.0; ; unit *= 10 {
		if rounded := math.Round(exact*unit) / unit; math.Abs(rounded-exact)*float64(length)/100 < slack {
			return rounded
		}
	}
}

// causes say why the ends are asked for.
var causes = map[judge.Reason]string{
	judge.EndsUnknown: "The picture shows a maze, but not where it starts and ends.",
	judge.Trivial:     "What look like the maze's ends have hardly any of it between them.",
	judge.Outside:     "The only route that was found between the ends runs round the outside of the maze.",
	judge.NoRoute: "No route was found between the ends. " +
		"There may be none, a gap may be blurred, or it may cross a bridge.",
	judge.Blocked: "The only route that was found crosses a line in square %s, which may be a wall. " +
		"If it is none, erase it and send the picture again.",
	judge.ShutOut: "An end lies outside the maze, with a wall between them.",
	judge.Hidden:  "Something covers some of the picture's walls.",
}

// Refusal puts the question as a refusal, for where nobody can be asked.
func (q *Question) Refusal() error {
	if q.Fault != nil {
		return phrase.Refuse("%s", q.Cause)
	}
	return phrase.Refuse("%s Give %s and %s, each as a side or a corner such as %s, as %s, "+
		"or as percentages down and across the picture such as %s.", q.Cause, phrase.Option("start"),
		phrase.Option("goal"), phrase.Quote("top-left"), phrase.Quote("centre"), phrase.Quote("40%,75%"))
}

// refuse says why a picture has neither an answer nor walls to ask about.
func (p proposer) refuse(reason judge.Reason) error {
	switch {
	case reason == judge.Shaded:
		return phrase.Refuse("Some of the maze's walls cannot be made out. " +
			"Send it with no shadow, pattern or other thing on it: for a photo, on flat paper.")
	case p.hasBridges():
		return phrase.Refuse("The picture's corridors are in many separate pieces, as where they cross on bridges. " +
			"A maze with bridges cannot be read. If it has none, send it with nothing drawn across its corridors.")
	case reason == judge.UnclearWalls:
		return phrase.Refuse("It is not clear whether the picture's dark or light parts are the walls. "+
			"Give %s or %s.", phrase.OptionValue("wall", "dark"), phrase.OptionValue("wall", "light"))
	case reason == judge.Hidden:
		return phrase.Refuse("%s Send the maze without it, or as text.", causes[reason])
	}
	return phrase.Refuse("No maze was found in the picture. If it has one, send a sharp picture of just " +
		"the maze, in which the walls stand out from the floor, or the map as text.")
}
