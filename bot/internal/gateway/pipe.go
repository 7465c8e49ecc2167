package gateway

import (
	"bufio"
	"net"
	"net/http"

	"github.com/gorilla/websocket"
)

// acceptWebSocket does the server side of a WebSocket handshake over a pipe.
func acceptWebSocket(pipe net.Conn) (*websocket.Conn, error) {
	buffered := bufio.NewReadWriter(bufio.NewReader(pipe), bufio.NewWriter(pipe))
	req, err := http.ReadRequest(buffered.Reader)
	if err != nil {
		return nil, err
	}
	return new(websocket.Upgrader).Upgrade(pipeWriter{pipe: pipe, buffered: buffered}, req, nil)
}

// A pipeWriter lets an Upgrader hijack a pipe. The Upgrader calls the other methods of
// ResponseWriter only for an invalid handshake, which discordgo never sends.
type pipeWriter struct {
	http.ResponseWriter
	pipe     net.Conn
	buffered *bufio.ReadWriter
}

func (w pipeWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) { return w.pipe, w.buffered, nil }
