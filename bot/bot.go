// Package bot connects the commands to Discord, over the gateway or an HTTP
// endpoint. It owns registration, downloads, deadlines, retries and the queue.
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

	"mazebot/commands"
)

// DefaultAPIURL is where Discord's REST API is.
const DefaultAPIURL = "https://discord.com/api"

// Config says how to reach Discord.
type Config struct {
	Token   string // the bot's, without "Bot "
	GuildID string // to register the commands in one server only
	APIURL  string // DefaultAPIURL if empty

	// Listen is the host:port of /healthz. With a PublicKey, interactions arrive
	// there too, and no gateway is opened.
	Listen    string
	PublicKey ed25519.PublicKey

	Log *slog.Logger // slog.Default() if nil
}

// A HandleFunc answers a request, as commands.Handler.Handle does.
type HandleFunc func(context.Context, commands.Request) (commands.Reply, error)

// timing holds the waits, so that tests can shorten them.
type timing struct {
	patience    time.Duration // for a reply, before deferring it
	firstAnswer time.Duration // Discord's deadline
	job         time.Duration // for a reply, with its time in the queue
	download    time.Duration
	handshake   time.Duration // for each step of opening the gateway
	ackGrace    time.Duration // for a heartbeat's answer
	identifyGap time.Duration
	backoff     time.Duration // the first pause after a failure
	drain       time.Duration // for work under way at shutdown; its last words get a quarter more
}

func defaultTiming() timing {
	return timing{
		patience: 1500 * time.Millisecond, firstAnswer: 3 * time.Second, job: 2 * time.Minute, download: 30 * time.Second,
		handshake: 5 * time.Second, ackGrace: 2 * time.Second, identifyGap: 5 * time.Second,
		backoff: 250 * time.Millisecond, drain: 7 * time.Second,
	}
}

type bot struct {
	Config
	timing
	handle    HandleFunc
	api       *api
	cdn       *cdn
	heavy     *queue
	downloads *queue
	healthy   atomic.Bool

	// Jobs and the sending of their answers outlive Run's context, to be finished
	// at shutdown.
	working, sending context.Context
	mu               sync.Mutex
	stopping         bool
	underWay         sync.WaitGroup
}

// Run answers interactions until ctx ends, finishes the work under way and returns
// nil. It rides out every fault that can pass. An error is one that only the
// owner can mend, and says how.
func Run(ctx context.Context, cfg Config, handle HandleFunc) error {
	return run(ctx, cfg, handle, defaultTiming())
}

func run(ctx context.Context, cfg Config, handle HandleFunc, t timing) error {
	b, err := newBot(cfg, handle, t)
	if err != nil {
		return err
	}
	defer b.api.transport.CloseIdleConnections()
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
	if err = b.connect(ctx); ctx.Err() != nil {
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
	cfg.Log = cmp.Or(cfg.Log, slog.Default())
	base, err := url.Parse(strings.TrimRight(cmp.Or(cfg.APIURL, DefaultAPIURL), "/"))
	switch {
	case err != nil:
		return nil, errors.New("the API's address is not a URL")
	case cfg.PublicKey != nil && (len(cfg.PublicKey) != ed25519.PublicKeySize || cfg.Listen == ""):
		return nil, fmt.Errorf("an HTTP endpoint needs an address to listen on and a public key of %d bytes", ed25519.PublicKeySize)
	}
	api := newAPI(base.String(), cfg.Token)
	return &bot{
		Config: cfg, timing: t, handle: handle, api: api, cdn: newCDN(base, api.transport),
		heavy:     newQueue(2, 32, 3),
		downloads: newQueue(8, 128, 128),
	}, nil
}

// connect registers the commands and then receives interactions until ctx ends.
func (b *bot) connect(ctx context.Context) error {
	if err := b.register(ctx); err != nil {
		return err
	}
	if b.PublicKey == nil {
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
