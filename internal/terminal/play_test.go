package terminal

import (
	"fmt"
	"strings"
	"testing"

	"mazebot/internal/phrase"
	ct "mazebot/internal/testkit/commandtest"
)

func TestPlayRequest(t *testing.T) {
	c := CLI{Commands: ct.NewHandler()}
	for line, want := range map[string]string{
		"--size 9 --fog":     "maze map[fog:true size:9]",
		"--ice --level hard": "ice map[level:hard]",
		"--daily --game fog": "daily map[game:fog]",
		"--level hard":       "maze map[level:hard]",
		"--game fog":         "--game needs --daily",
		"--ice --size 9":     "an ice maze has one size",
		"--ice --game fog":   "--ice and --game both choose",
		"--daily --seed 1":   "the daily maze is the same for everyone",
		"--format png":       "--format is for mazebot maze",
		"--word Ada":         "maze map[word:Ada]",
		"--shape circle":     "Only square cells can be played",
		"--size 103":         "--size 103 is too large to play. Use a size from 5 to 101",
	} {
		req, err := c.playRequest(strings.Fields(line))
		if err == nil {
			_, err = c.Commands.Handle(t.Context(), req)
		}
		got := fmt.Sprint(req.Command, " ", req.Options)
		if err != nil {
			got = phrase.PlainError(err).Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}
