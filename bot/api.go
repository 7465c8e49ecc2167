package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

// api makes REST calls through discordgo, with none of its state. Its shared rate
// limiter would keep a bucket for every interaction for ever, and its retries
// ignore deadlines.
type api struct {
	base      string
	token     string
	transport *http.Transport
	session   *discordgo.Session
}

func newAPI(base, token string) *api {
	transport := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: 10 * time.Second}).DialContext,
		ForceAttemptHTTP2:   true,
		HTTP2:               &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
		MaxIdleConnsPerHost: 32,
		IdleConnTimeout:     time.Minute,
		TLSHandshakeTimeout: 10 * time.Second,
	}
	session := &discordgo.Session{
		Client:    &http.Client{Transport: statusErrors{transport}},
		UserAgent: "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") mazebot",
	}
	return &api{base + "/v10", token, transport, session}
}

// A call is one request.
type call struct {
	method, path string
	asBot        bool // with the bot's token; an interaction's own is in the path
	contentType  string
	body         []byte
	timeout      time.Duration
}

func (a *api) do(ctx context.Context, c call) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	options := []discordgo.RequestOption{discordgo.WithContext(ctx)}
	if c.asBot {
		options = append(options, discordgo.WithHeader("Authorization", "Bot "+a.token))
	}
	bucket := discordgo.NewRatelimiter().LockBucket("")
	body, err := a.session.RequestWithLockedBucket(c.method, a.base+c.path, c.contentType, c.body, bucket, 0, options...)
	return body, withoutURL(err)
}

// withoutURL strips the address from a network error, because it holds a token.
func withoutURL(err error) error {
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		return urlErr.Err
	}
	return err
}

// retry repeats try while again allows it and a pause would end before the
// deadline. It makes one try even if the deadline has passed.
func retry(ctx context.Context, deadline time.Time, again func(error) bool, try func() error) error {
	const firstPause = 100 * time.Millisecond
	for failures := 0; ; failures++ {
		err := try()
		if err == nil || !again(err) {
			return err
		}
		wait := max(pause(firstPause, failures), statusOf(err).retryAfter)
		if time.Until(deadline) < wait || sleep(ctx, wait) != nil {
			return err
		}
	}
}

// passing reports a fault of the network or of Discord, which may not recur.
func passing(err error) bool {
	status := statusOf(err).status
	return status == 0 || status == http.StatusTooManyRequests || status >= 500
}

// notCarriedOut reports a passing fault that came before Discord acted, so that
// even a request which posts a message may be repeated.
func notCarriedOut(err error) bool {
	opErr, isNet := errors.AsType[*net.OpError](err)
	status := statusOf(err).status
	return isNet && opErr.Op == "dial" || status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable
}

// A statusError is any answer but a success.
type statusError struct {
	status     int
	code       int // Discord's own
	retryAfter time.Duration
	body       string
}

func (e *statusError) Error() string { return fmt.Sprintf("HTTP %d %s", e.status, e.body) }

// statusOf returns the statusError in err, or a zero one.
func statusOf(err error) statusError {
	if e, ok := errors.AsType[*statusError](err); ok {
		return *e
	}
	return statusError{}
}

func newStatusError(resp *http.Response) error {
	defer resp.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(resp.Body, 1000)) // the status alone will do
	var fields struct {
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after"`
	}
	_ = json.Unmarshal(body, &fields) // a proxy answers in HTML
	if fields.RetryAfter == 0 {
		fields.RetryAfter, _ = strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
	}
	return &statusError{resp.StatusCode, fields.Code, time.Duration(fields.RetryAfter * float64(time.Second)), string(body)}
}

// statusErrors turns every failure into a statusError before discordgo sees it.
// discordgo would lose the status of some, and follow a redirect with the token.
type statusErrors struct{ next http.RoundTripper }

func (s statusErrors) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := s.next.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	if resp.StatusCode >= http.StatusMultipleChoices {
		return nil, newStatusError(resp)
	}
	// It also fails on a 202, and on rate-limit headers that it cannot parse.
	resp.StatusCode, resp.Header = http.StatusOK, http.Header{}
	return resp, nil
}
