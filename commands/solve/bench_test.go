package solve_test

import (
	"testing"

	"mazebot/commands"
	ct "mazebot/internal/testkit/commandtest"
)

// BenchmarkLargest reads, surveys, searches and shows the largest maze, as a terminal asks for it.
func BenchmarkLargest(b *testing.B) {
	rows := string(ct.Answer(b, ct.NewHandler(), ct.Typed("maze size:2001 format:text")).Files[0].Data)
	for _, options := range []string{"format:png", "format:gif", "format:gif method:stack"} {
		b.Run(options, func(b *testing.B) {
			req := ct.Typed("solve "+options, rows)
			req.Display = commands.Terminal
			for b.Loop() {
				if _, err := ct.NewHandler().Handle(b.Context(), req); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
