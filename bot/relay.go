package bot

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
)

// A relay passes whole messages between Discord's gateway and discordgo, which is
// connected to it by a pipe. By itself discordgo hides close codes, waits for ever
// on a silent server, deadlocks on some messages, and gives up the right to resume
// whenever it closes. Behind the relay, all it ever sees is the pipe closing.
type relay struct {
	remote *websocket.Conn // to Discord
	local  *websocket.Conn // to discordgo

	readyWait, ackGrace time.Duration
	heartbeat           time.Duration // the interval that Discord asked for
	deadline            time.Time     // for the next message that shows progress
	stage               stage
	resumeAddress       string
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
	opDispatch       = 0
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

var (
	errReconnect      = errors.New("asked to reconnect")
	errSessionInvalid = errors.New("the session is no longer valid")
)

// send passes on what discordgo writes, but not its close frames.
func (r *relay) send() {
	defer r.remote.Close()
	for {
		kind, message, err := r.local.ReadMessage()
		if err != nil {
			return
		}
		_ = r.remote.WriteMessage(kind, message) // receive reports a broken connection
	}
}

// receive passes on what Discord sends until the connection ends, and says why it did.
func (r *relay) receive() error {
	for {
		_ = r.remote.SetReadDeadline(r.deadline)
		_, message, err := r.remote.ReadMessage()
		if err == nil {
			err = r.inspect(message)
		}
		if err == nil {
			err = r.local.WriteMessage(websocket.TextMessage, message)
		}
		if err != nil {
			return err
		}
	}
}

// inspect follows the state of the connection. An error means that it must end.
func (r *relay) inspect(message []byte) error {
	var m struct {
		Op   *int            `json:"op"`
		Type string          `json:"t"`
		Data json.RawMessage `json:"d"`
	}
	if err := json.Unmarshal(message, &m); err != nil || m.Op == nil {
		return errors.New("a message is not the gateway's JSON")
	}
	var data struct {
		Interval      int64  `json:"heartbeat_interval"`
		ResumeAddress string `json:"resume_gateway_url"`
	}
	switch op := *m.Op; {
	case op == opReconnect, op == opInvalidSession && string(m.Data) == "true":
		return errReconnect
	case op == opInvalidSession:
		return errSessionInvalid
	case r.stage == connecting:
		if json.Unmarshal(m.Data, &data) != nil || op != opHello || data.Interval <= 0 {
			return fmt.Errorf("the first message, of op %d, is not a valid HELLO", op)
		}
		r.stage, r.deadline = loggingIn, time.Now().Add(r.readyWait)
		r.heartbeat = time.Duration(data.Interval) * time.Millisecond
		// discordgo holds its lock and sends no heartbeat until it has read two
		// messages, so it gets HELLO twice. It ignores the second.
		return r.local.WriteMessage(websocket.TextMessage, message)
	case m.Type == "READY":
		_ = json.Unmarshal(m.Data, &data) // without this address, the usual one is used
		r.resumeAddress = data.ResumeAddress
		fallthrough
	case m.Type == "RESUMED", op == opHeartbeatAck && r.stage == ready:
		r.stage, r.deadline = ready, time.Now().Add(r.heartbeat+r.ackGrace)
	case op == opDispatch: // what is due may be queued behind a burst of events
		r.deadline = latest(r.deadline, time.Now().Add(r.ackGrace))
	}
	return nil
}

// acceptWebSocket answers the handshake that discordgo sends down a pipe.
func acceptWebSocket(pipe net.Conn) (*websocket.Conn, error) {
	buffered := bufio.NewReadWriter(bufio.NewReader(pipe), bufio.NewWriter(pipe))
	req, err := http.ReadRequest(buffered.Reader)
	if err != nil {
		return nil, err
	}
	return new(websocket.Upgrader).Upgrade(pipeWriter{pipe: pipe, buffered: buffered}, req, nil)
}

// A pipeWriter gives an Upgrader its connection. It needs no other method of a
// ResponseWriter, because discordgo's handshake is always valid.
type pipeWriter struct {
	http.ResponseWriter
	pipe     net.Conn
	buffered *bufio.ReadWriter
}

func (w pipeWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) { return w.pipe, w.buffered, nil }
