package bot

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"net/http"
	"strings"
	"testing"

	"mazebot/internal/testkit/discordtest"
	"mazebot/internal/testkit/mazetest"
	pt "mazebot/internal/testkit/picturetest"
)

func TestPickingEndsAcrossARestart(t *testing.T) {
	simulate(t, func(t *testing.T) {
		const location = "GPS 51.5N 0.1W"
		camera := pt.Camera{Size: image.Pt(450, 580), Turn: 10, Tilt: 10, Grain: 4}
		page := pt.Plain
		page.Size, page.Margin, page.Wall = 320, 96, 3
		photo := pt.WithMetadata(pt.File(camera.Photograph(page.Of(pt.Closed())), 85), location)

		r := newRig(t).start()
		question := r.ann.Use("solve", r.Attach("photo.jpg", []byte(photo))).Reply()
		contains(t, question.Content, "Where are the ends?")
		r.stop()
		r.start()
		picking := r.Member(2).Pick(question, 4, 1)
		solved := picking.Reply()
		contains(t, solved.Content, "**Solved** · traced on your picture")
		kind, _ := picking.First()
		if kind != discordtest.Update && kind != discordtest.DeferredUpdate || solved.Menu != nil {
			t.Errorf("a first answer of type %d, and the menu %v", kind, solved.Menu)
		}
		again := r.ann.Press(solved, "Other ends").Reply()
		wantPrivate(t, again, "Where are the ends?")
		contains(t, r.ann.Pick(again, 0, 1).Reply().Content, "**Solved**")
		for _, m := range []discordtest.Message{question, solved, again} {
			for _, f := range m.Files {
				if bytes.Contains(f.Data, []byte(location)) {
					t.Errorf("%s says where the photograph was taken", f.Name)
				}
			}
		}
	})
}

func TestPointingAtTheEndsAndReversing(t *testing.T) {
	simulate(t, func(t *testing.T) {
		r := newRig(t).start()
		question := r.ann.Use("solve", r.Attach("maze.png", []byte(pt.File(pt.Plain.Of(pt.Closed()), 0)))).Reply()
		point := func(start, goal string) discordtest.Message {
			form := r.ann.Press(question, "Somewhere else").Form()
			r.stop()
			r.start()
			return r.ann.Submit(form, map[string]string{"start": start, "goal": goal}).Reply()
		}
		wantPrivate(t, point("U4", "Q14"), "from A1 to T20")
		solved := point(" d4", "Q 14")
		reversed := r.ann.Press(solved, "Reverse").Reply()
		ends := func(m discordtest.Message) (numbers [4]int) {
			_, rest, _ := strings.Cut(m.Content, "**Solved** · traced on your picture · from ")
			_, err := fmt.Sscanf(rest, "%d%%,%d%% to %d%%,%d%%", &numbers[0], &numbers[1], &numbers[2], &numbers[3])
			if err != nil {
				t.Fatalf("%s: %v", m.Content, err)
			}
			return numbers
		}
		there := ends(solved)
		if there[0] > 25 || there[1] > 25 || there[2] < 60 || there[3] < 75 {
			t.Errorf("D4 and Q14 are at %v", there)
		}
		equal(t, ends(reversed), [4]int{there[2], there[3], there[0], there[1]})
	})
}

func TestAStencilsButtonsWorkAcrossARestart(t *testing.T) {
	simulate(t, func(t *testing.T) {
		stencil := pt.File(pt.On(color.White, 20, image.NewGray(image.Rect(0, 0, 90, 60))), 0)
		r := newRig(t).start()
		posted := r.ann.Use("maze size:31", r.Attach("@everyone.png", []byte(stencil))).Reply()
		contains(t, posted.Content, "**Maze** · stencil, size 31")
		r.stop()
		r.start()
		another := r.Member(2).Press(posted, "Another").Reply()
		contains(t, another.Content, "**Maze** · stencil, size 31")
		wantPrivate(t, r.ann.Press(another, "Solution").Reply(), "**Solved in")
	})
}

func TestAWorksheetComesWithAPreview(t *testing.T) {
	simulate(t, func(t *testing.T) {
		files := newRig(t).start().ann.Use("worksheet word:Zoë per-page:2").Reply().Files
		if len(files) != 2 || files[0].Name != "worksheet.pdf" || files[1].Name != "worksheet.png" {
			t.Errorf("got %d files, want the PDF and then its preview", len(files))
		}
	})
}

func TestSolveMazeFindsAPictureAnywhere(t *testing.T) {
	simulate(t, func(t *testing.T) {
		r := newRig(t).start()
		recipe := mazetest.Square(11, 1)
		file := pt.File(pt.InBlack(2, 6, 8).Of(mazetest.Generate(t, recipe), recipe.Ends()), 0)
		proxy := r.Attach("maze.png", []byte(file)).URL
		outside := r.AttachFunc("maze.png", len(file), func(http.ResponseWriter, *http.Request) {
			t.Error("a picture was fetched from its own address")
		}).URL
		gone := r.AttachFunc("logo.png", 0, http.NotFound).URL
		media := fmt.Sprintf(`{"url":%q,"proxy_url":%q}`, outside, proxy)
		gallery := `{"type":12,"items":[{"media":` + media + `}]}`
		for name, message := range map[string]string{
			"an embed's image":  `{"embeds":[{"description":"Level 3","image":` + media + `}]}`,
			"a link's preview":  `{"content":"https://example.test/m","embeds":[{"thumbnail":` + media + `}]}`,
			"a gallery":         `{"components":[{"type":17,"components":[` + gallery + `]}]}`,
			"a section":         `{"components":[{"type":9,"accessory":{"type":11,"media":` + media + `}}]}`,
			"a file component":  fmt.Sprintf(`{"components":[{"type":13,"file":{"url":%q}}]}`, proxy),
			"a forwarded embed": `{"message_snapshots":[{"message":{"embeds":[{"image":` + media + `}]}}]}`,
			"a field, beside a dead link": fmt.Sprintf(
				`{"embeds":[{"thumbnail":{"proxy_url":%q},"fields":[{"value":%s}]}]}`,
				gone, discordtest.JSON(sampleMap)),
		} {
			if m := r.ann.UseOn("Solve maze", message).Reply(); !strings.Contains(m.Content, "**Solved") {
				t.Errorf("%s: %s", name, m.Content)
			}
		}
		unproxied := fmt.Sprintf(`{"embeds":[{"image":{"url":%q}}]}`, outside)
		wantPrivate(t, r.ann.UseOn("Solve maze", unproxied).Reply(), "no text and no file")
	})
}
