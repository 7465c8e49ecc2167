package bot

import (
	"context"
	"image"
	"image/color"
	"net/http"
	"slices"
	"testing"
	"time"

	"mazebot/commands"
	"mazebot/internal/testkit/discordtest"
	"mazebot/internal/testkit/mazetest"
	pt "mazebot/internal/testkit/picturetest"
	"mazebot/maze"
)

func TestCheckIsPrivateByDefault(t *testing.T) {
	simulate(t, func(t *testing.T) {
		r := newRig(t).start()
		const rows = "S01\n101\n10E"
		boxes := map[string]string{"map": rows, "answer": "RDDR"}
		wantPrivate(t, r.ann.Submit(r.ann.Use("check").Form(), boxes).Reply(), "**Right**")
		wantPrivate(t, r.ann.Use("check route:RR", r.Attach("map.txt", []byte(rows))).Reply(), "**Wrong**")
		if m := r.ann.Submit(r.ann.Use("check public:true").Form(), boxes).Reply(); m.Private {
			t.Errorf("public:true gave the private reply %s", m.Content)
		}
	})
}

// unfinishedSheet returns a photo of a sheet whose line stops short.
func unfinishedSheet(t *testing.T) []byte {
	recipe := mazetest.Square(13, 1)
	sheet := pt.Sheet{Maze: mazetest.Generate(t, recipe), Ends: recipe.Ends(), Pen: color.Gray{90}}
	sheet.Lines = append(sheet.Lines, mazetest.Solve(t, sheet.Maze, maze.Shortest, sheet.Ends).Route[:12])
	return []byte(pt.File(pt.Camera{Size: image.Pt(600, 800), Turn: 8, Grain: 4}.Photograph(sheet.Image()), 85))
}

func TestCheckTheDrawnRoute(t *testing.T) {
	simulate(t, func(t *testing.T) {
		r := newRig(t).start()
		solved := r.ann.Use("solve", r.Attach("photo.jpg", unfinishedSheet(t))).Reply()
		marked := r.ann.Press(solved, "Check the drawn route").Reply()
		if wantPrivate(t, marked, "The line stops short"); len(marked.Files) != 1 {
			t.Errorf("the verdict has %d files", len(marked.Files))
		}
	})
}

func TestCheckMazes(t *testing.T) {
	simulate(t, func(t *testing.T) {
		r := newRig(t).start()
		files := slices.Repeat([]discordtest.Attachment{r.Attach("image.jpg", unfinishedSheet(t))}, 10)
		files[0].Filename, files[0].Title = "Zo.jpg", "Zoë"
		m := r.ann.UseOn("Check mazes", `{"attachments":`+discordtest.JSON(files)+`}`).Reply()
		wantPrivate(t, m, "**10 files** · 0 right · 10 wrong · 0 refused\n1. `Zoë.jpg` · **Wrong** · The line stops")
		if len(m.Files) != 10 {
			t.Errorf("the reply has %d pictures", len(m.Files))
		}

		files = []discordtest.Attachment{r.AttachFunc("gone.jpg", 9, http.NotFound), files[1]}
		m = r.ann.UseOn("Check mazes", `{"attachments":`+discordtest.JSON(files)+`}`).Reply()
		wantPrivate(t, m, "1 wrong · 1 refused\n1. `gone.jpg` · **Not marked** · I could not download")
	})
}

func TestAJobHoldsNoPixelsWhileItDownloads(t *testing.T) {
	simulate(t, func(t *testing.T) {
		r := newRig(t)
		r.replace(func(ctx context.Context, c commands.Call) (*commands.Reply, error) {
			err := c.Admit(ctx, maxPixels)
			for _, a := range c.Attachments {
				_, err = a.Open(ctx) // it stalls
			}
			return c.Reply("done"), err
		})
		r.start()
		began := time.Now()
		stalled := r.ann.Use("solve", r.AttachStalled(100, 1))
		time.Sleep(time.Second)
		if contains(t, r.Member(2).Use("maze").Reply().Content, "done"); time.Since(began) > downloadTime/2 {
			t.Error("a job waited for another's download")
		}
		contains(t, stalled.Reply().Content, "could not download")
	})
}
