package scoring

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"mazebot/commands"
	"mazebot/internal/date"
	"mazebot/internal/phrase"
	"mazebot/internal/scores"
)

const (
	pagePrefix   = "2:s:page:"
	linesPerPage = 10
)

var (
	periodOption = commands.Option{
		Name: "period", Description: "today (default), week (the last 7 days), last-week (Monday to Sunday) or all",
		Choices: []string{"today", "week", "last-week", "all"},
	}
	// A page's button holds the date, so that a leaderboard stays that of the day it was asked for.
	pageLayout  = commands.IDLayout{Names: []string{"period", "day", "page"}, Separator: ":"}
	pageOptions = []commands.Option{
		periodOption,
		{Name: "day", Kind: commands.Integer, Max: math.MaxUint16},
		{Name: "page", Kind: commands.Integer, Min: -1, Max: math.MaxUint16},
	}
)

// LeaderboardCommand declares /leaderboard and its buttons.
func (s *Scorer) LeaderboardCommand() commands.Command {
	return commands.Command{
		Name: "leaderboard", Description: "Show who does best at the daily maze in this server", ServerOnly: true,
		Options: []commands.Option{periodOption},
		Run:     s.needsStore(s.leaderboard), UsesStore: commands.Always,
		Buttons: pageLayout.Buttons(pageOptions, s.storeButton(pagePrefix, "leaderboard.page", s.leaderboard)),
	}
}

// A leaderboard is a server's standings over a period, with the words for them.
type leaderboard struct {
	standings         []scores.Standing
	title, unit, rule string
}

func (s *Scorer) leaderboard(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	today, err := s.today(ctx, c.Request)
	if err != nil {
		return nil, err
	}
	day := date.Day(c.Int("day", int64(today)))
	l := leaderboard{unit: "point", rule: "A finish earns 10 points, less one for each press over par, and at least 1."}
	nobody := "Nobody has finished yet. Be the first"
	switch server := scoredServer(c.Request); c.Get("period", "today") {
	case "week":
		l.title = "the 7 days to " + day.String()
		l.standings, err = s.store.ByPoints(ctx, server, day-6, day)
	case "last-week":
		sunday := day - 1 - date.Day((day - 1).Time().Weekday())
		l.title = fmt.Sprintf("the week from %v to %v", sunday-6, sunday)
		nobody = "Nobody finished a daily that week. Start on this one"
		l.standings, err = s.store.ByPoints(ctx, server, sunday-6, sunday)
	case "all":
		_, lastOpen := date.Open(s.now())
		l.title = "all time"
		l.standings, err = s.store.ByPoints(ctx, server, 0, lastOpen)
	default:
		l.title, l.unit, l.rule = dailyTitle(day), "press", "First attempts, ranked by presses."
		l.standings, err = s.store.ByPresses(ctx, server, day)
	}
	if err != nil {
		return nil, err
	}
	if len(l.standings) == 0 {
		return c.Reply("%s · %s\n%s, with %s.",
			phrase.Bold("Leaderboard"), l.title, nobody, phrase.Command("daily")), nil
	}

	places := group(l.standings, func(a, b scores.Standing) bool { return a.Place == b.Place })
	pages := slices.Collect(slices.Chunk(places, linesPerPage))
	page := min(max(int(c.Int("page", 0)), 0), len(pages)-1)
	notes := strings.Repeat("\n-# "+strings.Repeat(" ", 96), 2) // room for those below
	names := mostNames(len(l.standings), func(n int) string { return l.page(c.Request, pages[page], n).Text + notes })
	reply := l.page(c.Request, pages[page], max(names, 1))
	if len(pages) > 1 {
		button := func(label string, to int) commands.Button {
			v := c.With(commands.Values{"day": fmt.Sprint(int(day)), "page": fmt.Sprint(to)})
			id := pageLayout.Pack(pagePrefix, v)
			return commands.Button{ID: id, Label: label, Disabled: to < 0 || to == len(pages)}
		}
		reply.Buttons = [][]commands.Button{{button("Previous", page-1), button("Next", page+1)}}
		reply.Note("Page %d of %d.", page+1, len(pages))
	}
	reply.Note("%s. %s", phrase.Count(len(l.standings), "finisher"), l.rule)
	return reply, nil
}

// page writes a line for each place, with up to so many names on each.
func (l leaderboard) page(req commands.Request, places [][]scores.Standing, names int) *commands.Reply {
	r := req.Reply("%s · %s", phrase.Bold("Leaderboard"), l.title)
	for _, tied := range places {
		// A bare "1." would start a Markdown list, which renumbers places.
		r.Say("\n%s · %s", phrase.Bold("%d. %s", tied[0].Place, phrase.Count(tied[0].Score, l.unit)),
			listNames(tied, names))
	}
	// Everyone sees the message, so it names the asker.
	if own := indexOf(l.standings, req.Member); own >= 0 {
		s := l.standings[own]
		r.Say("\n\n%s is %s, with %s.", commands.ListedName(s.Name), placeAmong(s.Place, l.standings),
			phrase.Count(s.Score, l.unit))
	} else {
		r.Say("\n\n%s has no place on it.", commands.ListedName(req.Name))
	}
	return r
}
