package scores

import (
	"strings"
	"testing"
	"time"
)

func TestEveryListedZoneLoads(t *testing.T) {
	for zone := range strings.FieldsSeq(zoneNames) {
		if _, err := time.LoadLocation(zone); err != nil {
			t.Error(err)
		}
	}
}

func TestFindZone(t *testing.T) {
	for typed, want := range map[string]string{
		"utc": "UTC", "america/new york": "America/New_York", "Asia/Kolkata": "Asia/Kolkata",
		"Local": "", "": "", "../UTC": "", "Europe": "",
	} {
		if got, _ := FindZone(typed); got != want {
			t.Errorf("%q gave %q, want %q", typed, got, want)
		}
	}
}

func TestNearZones(t *testing.T) {
	for typed, want := range map[string]string{
		"Europe/Pairs": "Europe/Paris", "new york": "America/New_York", "America/NewYork": "America/New_York",
		"Europe/Seoul": "Asia/Seoul", "Tokio": "Asia/Tokyo", "Europe/Lodnon": "Europe/London",
		"São Paulo": "America/Sao_Paulo", "Eastern": "US/Eastern", "GMT+2": "", "UTC+2": "", "xyzzy/qqqq": "",
	} {
		got := strings.Join(NearZones(typed), " ")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q gave %q, want %q", typed, got, want)
		}
	}
}
