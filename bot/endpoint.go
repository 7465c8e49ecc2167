package bot

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/net/netutil"
)

const (
	maxBody      = 1 << 20
	maxSignedAge = 5 * time.Minute
	readTimeout  = 5 * time.Second
)

// listen starts the HTTP server, if there is to be one. The function that it
// returns stops it, once the requests under way are answered.
func (b *bot) listen() (stop func(), err error) {
	if b.Listen == "" {
		return func() {}, nil
	}
	listener, err := net.Listen("tcp", b.Listen)
	if err != nil {
		return nil, fmt.Errorf("%w. Set MAZEBOT_LISTEN to a free address of this machine", err)
	}
	listener = netutil.LimitListener(listener, maxEndpointConnections)
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", b.serveHealth)
	if b.HTTP {
		mux.HandleFunc("POST /interactions", b.serveInteraction)
	}
	server := &http.Server{
		Handler: mux, MaxHeaderBytes: 8 << 10, ErrorLog: slog.NewLogLogger(b.Log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 3 * time.Second, ReadTimeout: readTimeout,
		WriteTimeout: 15 * time.Second, IdleTimeout: 2 * time.Minute,
	}
	b.Log.Info("listening", "address", listener.Addr().String())
	served := make(chan struct{})
	go func() {
		defer close(served)
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			b.Log.Error("the HTTP server failed", "error", err)
		}
	}()
	return func() {
		if server.Shutdown(b.sending) != nil {
			_ = server.Close() // the process is about to end
		}
		<-served
	}, nil
}

func (b *bot) serveHealth(w http.ResponseWriter, _ *http.Request) {
	if !b.canAnswer() {
		http.Error(w, "not connected to Discord", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

// serveInteraction answers through the same calls as the gateway does. It holds
// the request until the first answer has gone, so that a load balancer can hand it
// to another replica if this one dies first.
func (b *bot) serveInteraction(w http.ResponseWriter, r *http.Request) {
	in, status := b.readInteraction(w, r)
	if in == nil {
		_, _ = io.CopyN(io.Discard, r.Body, maxBody+1) // or its sender would see a reset, and not the status
		http.Error(w, http.StatusText(status), status)
		return
	}
	if in.Type == discordgo.InteractionPing {
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"type":%d}`, discordgo.InteractionResponsePong)
		return
	}
	answered, ok := b.accept(in)
	if !ok {
		http.Error(w, "stopping or overloaded", http.StatusServiceUnavailable)
		return
	}
	<-answered
	w.WriteHeader(http.StatusAccepted)
}

// readInteraction checks and decodes a request, or returns the status that refuses it.
func (b *bot) readInteraction(w http.ResponseWriter, r *http.Request) (_ *interaction, refusal int) {
	arrived, key := time.Now(), b.verifyKey.Load()
	timestamp, signature, fresh := signatureOf(r.Header, arrived)
	switch {
	case key == nil: // Discord has not yet said what it is
		return nil, http.StatusServiceUnavailable
	case r.ContentLength > maxBody:
		return nil, http.StatusRequestEntityTooLarge
	case !fresh:
		return nil, http.StatusUnauthorized
	}
	signed := bytes.NewBufferString(timestamp) // the signature covers this and then the body
	memory, err := b.readBody(w, r, signed)
	defer memory.release()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, http.StatusRequestEntityTooLarge
	}
	if err != nil || !ed25519.Verify(*key, signed.Bytes(), signature) {
		return nil, http.StatusUnauthorized
	}
	in, err := decodeInteraction(signed.Bytes()[len(timestamp):], arrived)
	if err != nil {
		return nil, http.StatusBadRequest
	}
	return in, 0
}

// readBody reserves memory for a large body before reading it, because anyone can
// send one: the signature cannot be checked until all of it has come.
func (b *bot) readBody(w http.ResponseWriter, r *http.Request, into *bytes.Buffer) (memory *reservation, err error) {
	body, large, err := peekLarge(http.MaxBytesReader(w, r.Body, maxBody))
	if err != nil {
		return nil, err
	}
	if large {
		size := r.ContentLength
		if size < 0 {
			size = maxBody
		}
		ctx, cancel := context.WithTimeout(r.Context(), b.firstAnswer)
		defer cancel()
		abort := func() { _ = http.NewResponseController(w).SetReadDeadline(time.Now()) }
		if memory, err = b.requestBodies.reserve(ctx, size, abort); err != nil {
			return nil, err
		}
		defer memory.finish()
		into.Grow(int(size) + bytes.MinRead)
	}
	_, err = into.ReadFrom(memory.watch(body))
	return memory, err
}

// signatureOf reads the signature's headers, and reports whether they are well
// formed and recent.
func signatureOf(h http.Header, now time.Time) (timestamp string, signature []byte, fresh bool) {
	timestamp = h.Get("X-Signature-Timestamp")
	seconds, err := strconv.ParseInt(timestamp, 10, 64)
	if err != nil || now.Sub(time.Unix(seconds, 0)).Abs() > maxSignedAge {
		return "", nil, false
	}
	signature, err = hex.DecodeString(h.Get("X-Signature-Ed25519"))
	return timestamp, signature, err == nil && len(signature) == ed25519.SignatureSize
}
