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
	texts, files := in.Data.Resolved.Messages["7"].Contents()
	if !slices.Equal(texts, []string{"a", "b", "c", "d"}) || !slices.Equal(files, []Attachment{{Filename: "map"}}) {
		t.Errorf("got %q and %v", texts, files)
	}
}

func TestEncoding(t *testing.T) {
	const lists = `"allowed_mentions":{"parse":[],"replied_user":false},"components":[],"attachments":[]`
	form := Modal{ID: "f", Title: "T", Inputs: []TextInput{{Name: "n", Label: "L", Multiline: true}}}
	for want, encode := range map[string]func() (Body, error){
		`{"content":"hi",` + lists + `}`:                                Message{Content: "hi"}.Encode,
		`{"content":"",` + lists + `,"nonce":"n","enforce_nonce":true}`: Message{Nonce: "n"}.Encode,
		`{"type":4,"data":{"content":"","flags":64,` + lists + `}}`: func() (Body, error) {
			return Message{Private: true}.EncodeCallback(false)
		},
		`{"type":7,"data":{"content":"",` + lists + `}}`: func() (Body, error) {
			return Message{}.EncodeCallback(true)
		},
		`{"type":5,"data":{"flags":64}}`: func() (Body, error) { return EncodeDeferral(false, true) },
		`{"type":6,"data":{}}`:           func() (Body, error) { return EncodeDeferral(true, false) },
		`{"type":9,"data":{"custom_id":"f","title":"T","components":[{"type":18,"label":"L",` +
			`"component":{"type":4,"custom_id":"n","style":2,"required":false}}]}}`: form.EncodeCallback,
	} {
		body, err := encode()
		if err != nil || string(body.Data) != want || body.ContentType != "application/json" || body.HasFiles {
			t.Errorf("got %s (%v), want %s", body.Data, err, want)
		}
	}
}

func TestFilesAreListedAndUploaded(t *testing.T) {
	body, err := Message{Files: []File{{Name: "map.txt", Description: "A map", Data: []byte("10101")}}}.Encode()
	if err != nil || !body.HasFiles || !strings.HasPrefix(body.ContentType, "multipart/form-data") {
		t.Fatalf("%s: %v", body.ContentType, err)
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
