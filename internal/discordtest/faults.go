package discordtest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"time"
)

// A Fault spoils calls of a route.
type Fault struct {
	Route      string
	Times      int // 0 for once, and negative for ever
	Status     int // 0 to cut the connection
	Code       int
	RetryAfter time.Duration
	Body       string // instead of Discord's JSON
	Late       bool   // the call takes effect first
	OnlyFiles  bool   // only calls that upload a file
	Hang       bool   // answer nothing until the caller gives up
}

// Inject adds a fault.
func (s *Server) Inject(f Fault) { s.change(func() { s.faults = append(s.faults, &f) }) }

func (s *Server) spoilable(route string, h http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(route, "/api/") && !strings.HasPrefix(r.UserAgent(), "DiscordBot (") {
			s.t.Errorf("discordtest: User-Agent %q", r.UserAgent())
		}
		var f *Fault
		s.change(func() {
			s.calls[route]++
			i := slices.IndexFunc(s.faults, func(f *Fault) bool { return f.Route == route && (!f.OnlyFiles || isForm(r)) })
			if i >= 0 {
				f = s.faults[i]
				if f.Times--; f.Times == 0 || f.Times == -1 {
					s.faults = slices.Delete(s.faults, i, i+1)
				}
			}
		})
		if f == nil {
			h(w, r)
			return
		}
		if f.Late {
			h(httptest.NewRecorder(), r)
			s.change(func() {
				if e := s.exchanges[r.PathValue("token")]; e != nil {
					e.mayRepeat = true
				}
			})
		}
		_, _ = io.Copy(io.Discard, r.Body)
		switch {
		case f.Hang:
			<-r.Context().Done()
		case f.Status == 0:
			panic(http.ErrAbortHandler)
		case f.Body != "":
			http.Error(w, f.Body, f.Status)
		default:
			w.WriteHeader(f.Status)
			fmt.Fprintf(w, `{"message":"injected","code":%d,"retry_after":%g}`, f.Code, f.RetryAfter.Seconds())
		}
	}
}
