package commands

import "testing"

func TestPermissions(t *testing.T) {
	const toPost = ViewChannel | SendMessages
	for _, tt := range []struct {
		p       Permissions
		name    string
		mayPost bool
	}{
		{0, "", false}, {ViewChannel, "View Channel", false},
		{toPost, "View Channel and Send Messages", true}, {Administrator, "Administrator", true},
	} {
		if tt.p.String() != tt.name || tt.p.Has(toPost) != tt.mayPost || !tt.p.Has(0) {
			t.Errorf("%d is called %q, and may post: %v", uint64(tt.p), tt.p, tt.p.Has(toPost))
		}
	}
}
