package solve

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"mazebot/commands"
	"mazebot/commands/check"
	"mazebot/commands/figure"
	"mazebot/commands/internal/source"
	"mazebot/internal/grade"
	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/internal/read/draft"
	"mazebot/maze"
	"mazebot/render"
)

// A question about a picture's ends, and an answer to a picture, carry a copy of it. The menu and
// Other ends need nothing else, so they work after a restart and on any replica. The extension
// stops Discord from showing the copy beside the main picture, which would crop both.
const (
	keptPicture     = "picture.dat"
	pickPrefix      = "2:he"
	otherEndsPrefix = "2:ho"
	checkPrefix     = "2:hc"
	elsewherePrefix = "2:hf" // opens the form
	pointedPrefix   = "2:hg" // of that form
	reversePrefix   = "2:hr"
)

// pictureButtons answer what is offered under a picture.
var pictureButtons = []commands.ButtonKind{
	{Prefix: otherEndsPrefix, Name: "solve.ends", Visibility: commands.Private, Run: withKeptPicture(askForOtherEnds)},
	{Prefix: pickPrefix, Name: "solve.pick", Visibility: commands.InPlace, Run: solvePicked},
	{Prefix: elsewherePrefix, Name: "solve.elsewhere", Visibility: commands.InForm, Run: askForSquares},
	{Prefix: pointedPrefix, Name: "solve.point", Visibility: commands.InPlace, Run: solvePointed},
	{Prefix: reversePrefix, Name: "solve.reverse", Visibility: commands.InPlace, Run: withKeptPicture(solveKept)},
	{Prefix: checkPrefix, Name: "solve.check", Visibility: commands.Private, Run: withKeptPicture(check.Line)},
}

func letter(i int) string { return string(rune('A' + i)) }

func letteredPicture(q *read.Question) render.Overlay {
	o := render.Overlay{Picture: q.Image, Corridor: q.Corridor, Divisions: draft.Divisions, Fault: q.Fault}
	for i, choice := range q.Choices {
		o.Labels = append(o.Labels, render.Label{Letter: letter(i), At: choice.Pixel})
	}
	return o
}

// ask asks for a picture's ends.
func ask(ctx context.Context, c commands.Call, q *read.Question) (*commands.Reply, error) {
	if c.Display != commands.Chat {
		return nil, askInTerminal(ctx, c, q)
	}
	reply := c.Reply("%s Pick two of the blue places below, or press %s and name two squares.",
		phrase.Bold("Where are the ends?"), phrase.Bold("Somewhere else"))
	if q.Fault != nil {
		reply = c.Reply("%s · %s", phrase.Bold("Not solved"), q.Cause)
		reply.Note("If the ends were wrong, choose others below.")
	} else if q.Cause != "" {
		reply.Note("%s", q.Cause)
	}
	reply.Offer(commands.Button{ID: idWith(elsewherePrefix, c, "", ""), Label: "Somewhere else"})
	menu := &commands.Menu{ID: idWith(pickPrefix, c, "", ""), Placeholder: "Pick the two ends", Picks: 2}
	for i, choice := range q.Choices {
		menu.Items = append(menu.Items, commands.Item{
			Value: letter(i) + " " + choice.Place.String(), Label: letter(i) + " · " + string(choice.Kind),
			Description: "in square " + choice.Place.Square(),
		})
	}
	if len(menu.Items) >= menu.Picks {
		reply.Menu = menu
	}
	const description = "Your picture under a grid from A1 to T20, with a letter wherever the maze may start or end."
	picture, err := letteredPicture(q).PNG(ctx)
	reply.Attach("ends.png", "image/png", description, picture)
	attachCopy(reply, q.File())
	reply.Fallback = askInWords
	return reply, err
}

// askInWords replaces a question whose menu and button have lost their files.
func askInWords(r *commands.Reply) phrase.Text {
	r.Menu, r.Buttons, r.Text = nil, nil, ""
	r.Say("%s Give %s and %s, as squares from A1 at the top left to T20.",
		phrase.Bold("Where are the ends?"), phrase.Option("start"), phrase.Option("goal"))
	return phrase.Text{}
}

// askInTerminal lists the places, and draws them if a picture was asked for.
func askInTerminal(ctx context.Context, c commands.Call, q *read.Question) (err error) {
	refusal := &phrase.Refusal{Text: phrase.Sprintf("%s Give %s and %s, as two of these places, or as squares "+
		"from A1 at the top left to T20.", q.Cause, phrase.Option("start"), phrase.Option("goal"))}
	switch format := c.Get("format", ""); {
	case c.Display != commands.ResultOnly && format == figure.PNG:
		refusal.Picture, err = letteredPicture(q).PNG(ctx)
	case c.Display != commands.ResultOnly && format == figure.GIF:
		refusal.Picture, err = letteredPicture(q).GIF(ctx)
	default:
		refusal.Text = phrase.Sprintf("%s To see them, use -o places.png.", refusal.Text)
	}
	for i, choice := range q.Choices {
		refusal.Text = phrase.Sprintf("%s\n%s  %s  %s", refusal.Text, letter(i), choice.Place, choice.Kind)
	}
	return cmp.Or(err, ctx.Err(), error(refusal))
}

// idWith returns an ID that holds a call's options, with other ends.
func idWith(prefix string, c commands.Call, start, goal string) string {
	id, _ := source.PackOptions(c, ids, prefix, commands.Values{"start": start, "goal": goal})
	return id
}

func attachCopy(r *commands.Reply, picture []byte) {
	r.Attach(keptPicture, "application/octet-stream", "A copy of your picture, for choosing its ends.", picture)
}

// offerPictureButtons adds the buttons that change a solved picture's ends, and mark a line that is drawn on it.
func offerPictureButtons(r *commands.Reply, c commands.Call, src source.Map) {
	attachCopy(r, src.Picture.File())
	place := func(p maze.Point) string {
		return draft.PlaceOf(src.Picture.Middle(p), src.Picture.Image.Bounds().Size()).String()
	}
	row := []commands.Button{{ID: idWith(otherEndsPrefix, c, "", ""), Label: "Other ends"}}
	if route := r.Result.Route; len(route) > 1 {
		id := idWith(reversePrefix, c, place(route[len(route)-1]), place(route[0]))
		row = append(row, commands.Button{ID: id, Label: "Reverse"})
	}
	unused := commands.Values{"method": "", "format": "", "style": "", "paper": "", "order": ""}
	if id, fits := source.PackOptions(c, ids, checkPrefix, unused); fits && (grade.Task{Map: src.Map}).HasLine() {
		row = append(row, commands.Button{ID: id, Label: "Check the drawn route", Primary: true})
	}
	r.Buttons = append(r.Buttons, row)
}

func isKeptPicture(a commands.Attachment) bool { return a.Name == keptPicture }

// readKeptPicture reads the picture on a pressed message.
func readKeptPicture(ctx context.Context, c commands.Call) (source.Map, error) {
	i := slices.IndexFunc(c.Attachments, isKeptPicture)
	if i < 0 {
		return source.Map{}, errMapGone
	}
	src, err := source.Read(ctx, c, c.Attachments[i])
	if err == nil && src.Drawn() == nil {
		return src, errMapGone
	}
	return src, err
}

// withKeptPicture answers a button with what a function makes of the picture on its message.
func withKeptPicture(answer func(context.Context, commands.Call, source.Map) (*commands.Reply, error)) commands.Func {
	return func(ctx context.Context, c commands.Call) (*commands.Reply, error) {
		src, err := readKeptPicture(ctx, c)
		if err != nil {
			return nil, err
		}
		return answer(ctx, c, src)
	}
}

// askForOtherEnds answers Other ends.
func askForOtherEnds(ctx context.Context, c commands.Call, src source.Map) (*commands.Reply, error) {
	return ask(ctx, c, src.Drawn().Question())
}

// askForSquares answers Somewhere else.
func askForSquares(_ context.Context, c commands.Call) (*commands.Reply, error) {
	const hint = "A letter from the top of the picture and a number from its side, such as "
	return &commands.Reply{Form: &commands.Form{
		ID: idWith(pointedPrefix, c, "", ""), Title: "Where are the ends?", Fields: []commands.Field{
			{Name: "start", Label: "The square of the start", Hint: hint + "C4", Required: true},
			{Name: "goal", Label: "The square of the goal", Hint: hint + "R17", Required: true},
		},
	}}, nil
}

// solvePointed answers the form of askForSquares.
func solvePointed(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	c.Values = c.With(commands.Values{"start": c.Options["start"], "goal": c.Options["goal"]})
	return withKeptPicture(solveKept)(ctx, c)
}

// solvePicked answers the menu. Discord does not say which was picked first, so the earlier letter starts.
func solvePicked(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	if len(c.Picked) != 2 {
		return nil, commands.ErrBadButton
	}
	picked := slices.Sorted(slices.Values(c.Picked))
	_, start, _ := strings.Cut(picked[0], " ")
	_, goal, _ := strings.Cut(picked[1], " ")
	c.Values = c.With(commands.Values{"start": start, "goal": goal})
	return withKeptPicture(solveKept)(ctx, c)
}

// solveKept solves the picture on a pressed message, between the ends that a call has.
func solveKept(ctx context.Context, c commands.Call, src source.Map) (*commands.Reply, error) {
	if src.Question == nil && src.Picture.Traced {
		// The options are fixed in the menu, so a refusal of those that need a grid would leave no way on.
		isAnimated := c.Values["format"] == figure.GIF
		if c.Values = (commands.Values{"wall": c.Values["wall"]}); isAnimated {
			c.Values["format"] = figure.GIF
		}
	}
	return solveMap(ctx, c, src)
}
