package main

import (
	"encoding/hex"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"mazebot/internal/discordtest"
)

// startNginx runs deploy/nginx.conf with loopback addresses in place of the
// containers', and returns the address on which it listens.
func startNginx(t *testing.T, nginx string, replicas [2]*process) string {
	data, err := os.ReadFile("deploy/nginx.conf")
	if err != nil {
		t.Fatal(err)
	}
	conf, dir, address := string(data), t.TempDir(), freeAddress(t)
	for _, change := range [][2]string{
		{"/tmp/", dir + "/"}, {"listen 8080;", "listen " + address + ";"},
		{"server bot1:8080 ", "server " + replicas[0].address + " "},
		{"server bot2:8080 ", "server " + replicas[1].address + " "},
	} {
		if !strings.Contains(conf, change[0]) {
			t.Fatalf("nginx.conf no longer has %q", change[0])
		}
		conf = strings.ReplaceAll(conf, change[0], change[1])
	}
	path := filepath.Join(dir, "nginx.conf")
	if err := os.WriteFile(path, []byte(conf), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), nginx, "-e", "stderr", "-c", path, "-g", "daemon off;")
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) } // so that its workers end too
	cmd.Stderr = t.Output()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	for range 500 {
		if conn, err := net.Dial("tcp", address); err == nil {
			_ = conn.Close()
			return address
		}
		time.Sleep(20 * time.Millisecond)
	}
	t.Fatal("nginx does not listen")
	return ""
}

func TestReplicasBehindNginx(t *testing.T) {
	nginx, err := exec.LookPath("nginx")
	if err != nil && os.Getenv("MAZEBOT_TEST_NGINX") == "" {
		t.Skip("nginx is not installed")
	}
	discord := discordtest.New(t)
	var replicas [2]*process
	const mode = "MAZEBOT_MODE=http"
	replicas[0] = startBot(t, discord, mode, "DISCORD_PUBLIC_KEY="+hex.EncodeToString(discord.PublicKey))
	replicas[1] = startBot(t, discord, mode)
	discord.SetEndpoint("http://" + startNginx(t, nginx, replicas) + "/interactions")

	ann := discord.Member(1)
	last := ann.Press(ann.Use("maze size:21 seed:1").Reply(), "Play")
	for board := last.Reply(); len(board.Buttons) > 0; board = last.Reply() {
		last = ann.Press(board, board.BestArrow(t))
	}
	if result := last.FollowUps(1)[0].Content; !strings.Contains(result, "⭐") {
		t.Errorf("the game ended with %s", result)
	}

	const members, each = 6, 40
	var load sync.WaitGroup
	var answered atomic.Int32
	underLoad := make(chan struct{})
	for n := range members {
		load.Go(func() {
			for range each {
				reply := discord.Member(n).Use("maze size:9").Reply()
				if strings.Contains(reply.Content, "⬛") && answered.Add(1) == members*each/3 {
					close(underLoad)
				}
			}
		})
	}
	select {
	case <-underLoad:
	case <-time.After(time.Minute):
	}
	replicas[0].terminate(t)
	if load.Wait(); answered.Load() != members*each {
		t.Errorf("%d of %d interactions were answered", answered.Load(), members*each)
	}

	// A rolling restart: the first is back just as the second stops.
	back := startBot(t, discord, mode, "MAZEBOT_LISTEN="+replicas[0].address)
	replicas[1].terminate(t)
	ann.Use("help").Reply()
	back.terminate(t)
	for i, p := range replicas {
		log := <-p.log
		if !strings.Contains(log, "command=button outcome=ok") || !strings.Contains(log, "command=maze outcome=ok") {
			t.Errorf("replica %d took no part in the game or the load:\n%s", i+1, log)
		}
	}
}
