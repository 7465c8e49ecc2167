package bot

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"mazebot/bot/internal/rest"
	"mazebot/commands"
	"mazebot/internal/phrase"
	"mazebot/internal/testkit/discordtest"
	pt "mazebot/internal/testkit/picturetest"
)

func wantHidden(t *testing.T, m discordtest.Message, words ...string) {
	t.Helper()
	if contains(t, m.Content, words...); m.InClear() != "" {
		t.Errorf("%q is in clear, in %q", m.InClear(), m.Content)
	}
}

func (r *rig) attachSpoiler(name, data string) discordtest.Attachment {
	a := r.Attach(name, []byte(data))
	a.Flags = discordtest.SpoilerFlag
	return a
}

func TestSolveMazeKeepsEveryKindOfSpoiler(t *testing.T) {
	simulate(t, func(t *testing.T) {
		r, json := newRig(t).start(), discordtest.JSON[string]
		flagged := discordtest.JSON(r.attachSpoiler("map.txt", sampleMap))
		named := discordtest.JSON(r.Attach("SPOILER_map.txt", []byte(sampleMap)))
		address := r.Attach("map.txt", []byte(sampleMap)).URL
		media := fmt.Sprintf(`{"url":%q,"proxy_url":%[1]q}`, address)
		eachRow := "||" + strings.ReplaceAll(strings.TrimSpace(sampleMap), "\n", "||\n||") + "||"
		for _, message := range []string{
			`{"attachments":[` + flagged + `]}`,
			`{"attachments":[` + named + `]}`,
			`{"message_snapshots":[{"message":{"attachments":[` + flagged + `]}}]}`,
			`{"components":[{"type":12,"items":[{"spoiler":true,"media":` + media + `}]}]}`,
			`{"components":[{"type":13,"spoiler":true,"file":` + media + `}]}`,
			`{"components":[{"type":17,"spoiler":true,"components":[{"type":10,"content":` + json(sampleMap) + `}]}]}`,
			`{"content":"||https://example.test/m||","embeds":[{"thumbnail":` + media + `}]}`,
			`{"content":` + json("||"+sampleMap+"||") + `}`,
			`{"content":` + json(eachRow) + `}`,
			`{"embeds":[{"fields":[{"value":` + json("help ||```\n"+sampleMap+"```||") + `}]}]}`,
		} {
			wantHidden(t, r.ann.UseOn("Solve maze", message).Reply(), "Solved in 8 steps")
		}
		plain := r.ann.UseOn("Solve maze", `{"content":`+json("`a || b || c`\n```\n"+sampleMap+"```")+`}`).Reply()
		contains(t, plain.InClear(), "Solved in 8 steps", "solution.txt")
	})
}

func TestASpoilerStaysOneAfterEveryButtonAndMenu(t *testing.T) {
	simulate(t, func(t *testing.T) {
		r := newRig(t).start()
		page := pt.Plain
		page.Size = 240
		closed := pt.File(page.Of(pt.Closed()), 0)
		stencil := pt.File(pt.On(color.White, 20, image.NewGray(image.Rect(0, 0, 90, 60))), 0)
		var pressAll func(m discordtest.Message, depth int)
		pressAll = func(m discordtest.Message, depth int) {
			if wantHidden(t, m); depth == 0 {
				return
			}
			r.ann.SpoilersByName = !r.ann.SpoilersByName
			if m.Menu != nil {
				pressAll(r.ann.Pick(m, []int{0, 1}[:m.Menu.Min]...).Reply(), depth-1)
			}
			for _, b := range slices.Concat(m.Buttons...) {
				if b.Label == "Somewhere else" {
					form := r.ann.Press(m, b.Label).Form()
					pressAll(r.ann.Submit(form, map[string]string{"start": "C4", "goal": "R17"}).Reply(), depth-1)
				} else if b.Label != "" && !b.Disabled {
					pressAll(r.ann.Press(m, b.Label).Reply(), depth-1)
				}
			}
		}
		for _, e := range []*discordtest.Exchange{
			r.ann.Use("solve", r.attachSpoiler("map.txt", sampleMap)),
			r.ann.Use("solve", r.attachSpoiler("closed.png", closed)),
			r.ann.Use("maze size:15", r.attachSpoiler("stencil.png", stencil)),
			r.ann.Submit(r.ann.Use("solve").Form(), map[string]string{"map": "||" + sampleMap + "||"}),
		} {
			if first := e.Reply(); len(first.Files) == 0 || first.Menu == nil && len(first.Buttons) == 0 {
				t.Errorf("nothing to hide or press on %q", first.Content)
			}
			pressAll(e.Reply(), 2)
		}
		equal(t, r.log.Lines("outcome=refused"), []string{}) // each button found its file
	})
}

func TestCheckKeepsASpoiler(t *testing.T) {
	simulate(t, func(t *testing.T) {
		r := newRig(t).start()
		const rows = "S01\n101\n10E"
		plain := r.Attach("map.txt", []byte(rows))
		for _, e := range []*discordtest.Exchange{
			r.ann.Use("check public:true route:RDDR", r.attachSpoiler("map.txt", rows)),
			r.ann.Use("check public:true route:||RDDR||", plain),
			r.ann.Use("check public:true", plain, r.attachSpoiler("answer.txt", "RDDR")),
			r.ann.Submit(r.ann.Use("check public:true").Form(), map[string]string{"map": rows, "answer": "||RDDR||"}),
			r.ann.Submit(r.ann.Use("check public:true route:||RDDR||").Form(), map[string]string{"map": rows}),
		} {
			wantHidden(t, e.Reply(), "**Right**")
		}
	})
}

func TestARefusalThatIsPublicKeepsASpoiler(t *testing.T) {
	simulate(t, func(t *testing.T) {
		r := newRig(t)
		r.replace(func(context.Context, commands.Call) (*commands.Reply, error) {
			time.Sleep(2 * deferAfter)
			return nil, phrase.Refuse("RDDX is no route.")
		})
		wantHidden(t, r.start().ann.Use("check public:true route:||RDDX||", r.Attach("map", nil)).Reply(), "RDDX")
		private := r.ann.Use("check route:||RDDX||", r.Attach("map", nil)).Reply()
		contains(t, private.InClear(), "RDDX")
	})
}

func TestEmojiOfASpoilerAreHidden(t *testing.T) {
	simulate(t, func(t *testing.T) {
		r := newRig(t).start()
		file := r.attachSpoiler("map.txt", sampleMap)
		wantHidden(t, r.ann.Use("solve format:emoji", file).Reply(), "⬛")
		r.Inject(discordtest.Fault{
			Route: discordtest.RouteCallback, Status: 403, Code: rest.CodeMissingPermission, OnlyFiles: true,
		})
		wantHidden(t, r.ann.Use("solve", file).Reply(), "⬛", "Attach Files")

		r.ann.UploadLimit = 1 // with no file, only its text shows that a message is a spoiler
		textOnly := r.ann.Use("solve", file).Reply()
		wantHidden(t, textOnly, "⬛", "upload limit")
		wantHidden(t, r.ann.UseOn("Solve maze", r.ann.Posted(textOnly)).Reply(), "Solved in 8 steps")
	})
}

func TestBarsInAReplyDoNotEndItsSpoiler(t *testing.T) {
	simulate(t, func(t *testing.T) {
		r := newRig(t)
		followUp := func() (*commands.Reply, bool) { return &commands.Reply{Text: "the route"}, true }
		r.answerWith(commands.Reply{Text: "`|||` " + strings.Repeat("x", 1900), FollowUp: followUp,
			Notes: []string{strings.Repeat("y", 88) + "|"}})
		e := r.start().ann.PressID("any", r.attachSpoiler("map.txt", ""))
		wantHidden(t, e.Reply(), "did not fit")
		wantHidden(t, e.FollowUps(1)[0], "the route")
	})
}
