package bot

import (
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
)

const (
	maxBody      = 1 << 20
	maxSignedAge = 5 * time.Minute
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
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", b.serveHealth)
	if b.PublicKey != nil {
		mux.HandleFunc("POST /interactions", b.serveInteraction)
	}
	server := &http.Server{
		Handler: mux, MaxHeaderBytes: 16 << 10, ErrorLog: slog.NewLogLogger(b.Log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 3 * time.Second, ReadTimeout: 5 * time.Second, WriteTimeout: 15 * time.Second, IdleTimeout: 2 * time.Minute,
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
	arrived := time.Now()
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		http.Error(w, "the body is over 1 MiB", http.StatusRequestEntityTooLarge)
		return
	}
	if err != nil || !signed(b.PublicKey, r.Header, body, arrived) {
		http.Error(w, "bad or stale signature", http.StatusUnauthorized)
		return
	}
	in, err := decodeInteraction(body, arrived)
	if err != nil {
		http.Error(w, "not an interaction", http.StatusBadRequest)
		return
	}
	if in.Type == discordgo.InteractionPing {
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"type":%d}`, discordgo.InteractionResponsePong)
		return
	}
	answered, ok := b.accept(in)
	if !ok {
		http.Error(w, "stopping", http.StatusServiceUnavailable)
		return
	}
	<-answered
	w.WriteHeader(http.StatusAccepted)
}

func signed(key ed25519.PublicKey, h http.Header, body []byte, now time.Time) bool {
	timestamp := h.Get("X-Signature-Timestamp")
	seconds, err := strconv.ParseInt(timestamp, 10, 64)
	if err != nil || now.Sub(time.Unix(seconds, 0)).Abs() > maxSignedAge {
		return false
	}
	signature, err := hex.DecodeString(h.Get("X-Signature-Ed25519"))
	return err == nil && ed25519.Verify(key, append([]byte(timestamp), body...), signature)
}
