package bot

import (
	"context"
	"errors"

	"github.com/bwmarrin/discordgo"

	"mazebot/bot/internal/rest"
	"mazebot/bot/internal/wire"
	"mazebot/commands"
)

// quickUpload is the most that a first answer uploads. On a slow uplink, more would
// miss Discord's deadline.
const quickUpload = 256 << 10

var errNoConnection = errors.New("no connection to Discord came free before the deadline")

// A sender sends the messages of one job: its first answer, edits and follow-ups.
type sender struct {
	*job
	in        *wire.Interaction
	firstSent func()

	deferred   bool
	visibility commands.Visibility // of the deferred answer
	retrying   bool                // the last call had a transient failure, so the next counts as a retry
}

// send sends a reply as the first answer if it still can, and otherwise as an edit.
func (s *sender) send(reply commands.Reply) error {
	if !s.deferred && sizeOf(reply.Files) > quickUpload {
		if err := s.deferAnswer(reply.Visibility); err != nil {
			return err
		}
	}
	switch {
	case !s.deferred:
		return s.replyFirst(reply)
	case s.visibility == commands.InPlace && reply.Visibility != commands.InPlace:
		return s.followUp(reply) // an error must not overwrite the board
	}
	return s.edit(reply)
}

func (s *sender) replyFirst(reply commands.Reply) error {
	kind := discordgo.InteractionResponseChannelMessageWithSource
	switch {
	case s.in.Type == discordgo.InteractionApplicationCommandAutocomplete: // an error becomes an empty list
		return s.callback(discordgo.InteractionApplicationCommandAutocompleteResult, newSuggestions(reply), nil)
	case reply.Form != nil:
		return s.callback(discordgo.InteractionResponseModal, newModal(reply.Form, reply.Spoiler), nil)
	case reply.Visibility == commands.InPlace:
		kind = discordgo.InteractionResponseUpdateMessage
	}
	m := newMessage(reply)
	err := s.callback(kind, m, m.Uploads)
	// An edit succeeds only if the first answer did arrive. That is worth finding out if
	// Discord says that it has an answer, or if a follow-up depends on this one.
	worthChecking := rest.StatusOf(err).Code == rest.CodeAlreadyAnswered || reply.FollowUp != nil
	if errors.Is(err, rest.ErrMayHaveArrived) && worthChecking {
		s.deferred, s.visibility = true, reply.Visibility
		return s.edit(reply)
	}
	return err
}

// deferAnswer acknowledges the interaction, so that the reply can follow as an edit.
func (s *sender) deferAnswer(v commands.Visibility) error {
	kind := discordgo.InteractionResponseDeferredChannelMessageWithSource
	if v == commands.InPlace {
		kind = discordgo.InteractionResponseDeferredMessageUpdate
	}
	err := s.callback(kind, wire.Deferral{Flags: flagsOf(v)}, nil)
	if err != nil && !errors.Is(err, rest.ErrMayHaveArrived) {
		return err
	}
	s.deferred, s.visibility = true, v
	return nil
}

// callback sends the first answer. It waits for a connection before encoding, which copies the files.
func (s *sender) callback(kind discordgo.InteractionResponseType, data any, uploads []wire.Upload) error {
	defer s.firstSent()
	waiting, cancel := context.WithDeadline(s.sending, s.api.LatestStart(s.in))
	defer cancel()
	// If a connection is free, even an answer that seems late is worth sending.
	if !s.lane.callbacks.TryAcquire(1) && s.lane.callbacks.Acquire(waiting, 1) != nil {
		return errNoConnection
	}
	defer s.lane.callbacks.Release(1)
	err := s.api.SendCallback(s.sending, s.in, wire.Encode(wire.Callback{Type: kind, Data: data}, uploads))
	if errors.Is(err, rest.ErrMayHaveArrived) {
		s.retrying = rest.Transient(err)
	}
	return err
}

func (s *sender) edit(reply commands.Reply) error {
	// A refusal may quote a spoiler, and it is public if it replaces a public "thinking…".
	reply.Spoiler = reply.Spoiler || s.spoiler && s.visibility != commands.Private
	m := newMessage(reply)
	m.Flags = 0 // the first answer fixed who sees it
	return s.webhook(m, rest.Webhook{})
}

func (s *sender) followUp(reply commands.Reply) error {
	return s.webhook(newMessage(reply), rest.Webhook{FollowUp: true})
}

func (s *sender) webhook(m wire.Message, w rest.Webhook) error {
	w.Body = wire.Encode(m, m.Uploads)
	ctx := s.sending
	if w.IsRetry, s.retrying = s.retrying, false; w.Body.HasFiles {
		ctx, w.Watch = s.upload.ctx, s.upload.memory.Watch
	}
	return s.api.SendWebhook(ctx, s.in, w)
}
