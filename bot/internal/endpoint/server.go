// Package endpoint is the bot's HTTP server. It serves GET /healthz and, in HTTP mode,
// POST /interactions, where it verifies Discord's signature.
package endpoint

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/net/netutil"

	"mazebot/bot/internal/limit"
	"mazebot/bot/internal/wire"
)

// Config says where to listen, and where interactions go.
type Config struct {
	Address     string // host:port
	Connections int    // the most that are open at once
	Healthy     func() bool
	Log         *slog.Logger

	// Accept starts to answer an interaction, and closes the channel once the first answer
	// has been sent. If Accept is nil, there is no /interactions.
	Accept func(*wire.Interaction) (answered <-chan struct{}, ok bool)
	Key    ed25519.PublicKey // verifies signatures; if nil, interactions get 503 until SetKey
	Bodies *limit.Pool       // the memory for large requests
}

// A Server is a running HTTP server.
type Server struct {
	cfg    Config
	key    atomic.Pointer[ed25519.PublicKey]
	http   *http.Server
	served chan struct{} // closed when Serve has returned
}

// Listen starts a server.
func Listen(cfg Config) (*Server, error) {
	listener, err := net.Listen("tcp", cfg.Address)
	if err != nil {
		return nil, err
	}
	cfg.Log.Info("listening", "address", listener.Addr().String())
	return serve(listener, cfg), nil
}

func serve(listener net.Listener, cfg Config) *Server {
	s := &Server{cfg: cfg, served: make(chan struct{})}
	s.SetKey(cfg.Key)
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", s.serveHealth)
	if cfg.Accept != nil {
		mux.HandleFunc("POST /interactions", s.serveInteraction)
	}
	s.http = &http.Server{
		Handler: mux, MaxHeaderBytes: 8 << 10, ErrorLog: slog.NewLogLogger(cfg.Log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 3 * time.Second, ReadTimeout: 5 * time.Second,
		WriteTimeout: 15 * time.Second, IdleTimeout: 2 * time.Minute,
	}
	go func() {
		defer close(s.served)
		err := s.http.Serve(netutil.LimitListener(listener, cfg.Connections))
		if !errors.Is(err, http.ErrServerClosed) {
			cfg.Log.Error("the HTTP server failed", "error", err)
		}
	}()
	return s
}

// SetKey sets the public key that verifies signatures.
func (s *Server) SetKey(key ed25519.PublicKey) { s.key.Store(&key) }

// Shutdown stops the server. It waits for the requests in progress until ctx ends.
func (s *Server) Shutdown(ctx context.Context) {
	if s.http.Shutdown(ctx) != nil {
		_ = s.http.Close() // the process is about to end
	}
	<-s.served
}

func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	if !s.cfg.Healthy() {
		http.Error(w, "not connected to Discord", http.StatusServiceUnavailable)
		return
	}
	fmt.Fprintln(w, "ok")
}

// serveInteraction responds with an empty 202, since the answer goes to Discord in a
// separate call. It holds the request until that call is made, so that a load balancer
// can pass the request to another replica if this one dies first.
func (s *Server) serveInteraction(w http.ResponseWriter, r *http.Request) {
	in, status := readInteraction(w, r, *s.key.Load(), s.cfg.Bodies)
	if in == nil {
		_, _ = io.CopyN(io.Discard, r.Body, maxBody+1) // or the sender would get a TCP reset, not the status
		http.Error(w, http.StatusText(status), status)
		return
	}
	if in.Type == discordgo.InteractionPing {
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"type":%d}`, discordgo.InteractionResponsePong)
		return
	}
	answered, ok := s.cfg.Accept(in)
	if !ok {
		http.Error(w, "stopping or overloaded", http.StatusServiceUnavailable)
		return
	}
	<-answered
	w.WriteHeader(http.StatusAccepted)
}
