package date

import (
	"testing"
	"time"
)

func TestOfUsesTheTimesOwnLocation(t *testing.T) {
	for text, want := range map[string]Day{
		"1970-01-01T00:00:00Z":      0,
		"1969-12-31T23:59:59Z":      -1,
		"2026-12-25T00:00:00+14:00": 20812,
		"2026-12-25T23:59:59-12:00": 20812,
		"2026-12-26T00:00:00Z":      20813,
	} {
		at, err := time.Parse(time.RFC3339, text)
		if got := Of(at); err != nil || got != want || got.String() != text[:len(time.DateOnly)] {
			t.Errorf("%s is day %d (%v), want %d (%v)", text, got, got, want, err)
		}
	}
}

func TestText(t *testing.T) {
	var d Day
	if err := d.UnmarshalText([]byte("2026-12-25")); err != nil || d != 20812 {
		t.Fatalf("read day %d (%v)", d, err)
	}
	if text, err := d.MarshalText(); err != nil || string(text) != "2026-12-25" {
		t.Errorf("wrote %s (%v)", text, err)
	}
	for _, bad := range []string{"", "20812", "2026-02-30", "2026-12-25T00:00:00Z"} {
		if err := d.UnmarshalText([]byte(bad)); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}

func TestADateIsOpenWhileItIsTodayAnywhere(t *testing.T) {
	east, west := time.FixedZone("", 14*3600), time.FixedZone("", -12*3600)
	start := time.Date(2026, 12, 24, 0, 0, 0, 0, west)
	for now := start; now.Before(start.AddDate(0, 0, 3)); now = now.Add(15 * time.Minute) {
		first, last := Open(now)
		if first != Of(now.In(west)) || last != Of(now.In(east)) {
			t.Fatalf("at %v the open dates are %v to %v", now, first, last)
		}
		if first.Closed(now) || !(first - 1).Closed(now) ||
			now.Before(last.Opens()) || !now.Before((last + 1).Opens()) {
			t.Fatalf("at %v, Opens and Closed disagree with %v to %v", now, first, last)
		}
	}
}
