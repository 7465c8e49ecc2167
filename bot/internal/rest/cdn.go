package rest

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// A CDN fetches attachments. It sends no token, and connects only to Discord's hosts.
type CDN struct {
	api     *url.URL // its host is allowed too, for a proxy
	client  *http.Client
	retries *retryBudget
}

var errForeignHost = errors.New("the address is not Discord's")

func newCDN(api *url.URL, transport http.RoundTripper, retries *retryBudget) *CDN {
	c := &CDN{api: api, retries: retries}
	c.client = &http.Client{Transport: transport, CheckRedirect: func(req *http.Request, via []*http.Request) error {
		if len(via) > 5 || !c.allows(req.URL) {
			return errForeignHost
		}
		return nil
	}}
	return c
}

func (c *CDN) allows(u *url.URL) bool {
	origin := func(u *url.URL) string {
		port := cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme])
		return u.Scheme + "://" + strings.ToLower(u.Hostname()) + ":" + port
	}
	switch origin(u) {
	case "https://cdn.discordapp.com:443", "https://media.discordapp.net:443", origin(c.api),
		"https://images-ext-1.discordapp.net:443", "https://images-ext-2.discordapp.net:443":
		return u.User == nil
	}
	return false
}

// Get opens an attachment, with retries for up to two seconds. The caller closes the body.
func (c *CDN) Get(ctx context.Context, address string) (body io.ReadCloser, err error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || !c.allows(req.URL) {
		return nil, errForeignHost
	}
	retryable := func(err error) bool { return Transient(err) && !errors.Is(err, errForeignHost) }
	err = c.retries.retry(ctx, time.Now().Add(2*time.Second), retryable, func() error {
		resp, err := c.client.Do(req)
		if err != nil {
			return withoutURL(err)
		}
		if resp.StatusCode != http.StatusOK {
			defer resp.Body.Close()
			return newStatusError(resp)
		}
		body = resp.Body
		return nil
	})
	return body, err
}
