package bot

import (
	"errors"
	"fmt"
	"net/http"
	"slices"

	"mazebot/bot/internal/rest"
	"mazebot/commands"
)

const maxFallbacks = 3

// deliver sends a reply and then its follow-up, if it needs one. It returns what the
// member got, and the error of any message that did not arrive.
func (s *sender) deliver(reply commands.Reply) (outcome, error) {
	// These are copied, so that files which are left out can be freed.
	followUp, scoreboard, visibility := reply.FollowUp, reply.Scoreboard, reply.Visibility
	sent, got, err := s.sendOrFallBack(reply)
	if err != nil {
		return outcomeUndelivered, err
	}
	if sent.Posted != nil {
		sent.Posted(s.working, s.api.ReplyID(s.working, s.in))
	}
	if followUp == nil || scoreboard != "" && s.editor.update(s.working, scoreboard) == nil {
		return got, nil
	}
	err = commands.CatchPanic(func() error {
		if next, ok := followUp(); ok {
			next.Spoiler = s.spoiler
			return s.followUp(*next)
		}
		return nil
	})
	if err == nil {
		return got, nil
	}
	if got == outcomeOK {
		got = outcomeNoFollowUp
	}
	err = fmt.Errorf("follow-up: %w", err)
	if sent.Visibility != visibility {
		return got, err // an apology was sent instead, and an edit would put it over the board
	}
	const note = "Discord did not confirm the public post. If it is missing, share the line above."
	sent.Notes, s.retrying = append(slices.Clone(sent.Notes), note), rest.Transient(err)
	return got, errors.Join(err, s.edit(sent))
}

// sendOrFallBack sends a reply or, if Discord rejects it, a simpler one, so that nobody
// is left with "thinking…". It returns the last one that it tried.
func (s *sender) sendOrFallBack(reply commands.Reply) (commands.Reply, outcome, error) {
	got, err := outcomeOf(reply), s.send(reply)
	for tries := 0; err != nil && tries < maxFallbacks && (s.deferred || !rest.Transient(err)); tries++ {
		simpler, kind := fallback(reply, err, tries)
		if kind == outcomeUndelivered {
			break
		}
		if len(reply.Files) > 0 && len(simpler.Files) == 0 {
			s.upload.memory.Release()
		}
		if s.retrying = rest.Transient(err); !s.retrying || !s.api.InOutage() {
			s.Log.Warn("sending a simpler answer", "id", s.in.ID, "error", err.Error())
		}
		reply, got, err = simpler, kind, s.send(simpler)
	}
	return reply, got, err
}

// outcomeOf returns the outcome of a reply that arrives as it is.
func outcomeOf(reply commands.Reply) outcome {
	switch {
	case reply.LeftOut == 0:
		return outcomeOK
	case len(reply.Files) == 0:
		return outcomeTextOnly
	}
	return outcomeSmaller
}

// fallback returns what to send in place of a reply that failed with err, and the
// outcome if that arrives. The outcome is outcomeUndelivered if nothing is worth trying.
func fallback(reply commands.Reply, err error, tries int) (commands.Reply, outcome) {
	status, hasFiles := rest.StatusOf(err), len(reply.Files) > 0
	is := func(codes ...int) bool { return slices.Contains(codes, status.Code) }
	tooLarge := status.HTTP == http.StatusRequestEntityTooLarge || is(rest.CodeRequestTooLarge, rest.CodeFileTooLarge)
	forbidden := is(rest.CodeMissingPermission, rest.CodeMissingAccess)
	kind := outcomeFailed
	switch {
	case is(rest.CodeUnknownMessage, rest.CodeUnknownWebhook, rest.CodeUnknownInteraction,
		rest.CodeAlreadyAnswered, rest.CodeInvalidToken):
		return reply, outcomeUndelivered // the interaction or its message is gone
	case hasFiles && tooLarge && tries == 0:
		reply = reply.Smaller()
		return reply, outcomeOf(reply)
	case hasFiles && tooLarge:
		return reply.TextOnly("it is over the upload limit here"), outcomeTextOnly
	case hasFiles && forbidden:
		const why = "I lack the Attach Files permission here, which a moderator can give me"
		return reply.TextOnly(why), outcomeTextOnly
	case hasFiles && is(rest.CodeUploadsLimited):
		return reply.TextOnly("Discord has limited file uploads in this server, so try me in a DM"), outcomeTextOnly
	case hasFiles && is(rest.CodeExplicitContent):
		const why = "Discord's filter took the upload for explicit content, so try another picture or style"
		return reply.TextOnly(why), outcomeTextOnly
	case hasFiles && rest.Transient(err):
		return reply.TextOnly("the upload to Discord failed, so please try again"), outcomeTextOnly
	case rest.Transient(err):
		return reply, outcomeUndelivered
	case forbidden:
		err, kind = errNoPermission, outcomeNoPermission
	case is(rest.CodeBlockedByAutoMod):
		err, kind = errAutoMod, outcomeAutoMod
	}
	if explanation := commands.ErrorReply(err); explanation.Text != reply.Text {
		return explanation, kind
	}
	return reply, outcomeUndelivered // the explanation itself was rejected
}
