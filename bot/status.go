package bot

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

// Discord's error codes.
const (
	unknownChannel     = 10003
	unknownMessage     = 10008
	unknownWebhook     = 10015
	unknownInteraction = 10062
	dailyCreatesSpent  = 30034
	requestTooLarge    = 40005
	alreadyAnswered    = 40060
	missingAccess      = 50001
	missingPermission  = 50013
	invalidToken       = 50027
	fileTooLarge       = 50045
	entryPointMissing  = 50240
	blockedByAutoMod   = 200000
)

// withoutURL strips the address from a network error, because it holds a token.
func withoutURL(err error) error {
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		return urlErr.Err
	}
	return err
}

// transient reports a fault of the network or of Discord, which may not recur.
func transient(err error) bool {
	status := statusOf(err).status
	return err != nil && (status == 0 || status == http.StatusTooManyRequests || status >= 500)
}

// notCarriedOut reports a transient fault that came before Discord acted, so that
// even a request which posts a message may be repeated.
func notCarriedOut(err error) bool {
	opErr, isNet := errors.AsType[*net.OpError](err)
	status := statusOf(err).status
	neverSent := isNet && opErr.Op == "dial"
	return neverSent || status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable
}

// A statusError is any answer but a success.
type statusError struct {
	status     int
	code       int // Discord's own
	retryAfter time.Duration
	global     bool // retryAfter holds for every route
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
	body, _ := io.ReadAll(io.LimitReader(resp.Body, 1000)) // the status alone will do
	var fields struct {
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}
	// Discord says whether a rate limit is global. A proxy answers in HTML, and its limit always is.
	fields.Global = true
	_ = json.Unmarshal(body, &fields)
	if fields.RetryAfter == 0 {
		fields.RetryAfter, _ = strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
	}
	retryAfter := time.Duration(fields.RetryAfter * float64(time.Second))
	return &statusError{resp.StatusCode, fields.Code, retryAfter, fields.Global, string(body)}
}
