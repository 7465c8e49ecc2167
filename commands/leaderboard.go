package commands

import (
	"context"
	"slices"

	"mazebot/internal/phrase"
	"mazebot/internal/scores"
)

func leaderboardCommand() Command {
	return Command{
		Name: "leaderboard", Description: "Show who does best at the daily maze in this server", ServerOnly: true,
		Options: []Option{{
			Name: "period", Description: "today (default), week for the last 7 days, or all",
			Choices: []string{"today", "week", "all"},
		}},
		run: needsScores((*Handler).leaderboard),
	}
}

func (h *Handler) leaderboard(ctx context.Context, c call) (Reply, error) {
	today, err := h.today(ctx, c.Request)
	if err != nil {
		return Reply{}, err
	}
	var standings []scores.Standing
	var period string
	unit, rule := "point", "A finish earns 10 points, less one for each press over par, and at least 1."
	switch c.text("period", "today") {
	case "week":
		period = "the last 7 days"
		standings, err = h.store.ByPoints(ctx, c.Server, today-6, today)
	case "all":
		period = "all time"
		standings, err = h.store.ByPoints(ctx, c.Server, 0, today+2) // the zone may have been moved back
	default:
		period, unit, rule = "today, "+today.String(), "press", "First attempts, ranked by presses."
		standings, err = h.store.ByPresses(ctx, c.Server, today)
	}
	if err != nil {
		return Reply{}, err
	}
	reply := c.reply("%s · %s", phrase.Bold("Leaderboard"), period)
	if len(standings) == 0 {
		reply.say("\nNobody has finished yet. Be the first, with %s.", phrase.Command("daily"))
		return reply, nil
	}
	reply.listStandings(standings, c.Member, unit)
	reply.note("%s. %s", phrase.Count(len(standings), "finisher"), rule)
	return reply, nil
}

// listStandings adds the top ten, and the asker's own place.
func (r *Reply) listStandings(standings []scores.Standing, asker, unit string) {
	const top = 10
	line := func(s scores.Standing) {
		// A bare "1." would start a Markdown list, which renumbers shared places.
		r.say("\n%s %s · %s", phrase.Bold("%d.", s.Place), listedName(s.Name), phrase.Count(s.Score, unit))
		if s.Member == asker {
			r.say(" (you)")
		}
	}
	for _, s := range standings[:min(top, len(standings))] {
		line(s)
	}
	switch own := slices.IndexFunc(standings, func(s scores.Standing) bool { return s.Member == asker }); {
	case own < 0:
		r.say("\nYou have no place here yet. Play %s to get one.", phrase.Command("daily"))
	case own >= top:
		r.say("\n…")
		line(standings[own])
	}
}

// listedName cuts a name after a few emoji, so that several fit within maxElements.
func listedName(name string) phrase.Text {
	const maxEmoji = 6
	emoji := 0
	for i, r := range name {
		if emoji += countElements(string(r)); emoji > maxEmoji {
			return phrase.Name(name[:i] + "…")
		}
	}
	return phrase.Name(name)
}
