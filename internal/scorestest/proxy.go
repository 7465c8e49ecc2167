package scorestest

import (
	"io"
	"net"
	"net/url"
	"sync"
	"testing"
)

// A Proxy stands between a test and PostgreSQL, so that the connection can be lost.
type Proxy struct {
	URL string // of the database, through the proxy

	mu    sync.Mutex
	down  bool
	conns []net.Conn
}

// NewProxy relays to the database at location until the test ends.
func NewProxy(t testing.TB, location string) *Proxy {
	u, err := url.Parse(location)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	target := u.Host
	u.Host = listener.Addr().String()
	p := &Proxy{URL: u.String()}
	var relays sync.WaitGroup
	relays.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			relays.Go(func() { p.relay(client, target) })
		}
	})
	t.Cleanup(func() {
		listener.Close()
		p.SetDown(true)
		relays.Wait()
	})
	return p
}

func (p *Proxy) relay(client net.Conn, target string) {
	defer client.Close()
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	defer server.Close()
	p.mu.Lock()
	down := p.down
	p.conns = append(p.conns, client, server)
	p.mu.Unlock()
	if down {
		return
	}
	var copying sync.WaitGroup
	for from, to := range map[net.Conn]net.Conn{client: server, server: client} {
		copying.Go(func() {
			_, _ = io.Copy(to, from) // a cut is the usual end
			to.Close()
		})
	}
	copying.Wait()
}

// SetDown cuts every connection, and says whether new ones are cut too.
func (p *Proxy) SetDown(down bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.conns {
		conn.Close()
	}
	p.down, p.conns = down, nil
}
