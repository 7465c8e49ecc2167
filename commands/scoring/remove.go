package scoring

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"mazebot/commands"
	"mazebot/internal/phrase"
	"mazebot/internal/scores"
)

const removeName = "leaderboard-remove"

// RemoveCommand declares /leaderboard-remove. Its member is a text and not one of Discord's
// user options, which offer nobody who has left.
func (s *Scorer) RemoveCommand() commands.Command {
	return commands.Command{
		Name: removeName, Description: "Take a member off this server's leaderboards",
		ServerOnly: true, Needs: commands.ManageServer, Visibility: commands.Private,
		Options: []commands.Option{
			{
				Name: "member", Description: "Their name on the leaderboard, a mention or their ID",
				Required: true, Max: 100, Suggest: s.suggestPlayers,
			},
			{Name: "undo", Description: "Put them back, with all their results", Kind: commands.Switch},
		},
		Run: s.needsStore(s.remove), UsesStore: commands.Always,
	}
}

func (s *Scorer) remove(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	players, err := s.store.Players(ctx, c.Server)
	if err != nil {
		return nil, err
	}
	p, err := findPlayer(players, c.Get("member", ""))
	if err != nil {
		return nil, err
	}
	if err := s.store.SetUnlisted(ctx, p, !c.On("undo")); err != nil {
		return nil, err
	}
	if c.On("undo") {
		return c.Reply("%s is on this server's leaderboards, with all their results.", commands.ListedName(p.Name)), nil
	}
	undo := phrase.Command(removeName, phrase.OptionValue("member", p.Member), phrase.OptionValue("undo", "true"))
	return c.Reply("%s is off this server's leaderboards and scoreboards, for past and future games. "+
		"They can still play, and keep their own streak. "+
		"If they delete their data they start afresh, with no results.\n"+
		"To put them back: %s", commands.ListedName(p.Name), undo), nil
}

// findPlayer returns the one player whom an ID, a mention, a suggestion's label or a name stands for.
func findPlayer(players []scores.Player, typed string) (scores.Player, error) {
	typed = strings.TrimSpace(typed)
	var named []scores.Player
	for _, p := range players {
		if p.Member == strings.Trim(typed, "<@!>") || playerLabel(p) == typed {
			return p, nil
		}
		if strings.EqualFold(p.Name, typed) || strings.EqualFold("@"+p.Name, typed) {
			named = append(named, p)
		}
	}
	switch len(named) {
	case 0:
		return scores.Player{}, phrase.Refuse("Nobody has played here as %s. "+
			"Type part of their name, and pick them from the list.", phrase.Quote(typed))
	case 1:
		return named[0], nil
	}
	return scores.Player{}, phrase.Refuse("%d players here are called %s. Mention the one that you mean, "+
		"or pick them from the list by their ID.", len(named), phrase.Quote(typed))
}

func playerLabel(p scores.Player) string {
	label := fmt.Sprintf("%.40s · %.30s", cmp.Or(p.Name, "Someone"), p.Member)
	if p.Unlisted {
		label += " · removed"
	}
	return label
}

func (s *Scorer) suggestPlayers(
	ctx context.Context, req commands.Request, typed string,
) (items []commands.Item, _ error) {
	players, err := s.store.Players(ctx, req.Server)
	if err != nil {
		return nil, errScoresDown
	}
	typed = strings.ToLower(strings.Trim(typed, " <@!>"))
	for _, p := range players {
		label := playerLabel(p)
		if strings.Contains(strings.ToLower(label), typed) && (p.Unlisted || req.Options["undo"] != "true") {
			items = append(items, commands.Item{Value: p.Member, Label: label})
		}
	}
	return items, nil
}
