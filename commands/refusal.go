package commands

import (
	"errors"

	"mazebot/commands/internal/core"
	"mazebot/internal/phrase"
	"mazebot/maze/mapfile"
)

// A Refusal is an error written for the member: the cause, and what to do.
type Refusal struct{ Message string }

func (r *Refusal) Error() string { return r.Message }

// A PictureRefusal is a Refusal with a picture that helps to put it right, such as the places that a
// maze's ends may be. A chat is sent a Reply with a Menu instead.
type PictureRefusal struct {
	*Refusal
	Picture []byte // in the format that was asked for; nil if that is no picture
}

// Unwrap returns the Refusal.
func (r *PictureRefusal) Unwrap() error { return r.Refusal }

// asRefusal turns the refusals of features and of mapfile into a *Refusal, in Markdown or
// in plain text. It returns any other error as it is.
func asRefusal(err error, display core.Display) error {
	if refusal, ok := errors.AsType[*core.PictureRefusal](err); ok {
		return &PictureRefusal{&Refusal{display.Spell(refusal.Text)}, refusal.Picture}
	}
	if refusal, ok := errors.AsType[*phrase.Refusal](err); ok {
		return &Refusal{display.Spell(refusal.Text)}
	}
	if refusal, ok := errors.AsType[*mapfile.Error](err); ok {
		return &Refusal{refusal.Message}
	}
	return err
}

// ErrorReply returns what the member is told of an error: a refusal's own words,
// and an apology for anything else.
func ErrorReply(err error) Reply {
	if r, ok := errors.AsType[*Refusal](err); ok {
		return Reply{Text: r.Message, Placement: Private}
	}
	return Reply{Text: "Sorry, something went wrong on my side. Please try again.", Placement: Private}
}
