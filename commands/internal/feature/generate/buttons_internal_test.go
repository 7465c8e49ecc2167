package generate

import (
	"slices"
	"testing"
)

func TestButtonsHoldEveryOption(t *testing.T) {
	for _, o := range Options() {
		if o.Name != "size" && !slices.Contains(ids.Names, o.Name) {
			t.Errorf("Another would lose %s", o.Name)
		}
	}
}
