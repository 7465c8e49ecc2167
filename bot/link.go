package bot

import (
	"bufio"
	"context"
	"crypto/tls"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// A link is the connection under discordgo's websocket. It reads each frame before
// discordgo does, because discordgo hides close codes, waits for ever on a silent
// server, deadlocks on some messages, and gives up the right to resume whenever it
// closes. The link turns all such events into a plain failure to read.
type link struct {
	net.Conn
	timing
	ctx    context.Context
	frames *bufio.Reader
	unread []byte
	due    time.Time     // when silence means that the server is gone
	beat   time.Duration // between heartbeats

	mu            sync.Mutex
	stage         stage
	resumeAddress string
	cause         error
	down          chan struct{} // closed once cause is set
}

// A stage is how far a connection has got.
type stage int

const (
	dialled stage = iota
	upgraded
	greeted // discordgo has identified or resumed
	opened  // and has returned from Open
	ready
)

var (
	errReconnect      = errors.New("asked to reconnect")
	errSessionInvalid = errors.New("the session is no longer valid")
	errSilent         = errors.New("the server has stopped answering")
)

func newLink(ctx context.Context, t timing) *link {
	return &link{timing: t, ctx: ctx, down: make(chan struct{})}
}

func (l *link) dialer() *websocket.Dialer {
	through := func(dial func(context.Context, string, string) (net.Conn, error)) func(context.Context, string, string) (net.Conn, error) {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			ctx, cancel := context.WithTimeout(l.ctx, l.handshake)
			defer cancel()
			conn, err := dial(ctx, network, address)
			if err != nil {
				return nil, err
			}
			l.mu.Lock()
			defer l.mu.Unlock()
			if l.cause != nil {
				return nil, errors.Join(l.cause, conn.Close())
			}
			l.Conn, l.frames, l.due = conn, bufio.NewReader(conn), time.Now().Add(l.handshake)
			return l, nil
		}
	}
	return &websocket.Dialer{NetDialContext: through(new(net.Dialer).DialContext), NetDialTLSContext: through(new(tls.Dialer).DialContext)}
}

func (l *link) progress() (_ stage, resumeAddress string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.stage, l.resumeAddress
}

// fail ends the link, and keeps the first cause.
func (l *link) fail(cause error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.cause != nil {
		return
	}
	l.cause = cause
	close(l.down)
	if l.Conn != nil {
		_ = l.Conn.Close() // it has failed already
	}
}

// leave ends the session for good, so that the bot shows as offline at once.
func (l *link) leave() {
	l.mu.Lock()
	if l.stage >= upgraded {
		_ = l.SetWriteDeadline(time.Now().Add(time.Second))
		_, _ = l.Conn.Write([]byte(normalClosure)) // a courtesy
	}
	l.mu.Unlock()
	l.fail(context.Canceled)
}

func (l *link) Close() error {
	l.fail(net.ErrClosed)
	return nil
}

// Write drops discordgo's close frames, each of which it writes in one piece.
func (l *link) Write(p []byte) (int, error) {
	if len(p) > 0 && p[0] == closeFrame {
		return len(p), nil
	}
	if err := l.SetWriteDeadline(time.Now().Add(l.handshake)); err != nil {
		return 0, err
	}
	return l.Conn.Write(p)
}

func (l *link) Read(p []byte) (int, error) {
	for len(l.unread) == 0 {
		var err error
		if l.unread, err = l.next(); err != nil {
			if errors.Is(err, os.ErrDeadlineExceeded) {
				err = errSilent
			}
			l.fail(err)
			return 0, err
		}
	}
	n := copy(p, l.unread)
	l.unread = l.unread[n:]
	return n, nil
}

// next returns the next bytes for discordgo, which may be none.
func (l *link) next() ([]byte, error) {
	if err := l.SetReadDeadline(l.due); err != nil {
		return nil, err
	}
	if got, _ := l.progress(); got == dialled {
		head, err := readUpgrade(l.frames)
		l.advance(upgraded, l.handshake)
		return head, err
	}
	frame, payload, err := readFrame(l.frames)
	switch {
	case err != nil:
		return nil, err
	case frame[0] == closeFrame && len(payload) >= 2:
		return nil, &websocket.CloseError{Code: int(binary.BigEndian.Uint16(payload)), Text: string(payload[2:])}
	case frame[0] == closeFrame:
		return nil, &websocket.CloseError{Code: websocket.CloseNoStatusReceived}
	case frame[0] != textFrame:
		return frame, nil
	}
	pass, err := l.inspect(payload)
	if !pass {
		frame = nil
	}
	return frame, err
}

// inspect follows one gateway message, and reports whether discordgo may see it.
func (l *link) inspect(payload []byte) (pass bool, err error) {
	const dispatch, reconnect, invalidSession, hello, heartbeatAck = 0, 7, 9, 10, 11
	var m struct {
		Op   *int            `json:"op"`
		Type string          `json:"t"`
		Data json.RawMessage `json:"d"`
	}
	if err := json.Unmarshal(payload, &m); err != nil || m.Op == nil {
		return false, errors.New("a message is not the gateway's JSON")
	}
	var data struct {
		Interval      int64  `json:"heartbeat_interval"`
		ResumeAddress string `json:"resume_gateway_url"`
	}
	if *m.Op == hello || m.Type == "READY" {
		if err := json.Unmarshal(m.Data, &data); err != nil || *m.Op == hello && data.Interval <= 0 {
			return false, fmt.Errorf("a message of op %d is malformed", *m.Op)
		}
	}
	switch got, _ := l.progress(); {
	case *m.Op == reconnect, *m.Op == invalidSession && string(m.Data) == "true":
		return false, errReconnect
	case *m.Op == invalidSession:
		return false, errSessionInvalid
	case *m.Op == hello && got == upgraded:
		l.beat = time.Duration(data.Interval) * time.Millisecond
		l.advance(greeted, l.handshake)
	case got < greeted, *m.Op != dispatch && got < opened:
		return false, nil
	case *m.Op == heartbeatAck && got == ready, m.Type == "READY", m.Type == "RESUMED":
		l.advance(ready, l.beat+l.ackGrace)
	case *m.Op == dispatch && got < ready:
		l.advance(opened, l.handshake)
	}
	if data.ResumeAddress != "" {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.resumeAddress = data.ResumeAddress
	}
	return true, nil
}

// advance records a stage, and how long the server may now be silent.
func (l *link) advance(to stage, silence time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.stage, l.due = to, time.Now().Add(silence)
}
