package cli

import (
	"fmt"
	"io"
	"os"
	"time"
)

// progress shows on one line of a terminal how far a long job has got.
type progress struct {
	out   io.Writer
	after time.Time // a job that ends before this shows nothing
	shown bool
}

func (c CLI) newProgress() *progress {
	p := &progress{out: io.Discard, after: time.Now().Add(200 * time.Millisecond)}
	if file, ok := c.Stderr.(*os.File); ok && isTerminal(file) {
		p.out = file
	}
	return p
}

func (p *progress) show(done, total int) {
	if time.Now().After(p.after) {
		p.shown = true
		fmt.Fprintf(p.out, "\r%d of %d done", done, total)
	}
}

func (p *progress) erase() {
	if p.shown {
		fmt.Fprint(p.out, "\r\x1b[K")
	}
}
