package main

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"mazebot/internal/discordtest"
)

// BenchmarkFlood sends thirty of the largest requests at once to the real program,
// and times small ones meanwhile. Run it without -race.
func BenchmarkFlood(b *testing.B) {
	for _, typed := range []string{"maze size:2001 solution:true", "maze size:2001 format:gif", "solve method:stack"} {
		b.Run(strings.ReplaceAll(typed, " ", "_"), func(b *testing.B) {
			for b.Loop() {
				flood(b, typed)
			}
		})
	}
}

func flood(b *testing.B, typed string) {
	discord := discordtest.New(b)
	p, ann := startBot(b, discord), discord.Member(0)
	var files []discordtest.Attachment
	if strings.HasPrefix(typed, "solve") {
		files = append(files, discord.Attach("map.txt", ann.Use("maze size:2001 format:text").Reply().Files[0].Data))
	}
	var heavy sync.WaitGroup
	for n := range 30 {
		e := discord.Member(n+1).Use(typed, files...)
		heavy.Go(func() {
			if reply := e.Reply(); len(reply.Files) == 0 {
				b.Errorf("no maze: %s", reply.Content)
			}
		})
	}
	done := make(chan struct{})
	go func() {
		heavy.Wait()
		close(done)
	}()
	var slowest time.Duration
	for flooded := true; flooded; {
		e := ann.Use("maze size:21")
		e.Reply()
		_, took := e.First()
		slowest = max(slowest, took)
		select {
		case <-done:
			flooded = false
		case <-time.After(50 * time.Millisecond):
		}
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "slowest-small-ms")
	b.ReportMetric(peakMB(b, p.Process.Pid), "peak-MB")
	p.terminate(b)
}

func peakMB(b *testing.B, pid int) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		b.Skip("the peak of memory is read from Linux's /proc")
	}
	var kB float64
	_, field, _ := strings.Cut(string(status), "VmHWM:")
	if _, err := fmt.Sscan(field, &kB); err != nil {
		b.Fatal(err)
	}
	return kB * 1024 / 1e6
}
