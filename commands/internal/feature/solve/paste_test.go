package solve_test

import (
	"strings"
	"testing"

	"mazebot/commands"
	ct "mazebot/commands/internal/commandtest"
)

func TestTheFormKeepsTheOptions(t *testing.T) {
	const options = "method:stack format:steps diagonal:true start:(0,0) goal:bottom-right wall:# " +
		"order:north,north-east,east,south-east,south,south-west,west,north-west"
	const rows = "..#/.#./..."
	h := ct.NewHandler()
	opened := ct.Answer(t, h, ct.Typed("solve "+options))
	if opened.Placement != commands.InForm {
		t.Fatal(opened.Content())
	}
	fields := map[string]string{opened.Form.Fields[0].Name: strings.ReplaceAll(rows, "/", "\n")}
	got := ct.Answer(t, h, commands.Request{Button: opened.Form.ID, Options: fields})
	want := ct.Answer(t, h, ct.Typed("solve "+options, rows))
	if got.Content() != want.Content() || got.Placement != commands.Public {
		t.Errorf("got\n%s\nwant\n%s", got.Content(), want.Content())
	}
	if refused := ct.Answer(t, h, ct.Typed("solve order:up")); refused.Form != nil ||
		!strings.Contains(refused.Text, "missing") {
		t.Errorf("a bad option was not refused before the form: %s", refused.Text)
	}
}
