package bot

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"mazebot/commands"
)

// A cdn fetches attachments, with no token and from Discord's hosts alone.
type cdn struct {
	api    *url.URL
	client *http.Client
}

var errForeignHost = errors.New("the address is not Discord's")

func newCDN(api *url.URL, transport http.RoundTripper) *cdn {
	c := &cdn{api: api}
	c.client = &http.Client{Transport: transport, CheckRedirect: func(req *http.Request, via []*http.Request) error {
		if len(via) > 5 || !c.allows(req.URL) {
			return errForeignHost
		}
		return nil
	}}
	return c
}

func (c *cdn) allows(u *url.URL) bool {
	origin := func(u *url.URL) string {
		port := cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme])
		return u.Scheme + "://" + strings.ToLower(u.Hostname()) + ":" + port
	}
	switch origin(u) {
	case "https://cdn.discordapp.com:443", "https://media.discordapp.net:443", origin(c.api):
		return u.User == nil
	}
	return false
}

func (c *cdn) get(ctx context.Context, address string) (body io.ReadCloser, err error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || !c.allows(req.URL) {
		return nil, errForeignHost
	}
	again := func(err error) bool { return passing(err) && !errors.Is(err, errForeignHost) }
	err = retry(ctx, time.Now().Add(2*time.Second), again, func() error {
		resp, err := c.client.Do(req)
		if err != nil {
			return withoutURL(err)
		}
		if resp.StatusCode != http.StatusOK {
			return newStatusError(resp)
		}
		body = resp.Body
		return nil
	})
	return body, err
}

// openable gives an attachment a way to be fetched. A heavy job's download is
// bounded by that job's place, and so holds up no small one.
func (e *exchange) openable(a attachment, job *ticket) commands.Attachment {
	return commands.Attachment{Name: a.Filename, Size: a.Size, Open: func(ctx context.Context) (io.ReadCloser, error) {
		slot := e.downloads.ticket(job.member)
		if !job.admitted {
			if err := slot.wait(ctx); err != nil {
				slot.leave()
				return nil, err
			}
		}
		ctx, cancel := context.WithTimeout(ctx, e.download)
		release := func() {
			cancel()
			slot.leave()
		}
		body, err := e.cdn.get(ctx, a.URL)
		if err != nil {
			release()
			return nil, &downloadError{err}
		}
		return &download{body, release}, nil
	}}
}

type download struct {
	body    io.ReadCloser
	release func()
}

func (d *download) Read(p []byte) (int, error) {
	n, err := d.body.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = &downloadError{err}
	}
	return n, err
}

func (d *download) Close() error {
	defer d.release()
	return d.body.Close()
}

// A downloadError has a cause for the log, and wraps a refusal for the member.
type downloadError struct{ cause error }

func (e *downloadError) Error() string { return "download: " + e.cause.Error() }

func (e *downloadError) Unwrap() error {
	return &commands.Refusal{Message: "I could not download that file from Discord. Attach it again and have another try."}
}
