package commands

import (
	"errors"
	"fmt"
	"testing"
)

func TestErrorReply(t *testing.T) {
	const apology = "Sorry, something went wrong on my side. Please try again."
	for err, want := range map[error]string{
		nil: apology, errors.New("secret"): apology, &Refusal{}: "",
		fmt.Errorf("secret: %w", &Refusal{Message: "Too large."}): "Too large.",
	} {
		if got := ErrorReply(err); got.Text != want || got.Placement != Private {
			t.Errorf("%v: %+v", err, got)
		}
	}
}
