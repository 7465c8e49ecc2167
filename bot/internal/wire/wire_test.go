package wire

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestPermissionsMayOutgrow64Bits(t *testing.T) {
	for decimal, want := range map[Permissions]uint64{"1180591620717411303456": 32 /* 2⁷⁰ + 32 */, "-1": 0, "": 0} {
		if got := decimal.Bits(); got != want {
			t.Errorf("%q is %d, want %d", decimal, got, want)
		}
	}
}

func TestDecodeInteraction(t *testing.T) {
	for raw, valid := range map[string]bool{
		`{"type":1}`:                                   true,
		`{"type":2,"id":"1","token":"t"}`:              true,
		`{"type":2,"guild_id":7,"id":"1","token":"t"}`: true,
		`{"type":2,"id":"1"}`:                          false,
		`{"type":2,"token":"t"}`:                       false,
		`hello`:                                        false,
	} {
		if _, err := DecodeInteraction([]byte(raw), time.Time{}); (err == nil) != valid {
			t.Errorf("%s: %v", raw, err)
		}
	}
}

func TestNestedContentsAreCollected(t *testing.T) {
	in, err := DecodeInteraction([]byte(`{"type":2,"id":"1","token":"t","data":{"resolved":{"messages":{"7":{
		"content":"a", "embeds":[{"description":"c"}],
		"message_snapshots":[{"message":{"content":"b","attachments":[{"filename":"map"}]}}],
		"components":[{"type":17,"components":[{"type":99,"content":{}},{"type":10,"content":"d"}]}]
	}}}}}`), time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	texts, files, _ := in.Data.Resolved.Messages["7"].Contents()
	if !slices.Equal(texts, []string{"a", "b", "c", "d"}) || !slices.Equal(files, []Attachment{{Filename: "map"}}) {
		t.Errorf("got %q and %v", texts, files)
	}
}

func TestReveal(t *testing.T) {
	const fence = "```"
	for _, tt := range []struct {
		text, revealed string
		spoiler        bool
	}{
		{"look ||101\n101|| here", "look 101\n101 here", true},
		{"||101||\n||101||", "101\n101", true},
		{"||⬛||||⬜||", "⬛⬜", true},
		{"||" + fence + "\n|  |\n" + fence + "||", fence + "\n|  |\n" + fence, true},
		{"||+-+\n| |||", "+-+\n| |", true},
		{"|||||\n|S E|\n|||||", "|||||\n|S E|\n|||||", true},
		{fence + "\n||  ||\n" + fence, fence + "\n||  ||\n" + fence, false},
		{"`a || b || c`", "`a || b || c`", false},
		{`\||a|| b`, `\||a|| b`, false},
		{"a || b", "a || b", false},
	} {
		if revealed, spoiler := Reveal(tt.text); revealed != tt.revealed || spoiler != tt.spoiler {
			t.Errorf("%q gave %q, %v", tt.text, revealed, spoiler)
		}
	}
	for _, typed := range []string{"|||||\n|S E|\n|||||", "======\n||  ||\n======", "||"} {
		if revealed, spoiler := RevealTyped(typed); revealed != typed || spoiler {
			t.Errorf("%q in a form gave %q, %v", typed, revealed, spoiler)
		}
	}
}

func TestFilesAreListedAndUploaded(t *testing.T) {
	uploads := []Upload{{Name: "map.txt", Description: "A map", Data: []byte("10101")}}
	body := Encode(Message{Uploads: uploads}, uploads)
	if !body.HasFiles || !strings.HasPrefix(body.ContentType, "multipart/form-data") {
		t.Fatal(body.ContentType)
	}
	for _, want := range []string{`[{"id":"0","filename":"map.txt","description":"A map"}]`, `files[0]`, "10101"} {
		if !strings.Contains(string(body.Data), want) {
			t.Errorf("no %s in:\n%s", want, body.Data)
		}
	}
}

func TestPublicKey(t *testing.T) {
	for text, length := range map[string]int{strings.Repeat("ab", 32): 32, "abab": 0, "not hex": 0, "": 0} {
		if key := (Application{VerifyKey: text}).PublicKey(); len(key) != length {
			t.Errorf("%q gave %x", text, key)
		}
	}
}
