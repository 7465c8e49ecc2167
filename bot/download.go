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
	*route
	api    *url.URL
	client *http.Client
}

var errForeignHost = errors.New("the address is not Discord's")

func newCDN(api *url.URL, o *outage) *cdn {
	c := &cdn{route: newRoute("downloads", maxDownloads, o), api: api}
	c.client = &http.Client{Transport: c.transport, CheckRedirect: func(req *http.Request, via []*http.Request) error {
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
	again := func(err error) bool { return transient(err) && !errors.Is(err, errForeignHost) }
	err = c.retry(ctx, time.Now().Add(2*time.Second), again, func() error {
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

// attachment gives a file on the CDN a way to be fetched, within the job's limits.
func (j *job) attachment(a attachment) commands.Attachment {
	open := func(ctx context.Context) (io.ReadCloser, error) { return j.download(ctx, a) }
	return commands.Attachment{Name: a.Filename, Size: a.Size, Open: open}
}

func (j *job) download(ctx context.Context, a attachment) (io.ReadCloser, error) {
	d := &download{onEOF: func() error { return nil }}
	if j.heavy {
		d.onEOF = func() error { return j.admit(ctx) }
	}
	j.leaveQueue()
	var err error
	if d.leaveQueue, err = j.downloads.enter(ctx, j.member); err != nil {
		return nil, err
	}
	transfer, cancel := context.WithCancelCause(ctx)
	d.abort = func() { cancel(errStalled) }
	d.timeout = time.AfterFunc(j.downloadTime, d.abort)
	if err := j.startDownload(transfer, d, a); err != nil {
		_ = d.Close() // nothing was read
		return nil, &downloadError{err}
	}
	return d, nil
}

// startDownload requests a file and, if it turns out to be large, reserves memory for it.
func (j *job) startDownload(ctx context.Context, d *download, a attachment) (err error) {
	if d.body, err = j.cdn.get(ctx, a.URL); err != nil {
		return err
	}
	var large bool
	if d.reader, large, err = peekLarge(d.body); !large {
		return err
	}
	size := a.Size
	if size < chunk { // the stated size is wrong or missing
		size = largestDownload
	}
	d.timeout.Stop() // waiting for memory is not the download's fault
	if len(j.files) > 0 {
		d.memory = j.downloaded.overdraw(size, d.abort)
	} else if d.memory, err = j.downloaded.reserve(ctx, size, d.abort); err != nil {
		return err
	}
	d.timeout.Reset(j.downloadTime)
	j.files, d.reader = append(j.files, d.memory), d.memory.watch(d.reader)
	return nil
}

// largestDownload is how much the commands read of a file before they refuse it.
const largestDownload = 16 << 20

// A download is an attachment that is being read.
type download struct {
	body       io.ReadCloser
	reader     io.Reader
	memory     *reservation // the job keeps it until its handler returns
	timeout    *time.Timer
	abort      func()
	leaveQueue func()
	onEOF      func() error // gets back the heavy slot that the job gave up to download
}

func (d *download) Read(p []byte) (int, error) {
	n, err := d.reader.Read(p)
	switch {
	case errors.Is(err, io.EOF):
		d.memory.finish()
		d.leaveQueue()
		err = cmp.Or(d.onEOF(), err)
	case err != nil:
		err = &downloadError{err}
	}
	return n, err
}

func (d *download) Close() error {
	d.timeout.Stop()
	d.abort()
	d.leaveQueue()
	if d.body == nil {
		return nil
	}
	return d.body.Close()
}

// A downloadError has a cause for the log, and wraps a refusal for the member.
type downloadError struct{ cause error }

var errDownloadFailed = &commands.Refusal{
	Message: "I could not download that file from Discord. Attach it again and have another try.",
}

func (e *downloadError) Error() string { return "download: " + e.cause.Error() }

func (e *downloadError) Unwrap() error { return errDownloadFailed }
