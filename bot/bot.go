// Package bot connects the commands to Discord, over the gateway or an HTTP
// endpoint. It owns registration, downloads, deadlines, retries and the queues.
package bot

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"mazebot/commands"
	"mazebot/internal/scores"
)

// DefaultAPIURL is where Discord's REST API is.
const DefaultAPIURL = "https://discord.com/api"

// Config says how to reach Discord.
type Config struct {
	Token   string // the bot's, without "Bot "
	GuildID string // to register the commands in one server only
	APIURL  string // DefaultAPIURL if empty

	// Listen is the host:port of /healthz. With HTTP or a PublicKey, interactions
	// arrive there too, and no gateway is opened.
	Listen    string
	PublicKey ed25519.PublicKey // checks their signatures; the application's own if nil
	HTTP      bool

	// Scores, if not nil, holds the servers' schedules. DailyPost then makes each
	// scheduled post, as commands.Handler.DailyPost does.
	Scores    *scores.Store
	DailyPost func(context.Context, scores.Post) (commands.Reply, error)

	Log *slog.Logger // slog.Default() if nil
}

// A HandleFunc answers a request, as commands.Handler.Handle does.
type HandleFunc func(context.Context, commands.Request) (commands.Reply, error)

type bot struct {
	Config
	timing
	limits
	handle HandleFunc
	api    *api
	cdn    *cdn

	healthy         atomic.Bool
	verifyKey       atomic.Pointer[ed25519.PublicKey] // nil until it is known
	callbackLatency atomic.Int64                      // how long first answers have lately taken
	unanswered      atomic.Int64                      // interactions that await their first answer
	dropped         atomic.Int64                      // interactions that got no place, since the start
	droppedLog      rate.Sometimes

	// Jobs and the sending of their answers outlive Run's context, to be finished
	// at shutdown.
	working, sending context.Context
	mu               sync.Mutex
	stopping         bool
	underWay         sync.WaitGroup
}

// Run answers interactions until ctx ends, finishes the work under way and returns
// nil. It keeps going through every temporary fault. An error is one that only the
// owner can fix, and says how.
func Run(ctx context.Context, cfg Config, handle HandleFunc) error {
	return run(ctx, cfg, handle, defaultTiming())
}

func run(ctx context.Context, cfg Config, handle HandleFunc, t timing) error {
	b, err := newBot(cfg, handle, t)
	if err != nil {
		return err
	}
	defer b.api.close()
	defer b.cdn.transport.CloseIdleConnections()
	var stopWork context.CancelCauseFunc
	var stopSending context.CancelFunc
	b.working, stopWork = context.WithCancelCause(context.WithoutCancel(ctx))
	b.sending, stopSending = context.WithCancel(context.WithoutCancel(ctx))
	defer stopWork(nil)
	defer stopSending()

	closeServer, err := b.listen()
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	drained := make(chan struct{})
	context.AfterFunc(ctx, func() {
		defer close(drained)
		b.shutDown(closeServer, stopWork, stopSending)
	})
	if err = b.serve(ctx); ctx.Err() != nil {
		err = nil
	}
	stop()
	<-drained
	if err != nil {
		return errors.New(b.redact(err.Error(), ""))
	}
	b.Log.Info("stopped")
	return nil
}

func newBot(cfg Config, handle HandleFunc, t timing) (*bot, error) {
	cfg.Log, cfg.HTTP = cmp.Or(cfg.Log, slog.Default()), cfg.HTTP || cfg.PublicKey != nil
	base, err := url.Parse(strings.TrimRight(cmp.Or(cfg.APIURL, DefaultAPIURL), "/"))
	switch {
	case err != nil:
		return nil, errors.New("the API's address is not a URL")
	case cfg.HTTP && cfg.Listen == "":
		return nil, errors.New("an HTTP endpoint needs an address to listen on")
	case cfg.PublicKey != nil && len(cfg.PublicKey) != ed25519.PublicKeySize:
		return nil, fmt.Errorf("a public key must have %d bytes", ed25519.PublicKeySize)
	}
	api := newAPI(base.String(), cfg.Token, t.call, cfg.Log)
	b := &bot{
		Config: cfg, timing: t, limits: newLimits(t), handle: handle, api: api, cdn: newCDN(base, api.outage),
		droppedLog: rate.Sometimes{Interval: 10 * time.Second},
	}
	if cfg.PublicKey != nil {
		b.verifyKey.Store(&cfg.PublicKey)
	}
	return b, nil
}

// serve receives interactions until ctx ends, and meanwhile registers the commands
// and keeps the schedules.
func (b *bot) serve(ctx context.Context) error {
	app, err := b.loadApplication(ctx)
	if err == nil && b.HTTP {
		err = b.adoptKey(app)
	}
	if err != nil {
		return err
	}
	b.advise(app)

	tasks, ctx := errgroup.WithContext(ctx)
	// The first try gets a moment, so that the commands are usually there once the bot is ready.
	firstTry, tried := context.WithTimeout(ctx, time.Second)
	tasks.Go(func() error { return b.register(ctx, app, tried) })
	if <-firstTry.Done(); ctx.Err() != nil {
		return tasks.Wait()
	}
	if b.Scores != nil {
		tasks.Go(func() error { b.postDailies(ctx); return nil })
		tasks.Go(func() error { b.pruneServers(ctx); return nil })
	}
	tasks.Go(func() error { return b.receive(ctx) })
	return tasks.Wait()
}

// receive takes interactions from the gateway, or lets the endpoint take them, until ctx ends.
func (b *bot) receive(ctx context.Context) error {
	if !b.HTTP {
		return newGateway(b).run(ctx)
	}
	b.healthy.Store(true)
	b.Log.Info("ready", "mode", "http")
	<-ctx.Done()
	return nil
}

// begin runs work in the background, unless the bot is stopping.
func (b *bot) begin(work func()) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.stopping {
		b.underWay.Go(work)
	}
	return !b.stopping
}

func (b *bot) canAnswer() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.healthy.Load() && !b.stopping
}

// shutDown takes no more work and waits for what is under way. Docker kills the
// process after 10 s, so members whose jobs would take longer are told instead.
func (b *bot) shutDown(closeServer func(), stopWork context.CancelCauseFunc, stopSending func()) {
	b.mu.Lock()
	b.stopping = true
	b.mu.Unlock()
	b.Log.Info("stopping")
	defer time.AfterFunc(b.drain, func() { stopWork(errRestarting) }).Stop()
	defer time.AfterFunc(b.drain*5/4, stopSending).Stop()

	done := make(chan struct{})
	go func() {
		defer close(done)
		closeServer()
		b.underWay.Wait()
	}()
	select {
	case <-done:
	case <-b.sending.Done():
	}
}

// redact keeps the bot's token and an interaction's out of text that is logged.
func (b *bot) redact(text, interactionToken string) string {
	for _, secret := range []string{b.Token, interactionToken, url.PathEscape(interactionToken)} {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "[token]")
		}
	}
	return text
}
