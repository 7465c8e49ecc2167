package bot

import (
	"context"
	"fmt"
	"net/url"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/bot/internal/wire"
	"mazebot/commands"
	"mazebot/internal/testkit/discordtest"
)

func TestAnInteractionSentWhileDownIsAnswered(t *testing.T) {
	simulate(t, func(t *testing.T) {
		r := newRig(t).start()
		r.log.Await("msg=ready", 1)
		r.Drop()
		contains(t, r.ann.Use("help").Reply().Content, "/maze")
	})
}

func TestInteractionsAreDroppedWhenFullOrStopping(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		log := discordtest.NewLog(t)
		nowhere := &url.URL{Scheme: "http", Host: "127.0.0.1"}
		r := newBot(Config{Log: log.Logger()}, nowhere, new(discordtest.Network).Dial)
		accepted := func(n int) (count int) {
			for range n {
				in := &wire.Interaction{Type: discordgo.InteractionApplicationCommand, Arrived: time.Now()}
				if _, ok := r.accept(in); ok {
					count++
				}
			}
			return count
		}
		equal(t, accepted(maxInteractions+10), maxInteractions)
		equal(t, len(log.Lines("overloaded")), 1)
		time.Sleep(time.Minute)
		equal(t, accepted(1), 1)
		r.shutDown()
		equal(t, len(log.Lines("msg=interaction")), maxInteractions+1)
		equal(t, accepted(1), 0)
	})
}

func TestJobsAreHeldBackWhileABurstAwaitsFirstAnswers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const burst = 500
		started := make(chan struct{}, burst)
		run := func(_ context.Context, c commands.Call) (*commands.Reply, error) {
			started <- struct{}{}
			return c.Reply("done"), nil
		}
		b := newBot(Config{Commands: commands.Table{{Run: run}}}, new(url.URL), nil)
		backlog := b.limits.lanes[laneKind{}].pacer.Backlog
		backlog.Store(burst)
		for n := range burst {
			j := b.newJob(&wire.Interaction{User: discordgo.User{ID: fmt.Sprint(n)}})
			j.start(t.Context())
			defer j.close()
		}
		time.Sleep(time.Second)
		if n := len(started); n > burst/10 {
			t.Errorf("%d jobs started before the burst was acknowledged", n)
		}
		backlog.Store(0)
		time.Sleep(time.Second)
		equal(t, len(started), burst)
	})
}

func TestABurstThatWaitsForTheStoreHoldsBackNoOtherJob(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lanes, began := newLimits().lanes, time.Now()
		lanes[laneKind{usesStore: true}].pacer.Backlog.Store(500)
		if err := lanes[laneKind{}].pacer.Wait(t.Context()); err != nil || time.Since(began) > 0 {
			t.Errorf("it was paused for %v (%v)", time.Since(began), err)
		}
	})
}
