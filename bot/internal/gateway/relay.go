package gateway

import (
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// A relay passes whole messages between Discord's gateway and discordgo, which is
// connected to it by a pipe. Connected directly, discordgo hides close codes, waits for
// ever on a silent server, deadlocks on some messages, and closes with code 1000, which
// forbids a resume. Behind the relay, the only failure that it sees is the pipe closing.
type relay struct {
	remote   *websocket.Conn // to Discord
	local    *websocket.Conn // to discordgo
	inbox    chan []byte     // for discordgo; buffered, so that reading never waits for it
	timeouts timeouts
	on       handlers

	heartbeat     time.Duration // the interval that Discord asked for
	deadline      time.Time     // for the next HELLO, READY, RESUMED or heartbeat ACK
	stage         stage
	resumeAddress string
}

// timeouts are how long one connection waits for each kind of message.
type timeouts struct {
	hello time.Duration
	ready time.Duration // for READY or RESUMED
	ack   time.Duration // for a heartbeat ACK, on top of the heartbeat interval
}

// handlers receive one connection's events.
type handlers struct {
	ready       func(resumed bool)
	interaction func(data []byte, replayed bool)
	lost        func()
}

func newRelay(remote, local *websocket.Conn, t timeouts, on handlers) *relay {
	return &relay{
		remote: remote, local: local, inbox: make(chan []byte, 1024),
		timeouts: t, on: on, deadline: time.Now().Add(t.hello),
	}
}

// A stage is how far a connection has got.
type stage int

const (
	connecting stage = iota
	loggingIn        // HELLO has come, so discordgo has identified or resumed
	ready
)

// The gateway's opcodes.
const (
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

var (
	errReconnect      = errors.New("asked to reconnect")
	errSessionInvalid = errors.New("the session is no longer valid")
)

// run relays until the connection ends, and returns the cause.
func (r *relay) run() (err error) {
	var copying sync.WaitGroup
	defer copying.Wait()
	defer r.remote.Close()
	defer close(r.inbox)
	copying.Go(r.toDiscord)
	copying.Go(r.toDiscordgo)
	for err == nil {
		var message []byte
		_ = r.remote.SetReadDeadline(r.deadline)
		if _, message, err = r.remote.ReadMessage(); err == nil {
			err = r.receive(message)
		}
	}
	return err
}

// toDiscord passes on what discordgo writes, but not its close frames.
func (r *relay) toDiscord() {
	defer r.remote.Close()
	for {
		kind, message, err := r.local.ReadMessage()
		if err != nil {
			return
		}
		_ = r.remote.WriteMessage(kind, message) // if this fails, so does the read in run
	}
}

func (r *relay) toDiscordgo() {
	defer r.local.Close()
	for message := range r.inbox {
		_ = r.local.WriteMessage(websocket.TextMessage, message) // if this fails, so does the read in toDiscord
	}
}

type gatewayMessage struct {
	Op       *int            `json:"op"`
	Sequence int64           `json:"s"`
	Type     string          `json:"t"`
	Data     json.RawMessage `json:"d"`
}

// receive handles one of Discord's messages. An error means that the connection must end.
func (r *relay) receive(message []byte) error {
	var m gatewayMessage
	if err := json.Unmarshal(message, &m); err != nil || m.Op == nil {
		return errors.New("a message is not the gateway's JSON")
	}
	switch op := *m.Op; {
	case op == opReconnect, op == opInvalidSession && string(m.Data) == "true":
		return errReconnect
	case op == opInvalidSession:
		return errSessionInvalid
	case r.stage == connecting:
		if err := r.hello(m); err != nil {
			return err
		}
		// discordgo holds its lock and sends no heartbeat until it has read two
		// messages, so it gets HELLO twice. It ignores the second.
		r.inbox <- message
	case m.Type == "READY", m.Type == "RESUMED":
		r.ready(m)
		// discordgo reads a message only when it has dealt with the last. So one more, which
		// it ignores, keeps the pipe open until it has the session's ID, and can resume.
		r.inbox <- message
		message = fmt.Appendf(nil, `{"op":%d}`, opHello)
	case op == opHeartbeatAck:
		if r.stage == ready {
			r.deadline = time.Now().Add(r.heartbeat + r.timeouts.ack)
		}
		return nil
	case m.Type == "INTERACTION_CREATE":
		r.on.interaction(m.Data, r.stage != ready)
		r.inbox <- fmt.Appendf(nil, `{"op":0,"s":%d}`, m.Sequence) // discordgo needs the sequence to resume
		// A heartbeat ACK may be queued behind many interactions, so each extends the
		// deadline. That is done last, so that the time spent above does not count.
		if extended := time.Now().Add(r.timeouts.ack); extended.After(r.deadline) {
			r.deadline = extended
		}
		return nil
	}
	r.inbox <- message
	return nil
}

func (r *relay) hello(m gatewayMessage) error {
	var data struct {
		Interval int64 `json:"heartbeat_interval"`
	}
	if json.Unmarshal(m.Data, &data) != nil || *m.Op != opHello || data.Interval <= 0 {
		return fmt.Errorf("the first message, of op %d, is not a valid HELLO", *m.Op)
	}
	r.heartbeat = time.Duration(data.Interval) * time.Millisecond
	r.stage, r.deadline = loggingIn, time.Now().Add(r.timeouts.ready)
	return nil
}

func (r *relay) ready(m gatewayMessage) {
	var data struct {
		ResumeAddress string `json:"resume_gateway_url"`
	}
	_ = json.Unmarshal(m.Data, &data) // without this address, the usual one is used
	r.stage, r.deadline, r.resumeAddress = ready, time.Now().Add(r.heartbeat+r.timeouts.ack), data.ResumeAddress
	r.on.ready(m.Type == "RESUMED")
}
