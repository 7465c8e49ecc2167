package bot

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"

	"mazebot/internal/discordtest"
)

func TestAllowedHosts(t *testing.T) {
	api, _ := url.Parse("http://127.0.0.1:9000/api")
	for address, want := range map[string]bool{
		"https://cdn.discordapp.com/attachments/1/2/a.txt?ex=1": true,
		"https://MEDIA.discordapp.net:443/attachments/1/2/a":    true,
		"http://127.0.0.1:9000/attachments/1":                   true,
		"http://cdn.discordapp.com/attachments/1/2/a.txt":       false,
		"https://cdn.discordapp.com:8443/a":                     false,
		"https://cdn.discordapp.com.example/a":                  false,
		"https://cdn.discordapp.com@example.test/a":             false,
		"http://127.0.0.1:9001/attachments/1":                   false,
		"file:///map.txt":                                       false,
	} {
		if u, _ := url.Parse(address); newCDN(api, nil).allows(u) != want {
			t.Errorf("%s: allowed = %v", address, !want)
		}
	}
}

func TestFailedDownloads(t *testing.T) {
	t.Parallel()
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a foreign host was asked") }))
	defer elsewhere.Close()
	r := newRig(t)
	r.timing.download = 300 * time.Millisecond
	r.start()
	for _, a := range []discordtest.Attachment{
		{Filename: "foreign", Size: 9, URL: elsewhere.URL},
		r.AttachFunc("redirected", 9, http.RedirectHandler(elsewhere.URL, http.StatusFound).ServeHTTP),
		r.AttachFunc("gone", 9, http.NotFound),
		r.AttachFunc("stalled", 9, func(_ http.ResponseWriter, req *http.Request) { <-req.Context().Done() }),
		r.AttachFunc("cut short", 90, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "90")
			_, _ = w.Write([]byte(sampleMap))
		}),
	} {
		contains(t, r.ann.Use("solve", a).Reply().Content, "could not download")
	}
}

func TestADownloadIsTriedAgain(t *testing.T) {
	t.Parallel()
	r := newRig(t).start()
	r.Inject(discordtest.Fault{Route: discordtest.RouteDownload, Status: 503})
	contains(t, r.ann.Use("solve", r.Attach("map", []byte(sampleMap))).Reply().Content, "Solved")
}

func TestDownloadSize(t *testing.T) {
	t.Parallel()
	r := newRig(t).start()
	wantPrivate(t, r.ann.Use("solve", r.AttachFunc("honest", 17<<20, http.NotFound)).Reply(), "16 MiB")
	if n := r.Calls(discordtest.RouteDownload); n != 0 {
		t.Errorf("%d downloads of a file stated to be too large", n)
	}
	contains(t, r.ann.Use("solve", r.AttachFunc("understated", 9, func(w http.ResponseWriter, _ *http.Request) {
		for range 64 {
			if _, err := w.Write(bytes.Repeat([]byte("0"), 1<<20)); err != nil {
				return
			}
		}
		t.Error("the download was not cut off")
	})).Reply().Content, "16 MiB")
}

func TestDownloadsInFlightAreBounded(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timing.patience = 200 * time.Millisecond
	r.start()
	release := make(chan struct{})
	var all []*discordtest.Exchange
	for n := range 20 {
		all = append(all, r.Member(n).Use("solve", r.AttachFunc("map", 30, func(w http.ResponseWriter, _ *http.Request) {
			<-release
			_, _ = w.Write([]byte(sampleMap))
		})))
	}
	for _, e := range all {
		e.First()
	}
	r.AwaitCalls(discordtest.RouteDownload, 8)
	if n := r.Calls(discordtest.RouteDownload); n != 8 {
		t.Errorf("%d downloads at once", n)
	}
	close(release)
	for _, e := range all {
		contains(t, e.Reply().Content, "Solved")
	}
}
