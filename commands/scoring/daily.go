package scoring

import (
	"context"
	"strconv"
	"strings"
	"time"

	"mazebot/commands"
	"mazebot/commands/internal/recipes"
	"mazebot/commands/play"
	"mazebot/internal/date"
	"mazebot/internal/game"
	"mazebot/internal/phrase"
	"mazebot/internal/scores"
)

// DailyCommand declares /daily.
func (s *Scorer) DailyCommand() commands.Command {
	return commands.Command{
		Name: "daily", Description: "Post today's ice maze, the same for everyone",
		Options: []commands.Option{
			{Name: "game", Description: "Which daily game (default ice)", Choices: []string{"ice", "fog"}},
			{
				Name: "date", Description: "An earlier daily: its date as 2026-12-25, its number, or yesterday",
				Max: 100, Suggest: s.suggestDates,
			},
		},
		Run: s.daily, UsesStore: func(r commands.Request) bool { return r.Options["game"] != "fog" && r.Typing == "" },
		Buttons: []commands.ButtonKind{
			s.resultButton(resultPrefix, "daily.result", toLook), s.resultButton(sharePrefix, "daily.share", toShare),
		},
	}
}

// daily answers with the maze of a date, by default the server's. Without scores it is practice.
func (s *Scorer) daily(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	req, now, fog := c.Request, s.now().UTC(), c.Get("game", "") == "fog"
	var storeErr error
	if !fog {
		now, storeErr = s.localTime(ctx, req)
	}
	day, err := readDate(c.Get("date", "today"), now)
	switch {
	case err != nil:
		return nil, err
	case fog:
		return fogPost(req, day, now), nil
	}
	reply := s.icePost(req, day, now)
	if !day.Closed(now) && (storeErr != nil || s.addRecap(ctx, req, reply, "", now) != nil) {
		reply.Advise("%s", whyUnranked(storeErr))
	}
	return reply, nil
}

// readDate reads the date option. now is in the zone whose today is meant.
func readDate(typed string, now time.Time) (day date.Day, err error) {
	text, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(typed)), labelSeparator)
	offset, isWord := map[string]date.Day{"yesterday": -1, "today": 0, "tomorrow": 1}[text]
	switch number, notNumber := strconv.ParseUint(strings.TrimPrefix(text, "#"), 10, 16); {
	case isWord:
		day = date.Of(now) + offset
	case notNumber == nil:
		day = game.FirstDaily + date.Day(number) - 1
	case day.UnmarshalText([]byte(text)) != nil:
		return 0, phrase.Refuse("%s must be a date such as %s, a daily's number, or yesterday, not %s.",
			phrase.Option("date"), date.Of(now)-1, phrase.Quote(typed))
	}
	switch {
	case day < game.FirstDaily && !isWord:
		return 0, phrase.Refuse("The first daily was on %v. Give that date or a later one.", game.FirstDaily)
	case now.Before(day.Opens()):
		return 0, phrase.Refuse("That daily is not open yet. It opens %s.", commands.RelativeTime(day.Opens()))
	}
	return day, nil
}

// suggestDates labels each past date as "2026-12-25 · Friday · Daily #359", the latest first.
func (s *Scorer) suggestDates(_ context.Context, _ commands.Request, typed string) (items []commands.Item, _ error) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	for day := date.Of(s.now().UTC()); day >= game.FirstDaily && len(items) < commands.MaxSuggestions; day-- {
		label := day.Time().Format(time.DateOnly+labelSeparator+"Monday"+labelSeparator) + game.DailyName(day)
		if strings.Contains(strings.ToLower(label), typed) {
			items = append(items, commands.Item{Value: day.String(), Label: label})
		}
	}
	return items, nil
}

// DailyPost returns a server's scheduled post: the daily of its date, with the recap. It needs a store.
func (s *Scorer) DailyPost(ctx context.Context, p scores.Post) (*commands.Reply, error) {
	var ping string
	if p.Role != "" {
		ping = roleLink(p.Role).Markdown + " "
	}
	req, now := commands.Request{Server: p.Server, Channel: p.Channel, Installed: true}, p.Local(s.now())
	post := s.icePost(req, p.Day, now)
	post.PingedRole = p.Role
	return post, s.addRecap(ctx, req, post, ping, now)
}

// Unplayed returns today's daily, unless the member's attempt is known to be over.
func (s *Scorer) Unplayed(ctx context.Context, req commands.Request) (game.Puzzle, bool) {
	ctx, cancel := context.WithTimeout(ctx, shortWait)
	defer cancel()
	now, err := s.localTime(ctx, req)
	return s.dailyIce(date.Of(now)), err != nil || !s.attemptOver(ctx, req.Member, date.Of(now))
}

// dailyIce returns the ice maze of a date. Making one takes several milliseconds, so recent ones are kept.
func (s *Scorer) dailyIce(day date.Day) game.Puzzle {
	p, found := s.dailies.Get(day)
	if !found {
		p = game.DailyIce(day)
		s.dailies.Add(day, p)
	}
	return p
}

// icePost offers the ice maze of a date. now is in the zone of those who will read it.
func (s *Scorer) icePost(req commands.Request, day date.Day, now time.Time) *commands.Reply {
	midnight := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location())
	if midnight.Day() == now.Day() { // daylight saving skips midnight
		midnight = midnight.Add(time.Hour)
	}
	when := commands.RelativeTime(midnight)
	when.Plain = "at midnight " + now.Location().String()
	line := closingLine(day, now, phrase.Sprintf("The same for everyone. The next one comes %s.", when))
	return play.IcePost(req, s.dailyIce(day), phrase.Bold("%s", dailyTitle(day)), line)
}

// closingLine says whether a daily still counts. Each game has its own line for today's.
func closingLine(day date.Day, now time.Time, today phrase.Text) phrase.Text {
	switch {
	case day == date.Of(now):
		return today
	case day.Closed(now):
		return phrase.Sprintf(practiceClosed)
	}
	return phrase.Sprintf("The same for everyone. It closes %s.", commands.RelativeTime(day.Closes()))
}

func dailyTitle(day date.Day) string { return game.DailyName(day) + " · " + day.String() }

func fogPost(req commands.Request, day date.Day, now time.Time) *commands.Reply {
	p := game.DailyFog(day)
	line := closingLine(day, now, phrase.Sprintf("The same for everyone until midnight UTC."))
	reply := req.Reply("%s · %s in fog\n%s Press Play to go in.",
		phrase.Bold("%s", dailyTitle(p.Day)), recipes.Dimensions(p.Recipe), line)
	reply.Buttons, reply.Puzzle = [][]commands.Button{{play.Button(p)}}, &p
	return reply
}
