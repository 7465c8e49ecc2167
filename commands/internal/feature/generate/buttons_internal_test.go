package generate

import (
	"slices"
	"testing"
)

func TestButtonsHoldEveryOption(t *testing.T) {
	for _, o := range Options() {
		if o.Name != "stencil" && !slices.Contains(slices.Concat(ids.Names, tiledIDs.Names), o.Name) {
			t.Errorf("Another would lose %s", o.Name)
		}
	}
}
