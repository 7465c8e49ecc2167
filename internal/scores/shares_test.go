package scores_test

import (
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"mazebot/internal/scores"
)

func TestABestIsClaimedOnceAndEachResultOnce(t *testing.T) {
	eachStore(t, func(t *testing.T, s *scores.Store) {
		members := []string{"ann", "bob", "cy", "di"}
		for _, member := range members {
			play(t, s, "1", member, today, par, scores.Finished)
		}
		play(t, s, "1", "quitter", today, 1, scores.Unfinished)
		count := func(claim func(scores.Attempt) (bool, error)) int32 {
			var wins atomic.Int32
			var claims sync.WaitGroup
			for _, member := range append(members, "ann", "bob", "quitter", "nobody") {
				claims.Go(func() {
					won, err := claim(scores.Attempt{Member: member, Day: today, Moves: strings.Repeat("R", par)})
					if err != nil {
						t.Error(err)
					} else if won {
						wins.Add(1)
					}
				})
			}
			claims.Wait()
			return wins.Load()
		}
		bests := count(func(a scores.Attempt) (bool, error) { return s.ClaimBest(t.Context(), "1", a) })
		shares := count(func(a scores.Attempt) (bool, error) { return s.ClaimShare(t.Context(), "1", a) })
		if bests != 1 || shares != 3 {
			t.Errorf("%d were announced, and %d shared", bests, shares)
		}
	})
}
