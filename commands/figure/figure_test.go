package figure_test

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"mazebot/commands"
	"mazebot/commands/figure"
	ct "mazebot/internal/testkit/commandtest"
	"mazebot/internal/testkit/mazetest"
	"mazebot/maze"
	"mazebot/maze/tiling"
	"mazebot/render"
)

func TestAFileOverTheUploadLimitIsRefused(t *testing.T) {
	for _, format := range []string{figure.SVG, figure.PDF, figure.JSON} {
		req := ct.Typed("maze size:101 format:" + format)
		req.UploadLimit = 2000
		r := ct.Answer(t, ct.NewHandler(), req)
		if r.Visibility != commands.Private || !strings.Contains(r.Text, "upload limit") {
			t.Errorf("%s: %s", format, r.Text)
		}
	}
}

func TestAShapeHasSomeFormats(t *testing.T) {
	for _, tt := range []struct {
		format  string
		display commands.Display
		across  int
		want    string
	}{
		{"", commands.Chat, 11, "round.png "},
		{figure.PNG, commands.Terminal, 205, "round.png "},
		{figure.PNG, commands.Chat, 205, "round.png The preview is too small to show the walls"},
		{figure.SVG, commands.Chat, 11, "round.svg round.png "},
		{figure.SVG, commands.Terminal, 11, "round.svg "},
		{figure.GIF, commands.Chat, 11, "round.gif "},
		{figure.Emoji, commands.Chat, 11, "This maze cannot be shown with `format:emoji`"},
	} {
		out, reply := figure.Output{Format: tt.format}, commands.Request{Display: tt.display}.Reply("")
		m := mazetest.Carve(t, tiling.Shapes()[0], tt.across, maze.Prim, 1, 0)
		err := out.Show(t.Context(), reply, "round", figure.Figure{Scene: render.Scene{Tiled: m}})
		var got string
		for _, f := range reply.Files {
			got += f.Name + " "
		}
		if got += strings.Join(reply.Notes, " "); err != nil {
			got += err.Error()
		}
		if got, _, _ = strings.Cut(got, ". "); got != tt.want || out.CanShow(figure.Tiled) != (err == nil) {
			t.Errorf("%+v: got %q", tt, got)
		}
	}
}

func TestALookNeedsAPicture(t *testing.T) {
	for typed, want := range map[string]string{
		"maze size:5 theme:dark":            "maze.png",
		"maze size:5 thickness:thin":        "maze.png",
		"maze theme:dark format:text":       "`theme` is for pictures",
		"maze thickness:thick format:json":  "`thickness` is for pictures",
		"maze thickness:thick style:blocks": "`style:blocks` makes walls as wide as corridors",
		"maze theme:dark fog:true":          "hides the maze, so it cannot go with `theme`",
	} {
		r := ct.Answer(t, ct.NewHandler(), ct.Typed(typed))
		got := r.Text
		if len(r.Files) > 0 {
			got = r.Files[0].Name
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}

func TestALookReachesEveryFormat(t *testing.T) {
	for _, command := range []string{
		"maze size:9 format:png", "maze size:9 format:gif", "maze size:9 format:svg", "maze size:9 format:pdf",
		"maze shape:circle size:11 format:svg", "worksheet size:9 count:1",
	} {
		files := map[string]bool{}
		for _, look := range []string{"", " theme:candy", " thickness:thin", " thickness:thick"} {
			req := ct.Typed(command + " seed:1" + look)
			req.Display = commands.Terminal // which has no preview
			files[string(ct.Answer(t, ct.NewHandler(), req).Files[0].Data)] = true
		}
		if len(files) != 4 {
			t.Errorf("%s: %d different files", command, len(files))
		}
	}
}

func TestADarkWorksheetIsTurnedRound(t *testing.T) {
	for typed, wantDark := range map[string]bool{"maze format:pdf": true, "worksheet count:1": false} {
		r := ct.Answer(t, ct.NewHandler(), ct.Typed(typed+" size:9 theme:dark"))
		preview, err := png.Decode(bytes.NewReader(r.Files[1].Data))
		if err != nil {
			t.Fatal(err)
		}
		red, _, _, _ := preview.At(0, 0).RGBA()
		isDark, isNoted := red < 0x8000, strings.Contains(strings.Join(r.Notes, " "), "pencil")
		if isDark != wantDark || isNoted == wantDark {
			t.Errorf("%s: the ground is %v, with the notes %q", typed, preview.At(0, 0), r.Notes)
		}
	}
}
