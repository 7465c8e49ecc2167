package grade

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/internal/read/table"
	"mazebot/internal/read/text"
)

const forms = "Send the map as text with the route marked by any one symbol, " +
	"a list of squares such as (0,1) (1,1), or moves such as DDRRU."

// The limits on what an answer has besides copies of the map.
const (
	maxListing = 4 << 20 // bytes
	maxMoves   = 1_000_000
	maxParts   = 100
)

var (
	errTooLong = phrase.Refuse("The answer is over the limit of 4 MiB or a million moves. " +
		"Send the map with the route marked instead.")
	errManyParts = phrase.Refuse("The answer has over 100 separate lists. Send only the route that is to be checked.")
	errNoRoute   = phrase.Refuse(`The answer holds no route. %s If there is no way through, write "no path".`, forms)
)

// checkText judges an answer that is not a picture.
func (t Task) checkText(ctx context.Context, file []byte) (finding, error) {
	if len(bytes.TrimSpace(file)) == 0 {
		return finding{}, phrase.Refuse("The answer is empty. %s", forms)
	}
	source, err := text.Decode(file)
	if err != nil {
		return finding{}, inAnswer(err)
	}
	copies, rest := table.FindCopies(source, t.Maze)
	p, err := t.judge(ctx, source, copies, rest)
	if err == nil && p.isRight() || ctx.Err() != nil {
		return p, cmp.Or(ctx.Err(), err)
	}
	if lenient := (Task{Map: t.Map, Diagonal: true}); err == nil && !t.Diagonal && p.Fault == Gap {
		if other, err := lenient.judge(ctx, source, copies, rest); err == nil && other.isRight() {
			p.Notes.Add("With %s the answer is right.", phrase.OptionValue("diagonal", "true"))
		}
	}
	switch m := t.Maze; {
	case len(copies) == 0 && err != nil && strings.Contains(strings.TrimSpace(source), "\n"):
		other, isMap, mapErr := t.checkOtherSize(source)
		if isMap {
			return other, mapErr
		} else if errors.Is(err, errNoRoute) && mapErr != nil && strings.Count(source, "\n") >= m.Rows()-1 {
			err = phrase.Reword(mapErr, errNoRoute.Error()+" As a drawing, it cannot be read. %s")
		}
	case len(copies) > 0 && (m.Cols() <= 16 || m.Rows() <= 2): // so small that some lines of a list can pass for a copy
		l, err := t.judge(ctx, source, nil, source)
		isApart := func(g table.Drawing) bool { return !slices.Contains(l.lines, g.LastLine) }
		if err == nil && !slices.ContainsFunc(copies, isApart) && (l.isRight() || len(l.lines) > m.Rows()) {
			return l, nil
		}
	}
	return p, err
}

// judge reads an answer's parts, and returns the one that gives the verdict. The rest is the source less the copies.
func (t Task) judge(ctx context.Context, source string, copies []table.Drawing, rest string) (finding, error) {
	tokens, err := tokenize(rest)
	if err != nil {
		return finding{}, err
	}
	o := newOutline(findSquares(tokens), copies)
	lists, err := t.lists(o)
	if err != nil || len(lists)+len(o.moves) > maxParts {
		return finding{}, cmp.Or(err, errManyParts)
	}
	parts := t.drawings(copies)
	for i := 0; i < len(lists) && ctx.Err() == nil; i++ {
		parts = append(parts, t.readList(lists[i]))
	}
	for _, p := range o.moves {
		parts = append(parts, t.moveParts(*p)...)
	}
	slices.SortStableFunc(parts, func(a, b finding) int { return a.lines[0] - b.lines[0] })
	if o.claim != noClaim {
		parts = append(parts, t.claimPart(o.claim, o.claimedIn))
	}
	if len(parts) == 0 {
		return finding{}, errNoRoute
	}
	t.rerank(parts, o.claim == noWay)
	p, err := choose(parts, source)
	if err != nil {
		return p, err
	} else if (p.noWay || p.isClaim) && o.successOn > 0 {
		return p, phrase.RefuseLine(o.successOn, "of the answer may say that there is a route, but the rest "+
			"shows none. If the answer is that there is none, write only \"no path\".")
	}
	return t.compareWithSearch(p, parts)
}

// notUnderstood refuses an answer for one of its tokens.
func notUnderstood(t token, why string) error {
	if isSquare(t) && !t.inexact {
		t.text = t.pair(0).String()
	}
	return phrase.RefuseLine(int(t.line), "of the answer has %s, %s", phrase.Quote(t.text), why)
}

// inAnswer says which of the two files a reader's refusal is about.
func inAnswer(err error) error { return phrase.Reword(err, "The answer cannot be read. %s") }
