package scores_test

import (
	"testing"
	"time"

	"mazebot/internal/date"
	"mazebot/internal/scores"
)

func TestStreaks(t *testing.T) {
	outcomes := map[rune]scores.Outcome{'F': scores.Finished, 'u': scores.Unfinished, 'p': scores.Playing}
	tests := []struct {
		days          string // up to today; the last two are open
		current, best int
		needs         date.Day
		server        int
	}{
		{"-", 0, 0, 0, 0},
		{"F", 1, 1, 0, 1},
		{"FF-", 2, 2, today, 2},
		{"FFp", 2, 2, today, 2},
		{"FFu", 0, 2, 0, 2},
		{"FF--", 2, 2, today - 1, 2},
		{"FF---", 0, 2, 0, 0},
		{"FFF-FF", 2, 3, 0, 2},
		{"FFpF", 2, 2, today - 1, 2},
		{"FFpFF", 2, 2, 0, 2},
		{"FFuF", 1, 2, 0, 2},
		{"FuFFF", 3, 3, 0, 3},
	}
	eachStore(t, func(t *testing.T, s *scores.Store) {
		for _, tt := range tests {
			for i, letter := range tt.days {
				if end, ok := outcomes[letter]; ok {
					play(t, s, tt.days, tt.days, today-date.Day(len(tt.days)-1-i), par+i%2, end)
				}
			}
			stats, err := s.Stats(t.Context(), tt.days, morning)
			must(t, err)
			server, err := s.ServerStreak(t.Context(), tt.days, morning)
			must(t, err)
			if stats.Streak != tt.current || stats.BestStreak != tt.best ||
				stats.Needs != tt.needs || server != tt.server {
				t.Errorf("%+v: got %+v, and the server's streak %d", tt, stats, server)
			}
		}
		stats, err := s.Stats(t.Context(), "FuFFF", morning)
		if stats.Played != 5 || stats.Finished != 4 || stats.AtPar != 3 {
			t.Errorf("got %+v, %v", stats, err)
		}
	})
}

func TestAStreakEndsJustAsTheMissedDateCloses(t *testing.T) {
	eachStore(t, func(t *testing.T, s *scores.Store) {
		play(t, s, "1", "ann", today-1, par, scores.Finished)
		for want, now := range []time.Time{today.Closes(), today.Closes().Add(-time.Second)} {
			stats, err := s.Stats(t.Context(), "ann", now)
			must(t, err)
			if server, err := s.ServerStreak(t.Context(), "1", now); stats.Streak != want || server != want {
				t.Errorf("at %v: %+v, and the server's streak %d (%v)", now, stats, server, err)
			}
		}
	})
}

func TestAnyFinisherKeepsTheServersStreak(t *testing.T) {
	eachStore(t, func(t *testing.T, s *scores.Store) {
		for i, member := range []string{"ann", "bob", "cy"} {
			play(t, s, "1", member, today-date.Day(i), par, scores.Finished)
			play(t, s, "1", "quitter", today-date.Day(i), 1, scores.Unfinished)
		}
		play(t, s, "2", "ann", today-3, par, scores.Finished)
		if streak, err := s.ServerStreak(t.Context(), "1", morning); streak != 3 {
			t.Errorf("got %d, %v", streak, err)
		}
	})
}
