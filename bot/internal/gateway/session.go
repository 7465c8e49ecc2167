package gateway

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

// A session is one login to the gateway, which can be resumed on later connections.
// discordgo identifies, resumes and sends the heartbeats. It makes no REST call here.
type session struct {
	discord       *discordgo.Session
	disconnected  chan struct{} // signalled when discordgo has closed a connection
	resumeAddress string
}

func newSession(token string) *session {
	discord, _ := discordgo.New("Bot " + token) // it never fails
	discord.Identify.Intents = discordgo.IntentsNone
	discord.StateEnabled, discord.ShouldReconnectOnError, discord.Compress = false, false, false
	discord.SyncEvents = true
	discord.LogLevel = -1 // its logs can hold tokens
	discord.Client = &http.Client{Transport: stubGatewayURL{}}
	s := &session{discord: discord, disconnected: make(chan struct{}, 1)}
	discord.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) {
		select {
		case s.disconnected <- struct{}{}:
		default:
		}
	})
	return s
}

// connect opens one connection and holds it until it drops or ctx ends. It returns
// how far the connection got, and why it ended.
func (s *session) connect(ctx context.Context, address string, t timeouts, on handlers) (stage, error) {
	dialer := websocket.Dialer{Proxy: http.ProxyFromEnvironment, HandshakeTimeout: t.hello}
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
	r := newRelay(remote, local, t, on)
	err = r.run()
	on.lost()
	s.resumeAddress = cmp.Or(r.resumeAddress, s.resumeAddress)
	return r.stage, err
}

// open runs discordgo over a pipe, and returns when it has finished with it.
func (s *session) open(pipe net.Conn) {
	select {
	case <-s.disconnected: // discordgo may have reported the previous connection twice
	default:
	}
	s.discord.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return pipe, nil }}
	if err := s.discord.Open(); err != nil {
		_ = pipe.Close() // the relay reports the failure
		return
	}
	// Turn off discordgo's check of heartbeat ACKs, which would drop a connection whose
	// ACKs are queued behind many interactions. The relay checks them instead.
	s.discord.Lock()
	s.discord.LastHeartbeatAck = time.Now().AddDate(100, 0, 0)
	s.discord.Unlock()
	<-s.disconnected
}

// stubGatewayURL answers the GET /gateway that discordgo makes in Open. The address is
// never used, because discordgo dials the pipe.
type stubGatewayURL struct{}

func (stubGatewayURL) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://relay"}`))}, nil
}
