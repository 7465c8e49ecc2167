package bot

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"mazebot/commands"
)

const (
	// On a slow uplink, larger files would miss the first answer's deadline.
	quickUpload = 256 << 10

	// An upload gets less time than text, because it holds memory, and because text
	// can then still explain.
	uploadTime = 40 * time.Second
	textTime   = 5 * time.Minute
)

var (
	errNoPermission = &commands.Refusal{
		Message: "I lack a permission to answer here. Ask a moderator to check my role, or try another channel.",
	}
	errAutoMod = &commands.Refusal{
		Message: "This server's AutoMod blocked my answer. Ask a moderator, or try me in a DM.",
	}
)

// deliver sends a reply or, if Discord turns it down, the next best thing, so that
// nobody is left with "thinking…".
func (e *exchange) deliver(reply commands.Reply) error {
	followUp, hadFiles := reply.FollowUp, len(reply.Files) > 0
	err := e.send(reply)
	for tries := 0; err != nil && tries < 3 && (e.deferred || !transient(err)); tries++ {
		var ok bool
		if reply, ok = fallback(reply, err, tries); !ok {
			break
		}
		if hadFiles && len(reply.Files) == 0 {
			e.job.upload.memory.release()
		}
		if e.retrying = transient(err); !e.retrying || !e.api.outage.active() {
			e.Log.Warn("sending a simpler answer", "id", e.in.ID, "error", e.redact(err.Error(), e.in.Token))
		}
		err = e.send(reply)
	}
	if err != nil || followUp == nil {
		return err
	}
	next, ok := followUp()
	if !ok {
		return nil
	}
	if err := e.followUp(next); err != nil {
		const note = "Discord did not confirm the public post. If it is missing, share the line above."
		reply.Notes, e.retrying = append(slices.Clone(reply.Notes), note), transient(err)
		return errors.Join(fmt.Errorf("follow-up: %w", err), e.edit(reply))
	}
	return nil
}

// fallback returns what to send in place of a reply that failed, if anything.
func fallback(reply commands.Reply, err error, tries int) (commands.Reply, bool) {
	e, hasFiles := statusOf(err), len(reply.Files) > 0
	tooLarge := e.status == http.StatusRequestEntityTooLarge || e.code == requestTooLarge || e.code == fileTooLarge
	forbidden := e.code == missingPermission || e.code == missingAccess
	gone := []int{unknownMessage, unknownWebhook, unknownInteraction, alreadyAnswered, invalidToken}
	switch {
	case slices.Contains(gone, e.code):
		return reply, false // nobody is waiting any more
	case hasFiles && tooLarge && tries == 0:
		return reply.Smaller(), true
	case hasFiles && tooLarge:
		return reply.TextOnly("it is over the upload limit here"), true
	case hasFiles && forbidden:
		return reply.TextOnly("I lack the Attach Files permission here, which a moderator can give me"), true
	case hasFiles && transient(err):
		return reply.TextOnly("the upload to Discord failed, so please try again"), true
	case transient(err):
		return reply, false
	case forbidden:
		err = errNoPermission
	case e.code == blockedByAutoMod:
		err = errAutoMod
	}
	explanation := commands.ErrorReply(err)
	return explanation, explanation.Text != reply.Text
}

func (e *exchange) send(reply commands.Reply) error {
	if !e.deferred && sizeOf(reply.Files) > quickUpload {
		if err := e.deferAnswer(reply.Placement); err != nil {
			return err
		}
	}
	switch {
	case !e.deferred:
		return e.replyFirst(reply)
	case e.placement == commands.InPlace && reply.Placement != commands.InPlace:
		return e.followUp(reply) // an error must not overwrite the board
	}
	return e.edit(reply)
}

func (e *exchange) edit(reply commands.Reply) error {
	return e.webhook(http.MethodPatch, "/messages/@original", newMessage(reply, 0), reply.Files, transient)
}

// followUp posts a new message. Nothing tells whether one was posted before a 500
// or a 502, so after those it is not repeated.
func (e *exchange) followUp(reply commands.Reply) error {
	return e.webhook(http.MethodPost, "", newMessage(reply, flagsFor(reply.Placement)), reply.Files, notCarriedOut)
}

func (e *exchange) webhook(method, suffix string, m *message, files []commands.File, again func(error) bool) error {
	path := "/webhooks/" + url.PathEscape(e.in.ApplicationID) + "/" + url.PathEscape(e.in.Token) + suffix
	c, err := encode(call{route: e.api.webhooks, method: method, path: path}, m, files)
	if err != nil {
		return err
	}
	ctx, deadline := e.sending, time.Now().Add(textTime)
	if len(files) > 0 {
		ctx, deadline = e.job.upload.ctx, time.Now().Add(uploadTime)
		c.timeout, c.memory = uploadTime, e.job.upload.memory
	}
	if e.retrying && !c.route.awaitTurn(ctx, deadline, 0) {
		return context.DeadlineExceeded
	}
	e.retrying = false
	return c.route.retry(ctx, deadline, again, func() error {
		_, err := e.api.do(ctx, c)
		return err
	})
}
