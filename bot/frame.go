package bot

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
)

// Just enough of the websocket protocol (RFC 6455) for a link to find the
// boundaries of what a server sends.
const (
	textFrame     = 0x81 // the first byte of a whole text message
	closeFrame    = 0x88
	normalClosure = "\x88\x82\x00\x00\x00\x00\x03\xe8" // a client's close frame with code 1000
	maxFrame      = 16 << 20
)

// readUpgrade returns the HTTP response that opens a websocket.
func readUpgrade(r *bufio.Reader) ([]byte, error) {
	var head []byte
	for len(head) < 64<<10 {
		line, err := r.ReadSlice('\n')
		if err != nil {
			return nil, err
		}
		if head == nil && !bytes.Contains(line, []byte(" 101")) {
			return nil, fmt.Errorf("no websocket: %q", bytes.TrimSpace(line))
		}
		if head = append(head, line...); len(bytes.TrimSpace(line)) == 0 {
			return head, nil
		}
	}
	return nil, errors.New("no websocket: the headers are too long")
}

// readFrame returns a whole frame, and the part of it that is its payload.
func readFrame(r *bufio.Reader) (frame, payload []byte, err error) {
	head, err := r.Peek(2)
	if err != nil {
		return nil, nil, err
	}
	headLen, size := 2, uint64(head[1]&0x7F)
	if size >= 126 { // the size follows, in 2 bytes or in 8
		headLen, size = 4+6*int(size-126), 0
		if head, err = r.Peek(headLen); err != nil {
			return nil, nil, err
		}
		for _, b := range head[2:] {
			size = size<<8 | uint64(b)
		}
	}
	if size > maxFrame {
		return nil, nil, errors.New("a message is over 16 MiB")
	}
	frame = make([]byte, headLen+int(size))
	if _, err := io.ReadFull(r, frame); err != nil {
		return nil, nil, err
	}
	return frame, frame[headLen:], nil
}
