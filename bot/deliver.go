package bot

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"mazebot/commands"
)

// Discord's error codes.
const (
	unknownMessage     = 10008
	unknownWebhook     = 10015
	unknownInteraction = 10062
	requestTooLarge    = 40005
	alreadyAnswered    = 40060
	missingAccess      = 50001
	missingPermission  = 50013
	invalidToken       = 50027
	fileTooLarge       = 50045
	blockedByAutoMod   = 200000
)

const (
	// On a slow uplink, larger files would miss the first answer's deadline.
	quickUpload = 256 << 10

	// An upload gets less time than text, because its job holds a place in the
	// queue, and because text can then still explain.
	uploadTime = 40 * time.Second
	textTime   = 5 * time.Minute
	callTime   = 4 * time.Second // for one try without a large file
)

// deliver sends a reply or, if Discord turns it down, the next best thing, so that
// nobody is left with "thinking…".
func (e *exchange) deliver(reply commands.Reply) error {
	err := e.send(reply)
	for next, tries := reply, 0; err != nil && tries < 3; tries++ {
		var ok bool
		if next, ok = fallback(next, err, tries); !ok {
			break
		}
		e.Log.Warn("sending a simpler answer", "id", e.in.ID, "error", e.redact(err.Error(), e.in.Token))
		err = e.send(next)
	}
	if err != nil || reply.FollowUp == nil {
		return err
	}
	next, ok := reply.FollowUp()
	if !ok {
		return nil
	}
	if err := e.followUp(next); err != nil {
		reply.Notes = append(slices.Clone(reply.Notes), "Discord did not confirm the public post. If it is missing, share the line above.")
		return errors.Join(fmt.Errorf("follow-up: %w", err), e.edit(reply))
	}
	return nil
}

func fallback(reply commands.Reply, err error, tries int) (commands.Reply, bool) {
	e, hasFiles := statusOf(err), len(reply.Files) > 0
	tooLarge := e.status == http.StatusRequestEntityTooLarge || e.code == requestTooLarge || e.code == fileTooLarge
	forbidden := e.code == missingPermission || e.code == missingAccess
	switch {
	case slices.Contains([]int{unknownMessage, unknownWebhook, unknownInteraction, alreadyAnswered, invalidToken}, e.code):
		return reply, false // nobody is waiting any more
	case hasFiles && tooLarge && tries == 0:
		return reply.Smaller(), true
	case hasFiles && tooLarge:
		return reply.TextOnly("it is over the upload limit here"), true
	case hasFiles && forbidden:
		return reply.TextOnly("I lack the Attach Files permission here, which a moderator can give me"), true
	case hasFiles && passing(err):
		return reply.TextOnly("the upload to Discord failed, so please try again"), true
	case passing(err):
		return reply, false
	case forbidden:
		err = &commands.Refusal{Message: "I lack a permission to answer here. Ask a moderator to check my role, or try another channel."}
	case e.code == blockedByAutoMod:
		err = &commands.Refusal{Message: "This server's AutoMod blocked my answer. Ask a moderator, or try me in a DM."}
	}
	words := commands.ErrorReply(err)
	return words, words.Text != reply.Text
}

func (e *exchange) send(reply commands.Reply) error {
	size := 0
	for _, f := range reply.Files {
		size += len(f.Data)
	}
	if !e.deferred && size > quickUpload {
		if err := e.deferAnswer(reply.Placement); err != nil {
			return err
		}
	}
	switch {
	case e.deferred && e.placement == commands.InPlace && reply.Placement != commands.InPlace:
		return e.followUp(reply) // an error must not overwrite the board
	case e.deferred:
		return e.edit(reply)
	}
	kind := discordgo.InteractionResponseChannelMessageWithSource
	if reply.Placement == commands.InPlace {
		kind = discordgo.InteractionResponseUpdateMessage
	}
	c, err := encode(e.callbackCall(), callback{kind, newMessage(reply, flagsFor(reply.Placement))}, reply.Files)
	if err != nil {
		return err
	}
	if err := e.answerFirst(c); !errors.Is(err, errMayHaveArrived) {
		return err
	}
	e.deferred, e.placement = true, reply.Placement
	return e.edit(reply)
}

func (e *exchange) deferAnswer(p commands.Placement) error {
	d := deferral{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource}
	if d.Data.Flags = flagsFor(p); p == commands.InPlace {
		d.Type = discordgo.InteractionResponseDeferredMessageUpdate
	}
	c, err := encode(e.callbackCall(), d, nil)
	if err == nil {
		err = e.answerFirst(c)
	}
	if err != nil && !errors.Is(err, errMayHaveArrived) {
		return err
	}
	e.deferred, e.placement = true, p
	return nil
}

// errMayHaveArrived means that a first answer seemed to fail, but an edit may work.
var errMayHaveArrived = errors.New("the first answer may have arrived")

// answerFirst may repeat a first answer safely, because Discord takes only one.
func (e *exchange) answerFirst(c call) error {
	defer e.firstSent()
	doubt, deadline := false, e.in.arrived.Add(e.firstAnswer)
	err := retry(e.sending, deadline, passing, func() error {
		// A call that stalls is cut short while there is still time for another.
		if c.timeout = callTime; time.Until(deadline) > e.firstAnswer*2/3 {
			c.timeout = e.firstAnswer / 2
		}
		_, err := e.api.do(e.sending, c)
		doubt = doubt || err != nil && passing(err) && statusOf(err).status != http.StatusTooManyRequests
		return err
	})
	if err != nil && doubt && (passing(err) || statusOf(err).code == alreadyAnswered) {
		return errMayHaveArrived
	}
	return err
}

func (e *exchange) callbackCall() call {
	return call{method: http.MethodPost, path: "/interactions/" + url.PathEscape(e.in.ID) + "/" + url.PathEscape(e.in.Token) + "/callback"}
}

func (e *exchange) edit(reply commands.Reply) error {
	return e.webhook(http.MethodPatch, "/messages/@original", newMessage(reply, 0), reply.Files, passing)
}

// followUp posts a new message. Nothing tells whether one was posted before a 500
// or a 502, so after those it is not repeated.
func (e *exchange) followUp(reply commands.Reply) error {
	return e.webhook(http.MethodPost, "", newMessage(reply, flagsFor(reply.Placement)), reply.Files, notCarriedOut)
}

func (e *exchange) webhook(method, suffix string, m *message, files []commands.File, again func(error) bool) error {
	path := "/webhooks/" + url.PathEscape(e.in.ApplicationID) + "/" + url.PathEscape(e.in.Token) + suffix
	c, err := encode(call{method: method, path: path, timeout: 2 * callTime}, m, files)
	if err != nil {
		return err
	}
	ctx, allowed := e.sending, textTime
	if len(files) > 0 {
		// At shutdown an upload ends with the jobs, which leaves time to say so.
		ctx, allowed, c.timeout = e.working, uploadTime, uploadTime
	}
	return retry(ctx, time.Now().Add(allowed), again, func() error {
		_, err := e.api.do(ctx, c)
		return err
	})
}
