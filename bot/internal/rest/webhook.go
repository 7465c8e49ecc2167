package rest

import (
	"context"
	"io"
	"net/http"
	"time"

	"mazebot/bot/internal/wire"
)

// How long a message is retried. An upload gets less time, because it holds memory and
// because the caller can still send text instead.
const (
	uploadTime = 40 * time.Second
	textTime   = 5 * time.Minute
)

// Webhooks sends what follows the first answer to an interaction.
type Webhooks struct {
	base      string
	transport http.RoundTripper
	retries   *retryBudget
}

// WebhookOptions adjust an edit or a follow-up.
type WebhookOptions struct {
	// IsRetry says that the interaction's previous call had a transient failure, so
	// that even the first try counts against the retry budget.
	IsRetry bool
	// Watch, if not nil, wraps the body of each try, to follow an upload's progress.
	Watch func(io.Reader) io.Reader
}

// Edit replaces the first answer's message.
func (w *Webhooks) Edit(ctx context.Context, in *wire.Interaction, body wire.Body, opts WebhookOptions) error {
	call := w.newCall(http.MethodPatch, in, body, opts)
	call.url += "/messages/@original"
	return w.send(ctx, call, opts, Transient)
}

// FollowUp posts a new message. It is not retried after a 500 or a 502, because the
// message may have been posted all the same.
func (w *Webhooks) FollowUp(ctx context.Context, in *wire.Interaction, body wire.Body, opts WebhookOptions) error {
	return w.send(ctx, w.newCall(http.MethodPost, in, body, opts), opts, notProcessed)
}

func (w *Webhooks) newCall(method string, in *wire.Interaction, body wire.Body, opts WebhookOptions) interactionCall {
	return interactionCall{
		method: method, url: w.base + interactionPath("webhooks", in.ApplicationID, in.Token),
		token: in.Token, body: body, timeout: callTimeout, watch: opts.Watch,
	}
}

func (w *Webhooks) send(
	ctx context.Context, call interactionCall, opts WebhookOptions, retryable func(error) bool,
) error {
	deadline := time.Now().Add(textTime)
	if call.body.HasFiles {
		deadline, call.timeout = time.Now().Add(uploadTime), uploadTime
	}
	if opts.IsRetry && !w.retries.awaitTurn(ctx, deadline, 0) {
		return context.DeadlineExceeded
	}
	return w.retries.retry(ctx, deadline, retryable, func() error { return call.try(ctx, w.transport) })
}
