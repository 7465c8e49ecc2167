package generate_test

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"mazebot/commands"
	ct "mazebot/internal/testkit/commandtest"
	"mazebot/internal/testkit/mazetest"
)

func named(t *testing.T, options, names string) commands.Reply {
	t.Helper()
	req := ct.Typed("worksheet " + options)
	req.Options["names"] = names
	return ct.Answer(t, ct.NewHandler(), req)
}

func TestRepliesToNames(t *testing.T) {
	var out strings.Builder
	for _, c := range [][2]string{
		{"", "Anna"}, {"level:easy", "Al, Bo"}, {"per-page:4", "Al,Christopher,Дима，李明\n@everyone **x**,Nguyễn"},
		{"", " , ,"}, {"", ""}, {"", strings.Repeat("Al,", 51)}, {"", strings.Repeat("Anna Smith ", 6)},
		{"word:Al", "Bo"}, {"shape:star", "Bo"}, {"count:2", "Bo"}, {"size:21", "Bo"}, {"rising:true", "Bo"},
	} {
		ct.Transcribe(&out, fmt.Sprintf("/worksheet %s names:%.60q", c[0], c[1]), named(t, c[0], c[1]))
	}
	mazetest.GoldenText(t, "names.txt", out.String())
}

func TestEachNameHasItsSheetAndItsAnswer(t *testing.T) {
	const long = "Wolfeschlegelsteinhausenbergerdorff the Elder"
	r := named(t, "seed:7", " Anna ,, Anna,Zoe\u0308,Jean-Luc,Mary   Ann,O’Neil,Ελένη,"+long+",李明;Nguyễn Dương,")
	text := string(mazetest.View(t, r.Files[0].Data, "pdftotext", "-raw", "-", "-"))
	pages := strings.Split(text, "\f")
	for i, want := range []struct{ name, recipe string }{
		{"Anna", "word:Anna"}, {"Anna", "word:Anna"}, {"Zoë", "word:Zoë"}, {"Jean-Luc", "word:Jean-Luc"},
		{"Mary Ann", "word:Mary Ann"}, {"O’Neil", "word:O’Neil"}, {"Ελένη", "size:21"}, {long, "size:21"},
		{"", "size:21"}, {"Nguyên Duong", "(word|size):.*"},
	} {
		sheet := fmt.Sprintf(`(?s)^Maze %d\n.*/maze %s .*seed:%d .*Name\s*%s\s*Start`, i+1, want.recipe, i+7, want.name)
		if !regexp.MustCompile(sheet).MatchString(pages[i]) {
			t.Errorf("the sheet of %q is\n%s", want.name, pages[i])
		}
		answer := fmt.Sprintf(`%s\s*Maze %d[\s·]+\d+ steps · seed %d\s`, want.name, i+1, i+7)
		if key := strings.Join(pages[10:], ""); !regexp.MustCompile(answer).MatchString(key) {
			t.Errorf("%q is not in the key:\n%s", want.name, key)
		}
	}
}

func TestTheSameNamesAndSeedGiveTheSameFile(t *testing.T) {
	file := func(seed string) []byte { return named(t, "per-page:2 seed:"+seed, "Al,Дима").Files[0].Data }
	if !bytes.Equal(file("4294967295"), file("4294967295")) || bytes.Equal(file("1"), file("2")) {
		t.Error("the seed does not decide the file")
	}
}

func TestAReplyNamesAllOfAClassThatGetSquareMazes(t *testing.T) {
	var names []string
	for i := range 50 {
		names = append(names, fmt.Sprintf("%s%02d", strings.Repeat("李", 21), i))
	}
	content := named(t, "per-page:4", strings.Join(names, ",")).Content()
	for _, name := range names {
		if !strings.Contains(content, name) {
			t.Fatalf("%s is not in %s", name, content)
		}
	}
}

func TestLongNamesShareTheirOwnPages(t *testing.T) {
	pdf := named(t, "per-page:2", "Дима,Christopher,Al,Jean-Luc").Files[0].Data
	pages := strings.Split(string(mazetest.View(t, pdf, "pdftotext", "-raw", "-", "-")), "\f")
	if !strings.Contains(pages[0], "Jean-Luc") || !strings.Contains(pages[1], "Дима") {
		t.Errorf("the pages are\n%s\n%s", pages[0], pages[1])
	}
}
