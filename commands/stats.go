package commands

import (
	"context"

	"mazebot/internal/phrase"
)

// The IDs of the buttons under /stats. Each acts on whoever presses it.
const (
	askToDeleteID = "2:s:ask"
	deleteID      = "2:s:delete"
	keepID        = "2:s:keep"
)

func statsCommand() Command {
	return Command{
		Name: "stats", Description: "See your own streak and results, or delete your data", placement: Private,
		run: needsScores(func(h *Handler, ctx context.Context, c call) (Reply, error) {
			return h.stats(ctx, c.Request)
		}),
		buttons: []buttonKind{
			{askToDeleteID, "stats.ask", InPlace, (*Handler).askToDelete},
			{deleteID, "stats.delete", InPlace, needsScores((*Handler).deleteMember)},
			{keepID, "stats.keep", InPlace, needsScores((*Handler).stats)},
		},
	}
}

func (h *Handler) stats(ctx context.Context, req Request) (Reply, error) {
	today, err := h.today(ctx, req)
	if err != nil {
		return Reply{}, err
	}
	stats, err := h.store.Stats(ctx, req.Member, today)
	if err != nil {
		return Reply{}, err
	}
	reply := req.reply("%s\nCurrent streak: %s\nBest streak: %s\nGames played: %d (%d finished)\nGames at par: %d",
		phrase.Bold("Your daily mazes"), phrase.Count(stats.Streak, "day"), phrase.Count(stats.BestStreak, "day"),
		stats.Played, stats.Finished, stats.AtPar)
	reply.note("Your first attempt at each %s counts, wherever you play it.", phrase.Command("daily"))
	reply.Buttons = [][]Button{{{ID: askToDeleteID, Label: "Delete my data"}}}
	return reply, nil
}

func (*Handler) askToDelete(_ context.Context, req Request) (Reply, error) {
	reply := req.reply("%s Your attempts, streaks, name and places go, in every server. This cannot be undone.",
		phrase.Bold("Delete all your data?"))
	reply.Buttons = [][]Button{{{ID: keepID, Label: "Cancel", Primary: true}, {ID: deleteID, Label: "Yes, delete it"}}}
	return reply, nil
}

func (h *Handler) deleteMember(ctx context.Context, req Request) (Reply, error) {
	if err := h.store.DeleteMember(ctx, req.Member); err != nil {
		return Reply{}, err
	}
	return req.reply("%s Messages that were already posted in a channel stay there.",
		phrase.Bold("Your data is deleted.")), nil
}
