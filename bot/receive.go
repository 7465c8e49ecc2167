package bot

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"

	"mazebot/bot/internal/endpoint"
	"mazebot/bot/internal/gateway"
	"mazebot/bot/internal/limit"
	"mazebot/bot/internal/rest"
	"mazebot/bot/internal/wire"
)

// An answerFunc answers one interaction. Its job runs under the context working, and
// its calls to Discord under sending. It calls firstSent once the first answer has
// been sent or has failed.
type answerFunc func(working, sending context.Context, in *wire.Interaction, firstSent func())

// A receiver takes interactions from the gateway or the endpoint, and answers each in
// its own goroutine. At shutdown it waits for them.
type receiver struct {
	answer answerFunc
	timing timing
	log    *slog.Logger
	server *endpoint.Server // nil if there is no address to listen on

	ready      atomic.Bool     // interactions can arrive
	slots      limit.Semaphore // one for each interaction in progress
	dropped    atomic.Int64    // interactions that found no slot, since the start
	droppedLog rate.Sometimes

	// These outlive Run's context, so that work in progress can finish at shutdown.
	working, sending context.Context
	stopWorking      context.CancelCauseFunc
	stopSending      context.CancelFunc

	mu         sync.Mutex
	stopping   bool
	inProgress sync.WaitGroup
}

func newReceiver(ctx context.Context, answer answerFunc, t timing, log *slog.Logger) *receiver {
	r := &receiver{
		answer: answer, timing: t, log: log,
		slots: make(limit.Semaphore, maxInteractions), droppedLog: rate.Sometimes{Interval: 10 * time.Second},
	}
	r.working, r.stopWorking = context.WithCancelCause(context.WithoutCancel(ctx))
	r.sending, r.stopSending = context.WithCancel(context.WithoutCancel(ctx))
	return r
}

// listen starts the HTTP server, if one is configured.
func (r *receiver) listen(cfg Config) (err error) {
	if cfg.Listen == "" {
		return nil
	}
	server := endpoint.Config{Address: cfg.Listen, Connections: maxEndpointConnections, Healthy: r.healthy, Log: r.log}
	if cfg.HTTP {
		server.Accept, server.Key, server.Bodies = r.accept, cfg.PublicKey, limit.NewPool(bodyMemory, r.timing.stall)
	}
	if r.server, err = endpoint.Listen(server); err != nil {
		return fmt.Errorf("%w. Set MAZEBOT_LISTEN to a free address of this machine", err)
	}
	return nil
}

// fromEndpoint reports that the bot is ready, and waits for ctx to end. The server that
// listen started does the receiving.
func (r *receiver) fromEndpoint(ctx context.Context) error {
	r.ready.Store(true)
	r.log.Info("ready", "mode", "http")
	<-ctx.Done()
	return nil
}

// fromGateway receives from the gateway until ctx ends.
func (r *receiver) fromGateway(ctx context.Context, token string, api *rest.Session) error {
	return gateway.Run(ctx, gateway.Config{
		Token: token, API: api, FirstRetry: r.timing.firstRetry, Log: r.log,
		SetReady: r.ready.Store, OnInteraction: r.acceptJSON,
	})
}

func (r *receiver) acceptJSON(data []byte, replayed bool) {
	arrived := time.Now()
	if replayed { // it was sent while the connection was down, so its deadline is nearer
		arrived = arrived.Add(-r.timing.deferAfter * 4 / 5)
	}
	if in, err := wire.DecodeInteraction(data, arrived); err != nil {
		r.log.Warn("ignored an interaction", "error", err)
	} else {
		r.accept(in)
	}
}

// accept starts to answer an interaction, and closes the channel once the first answer
// has been sent. It reports false if the bot is stopping or has no slot left.
func (r *receiver) accept(in *wire.Interaction) (answered <-chan struct{}, ok bool) {
	done := make(chan struct{})
	switch in.Type {
	case discordgo.InteractionApplicationCommand, discordgo.InteractionMessageComponent,
		discordgo.InteractionModalSubmit, discordgo.InteractionApplicationCommandAutocomplete:
	default:
		r.log.Warn("ignored an interaction", "type", int(in.Type))
		close(done)
		return done, true
	}
	if !r.slots.TryAcquire() {
		dropped := r.dropped.Add(1)
		r.droppedLog.Do(func() { r.log.Warn("overloaded, so some interactions get no answer", "so_far", dropped) })
		return nil, false
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stopping {
		r.slots.Release()
		return nil, false
	}
	r.inProgress.Go(func() {
		defer r.slots.Release()
		r.answer(r.working, r.sending, in, func() { close(done) })
	})
	return done, true
}

func (r *receiver) healthy() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.ready.Load() && !r.stopping
}

// shutDown stops accepting interactions and waits for those in progress. Docker kills
// the process after 10 s, so slower jobs are cancelled in time to tell their members.
func (r *receiver) shutDown() {
	r.mu.Lock()
	r.stopping = true
	r.mu.Unlock()
	r.log.Info("stopping")
	defer time.AfterFunc(r.timing.drain, func() { r.stopWorking(errRestarting) }).Stop()
	defer time.AfterFunc(r.timing.drain*5/4, r.stopSending).Stop()

	done := make(chan struct{})
	go func() {
		defer close(done)
		if r.server != nil {
			r.server.Shutdown(r.sending)
		}
		r.inProgress.Wait()
	}()
	select {
	case <-done:
	case <-r.sending.Done():
	}
}

// close cancels whatever is still in progress.
func (r *receiver) close() {
	r.stopSending()
	r.stopWorking(nil)
}
