package help_test

import (
	"testing"

	ct "mazebot/commands/internal/commandtest"
)

func TestHelpReplies(t *testing.T) { ct.GoldenReplies(t, "help.txt", [][]string{{"help"}, {"dance"}}) }
