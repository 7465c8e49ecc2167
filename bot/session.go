package bot

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A session is one login to the gateway, over one connection after another.
// discordgo identifies, resumes and sends the heartbeats; when and where to connect
// is decided for it.
type session struct {
	*bot
	discord       *discordgo.Session
	closed        chan struct{} // discordgo has let go of a connection
	link          atomic.Pointer[link]
	resumeAddress string
}

func newSession(b *bot) *session {
	discord, _ := discordgo.New("Bot " + b.Token) // it never fails
	discord.Identify.Intents = discordgo.IntentsNone
	discord.StateEnabled, discord.ShouldReconnectOnError, discord.Compress = false, false, false
	discord.SyncEvents = true
	discord.LogLevel = -1 // its logs hold tokens
	s := &session{bot: b, discord: discord, closed: make(chan struct{}, 1)}
	discord.AddHandler(s.onEvent)
	discord.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) {
		select {
		case s.closed <- struct{}{}:
		default:
		}
	})
	return s
}

func (s *session) onEvent(_ *discordgo.Session, e *discordgo.Event) {
	switch e.Type {
	case "READY", "RESUMED":
		s.healthy.Store(true)
		s.Log.Info("ready", "mode", "gateway", "resumed", e.Type == "RESUMED")
	case "INTERACTION_CREATE":
		arrived := time.Now()
		if got, _ := s.link.Load().progress(); got < ready {
			arrived = arrived.Add(-s.patience * 4 / 5) // a replay, with much of its time gone
		}
		in, err := decodeInteraction(e.RawData, arrived)
		if err != nil {
			s.Log.Warn("ignored an interaction", "error", err)
			return
		}
		s.accept(in)
	}
}

// connect opens one connection and holds it until it drops or ctx ends. It returns
// how far the connection got, and why it ended.
func (s *session) connect(ctx context.Context, address string) (stage, error) {
	s.aim(address)
	select {
	case <-s.closed:
	default:
	}
	l := newLink(ctx, s.timing)
	s.link.Store(l)
	s.discord.Dialer = l.dialer()
	defer context.AfterFunc(ctx, l.leave)()

	if err := s.discord.Open(); err != nil {
		l.fail(err)
	} else {
		<-l.down
		s.healthy.Store(false)
		<-s.closed
	}
	s.healthy.Store(false)
	got, resumeAddress := l.progress()
	if resumeAddress != "" {
		s.resumeAddress = resumeAddress
	}
	return got, l.cause
}

// aim makes discordgo's next connection go to an address. It has no setting for
// that, but forgets the one it has when a dial fails, and then asks for another.
func (s *session) aim(address string) {
	s.discord.Client = &http.Client{Transport: gatewayAnswer(address)}
	s.discord.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return nil, errors.ErrUnsupported }}
	_ = s.discord.Open()
}

// gatewayAnswer answers discordgo's GET /gateway with an address.
type gatewayAnswer string

func (a gatewayAnswer) RoundTrip(*http.Request) (*http.Response, error) {
	body, err := json.Marshal(map[string]string{"url": string(a)})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, err
}
