package bot

import (
	"cmp"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const maxGatewayMessage = 16 << 20

// A session is one login to the gateway, over one connection after another.
// discordgo identifies, resumes and sends the heartbeats.
type session struct {
	*bot
	discord       *discordgo.Session
	disconnected  chan struct{} // discordgo has finished with a connection
	resumeAddress string
}

func newSession(b *bot) *session {
	discord, _ := discordgo.New("Bot " + b.Token) // it never fails
	discord.Identify.Intents = discordgo.IntentsNone
	discord.StateEnabled, discord.ShouldReconnectOnError, discord.Compress = false, false, false
	discord.SyncEvents = true
	discord.LogLevel = -1 // its logs hold tokens
	discord.Client = &http.Client{Transport: relayAddress{}}
	s := &session{bot: b, discord: discord, disconnected: make(chan struct{}, 1)}
	discord.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) {
		select {
		case s.disconnected <- struct{}{}:
		default:
		}
	})
	return s
}

func (s *session) onReady(resumed bool) {
	s.healthy.Store(true)
	s.Log.Info("ready", "mode", "gateway", "resumed", resumed)
}

func (s *session) onInteraction(data []byte, replayed bool) {
	arrived := time.Now()
	if replayed { // much of its time has gone
		arrived = arrived.Add(-s.deferAfter * 4 / 5)
	}
	if in, err := decodeInteraction(data, arrived); err != nil {
		s.Log.Warn("ignored an interaction", "error", err)
	} else {
		s.accept(in)
	}
}

// connect opens one connection and holds it until it drops or ctx ends. It returns
// how far the connection got, and why it ended.
func (s *session) connect(ctx context.Context, address string, helloWait, readyWait time.Duration) (stage, error) {
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: helloWait}
	address = strings.TrimSuffix(address, "/") + "/?v=" + discordgo.APIVersion + "&encoding=json"
	remote, _, err := dialer.DialContext(ctx, address, nil) //nolint:bodyclose // gorilla closes it
	if err != nil {
		return connecting, err
	}
	defer remote.Close()
	remote.SetReadLimit(maxGatewayMessage)
	remote.SetCloseHandler(func(int, string) error { return nil }) // echoing code 1001 would end the session
	defer context.AfterFunc(ctx, func() {
		// A normal closure ends the session, so that the bot shows as offline at once.
		goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
		_ = remote.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
		_ = remote.Close()
	})()

	var discordgoRunning sync.WaitGroup
	defer discordgoRunning.Wait()
	ours, theirs := net.Pipe()
	defer ours.Close()
	discordgoRunning.Go(func() { s.open(theirs) })
	local, err := acceptWebSocket(ours)
	if err != nil {
		return connecting, err
	}
	r := &relay{
		remote: remote, local: local, inbox: make(chan []byte, 1024),
		onReady: s.onReady, onInteraction: s.onInteraction,
		readyWait: readyWait, ackGrace: s.ackGrace, deadline: time.Now().Add(helloWait),
	}
	err = r.run()
	s.healthy.Store(false)
	s.resumeAddress = cmp.Or(r.resumeAddress, s.resumeAddress)
	return r.stage, err
}

// open runs discordgo over a pipe, and returns when it has finished with it.
func (s *session) open(pipe net.Conn) {
	select {
	case <-s.disconnected: // it may report one connection twice
	default:
	}
	s.discord.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return pipe, nil }}
	if err := s.discord.Open(); err != nil {
		_ = pipe.Close() // the relay reports the failure
		return
	}
	// The relay keeps the heartbeats' answers and judges the connection. discordgo
	// would drop one whose answers are only queued behind a burst.
	s.discord.Lock()
	s.discord.LastHeartbeatAck = time.Now().AddDate(100, 0, 0)
	s.discord.Unlock()
	<-s.disconnected
}

// relayAddress answers discordgo's GET /gateway. Any address will do for a pipe.
type relayAddress struct{}

func (relayAddress) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://relay"}`))}, nil
}
