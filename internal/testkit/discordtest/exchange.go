package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// The types of first answer.
const (
	NewMessage     = 4
	Thinking       = 5
	DeferredUpdate = 6
	Update         = 7
	Suggestions    = 8
	Modal          = 9
)

// An Exchange is one interaction and what the bot has sent for it.
type Exchange struct {
	Token string

	server      *Server
	id          string
	kind        int    // of interaction
	message     string // of a button, or of the one that opened a form, as JSON
	pressed     Message
	uploadLimit int
	onlyPrivate bool // Discord makes every message private, whatever the bot asks
	sent        time.Time
	mayRepeat   bool // the bot was told that its first answer failed

	first     int
	took      time.Duration
	private   bool
	reply     *Message
	form      Form
	choices   []Choice
	followUps []Message
}

// First waits for the first answer, and returns its type and how long it took.
func (e *Exchange) First() (kind int, took time.Duration) {
	e.server.t.Helper()
	e.server.await("a first answer", func() bool { kind, took = e.first, e.took; return kind != 0 })
	return kind, took
}

// ID returns the interaction's ID, as the log has it.
func (e *Exchange) ID() string { return e.id }

// Answered reports whether a first answer has come in time, without waiting.
func (e *Exchange) Answered() bool {
	e.server.mu.Lock()
	defer e.server.mu.Unlock()
	return e.first != 0
}

// Reply waits for the reply, whether it comes as the first answer or as an edit.
func (e *Exchange) Reply() (m Message) {
	e.server.t.Helper()
	e.server.await("a reply", func() bool {
		if e.reply != nil {
			m = *e.reply
		}
		return e.reply != nil
	})
	return m
}

// A Choice is one suggestion.
type Choice struct{ Name, Value string }

// Choices waits for the suggestions for an option that is being typed.
func (e *Exchange) Choices() []Choice {
	e.server.t.Helper()
	e.First()
	return e.choices
}

// FollowUps waits until there are at least n follow-ups, and returns them all.
func (e *Exchange) FollowUps(n int) (all []Message) {
	e.server.t.Helper()
	e.server.await("a follow-up", func() bool { all = e.followUps; return len(all) >= n })
	return all
}

// Forget frees the exchange, for a test that watches memory.
func (e *Exchange) Forget() {
	e.server.change(func() {
		delete(e.server.exchanges, e.Token)
		e.server.history, e.server.forgetful = nil, true
	})
}

func isMultipart(r *http.Request) bool {
	return strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/")
}

// readBody returns a request's JSON and its files, in the order of their parts.
func readBody(r *http.Request) (payload []byte, files []File, err error) {
	if !isMultipart(r) {
		payload, err = io.ReadAll(r.Body)
		return payload, nil, err
	}
	parts, err := r.MultipartReader()
	if err != nil {
		return nil, nil, err
	}
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // NextPart wraps io.EOF when a body is cut short
			return payload, files, nil
		}
		if err != nil {
			return nil, nil, err
		}
		data, err := io.ReadAll(part)
		switch {
		case err != nil:
			return nil, nil, err
		case part.FormName() == "payload_json":
			payload = data
		case part.FormName() == fmt.Sprintf("files[%d]", len(files)):
			files = append(files, File{Name: part.FileName(), Data: data})
		default:
			return nil, nil, fmt.Errorf("a part named %q", part.FormName())
		}
	}
}

// accept reads a call for an interaction, or rejects it and returns nil.
func (s *Server) accept(w http.ResponseWriter, r *http.Request) (e *Exchange, payload []byte, files []File) {
	s.mu.Lock()
	e, underLoad := s.exchanges[r.PathValue("token")], s.underLoad
	s.mu.Unlock()
	if e == nil || r.PathValue("id") != e.id && r.PathValue("app") != AppID || r.Header.Get("Authorization") != "" {
		s.reject(w, http.StatusNotFound, 10015, "a call with the wrong IDs, or with the bot's token: %s", r.Pattern)
		return nil, nil, nil
	}
	payload, files, err := readBody(r)
	if err == nil && !underLoad {
		err = checkSchema(r.Pattern, payload)
	}
	if err != nil {
		s.reject(w, http.StatusBadRequest, 50035, "%s: %v", r.Pattern, err)
		return nil, nil, nil
	}
	return e, payload, files
}

func (s *Server) serveCallback(w http.ResponseWriter, r *http.Request) {
	e, payload, files := s.accept(w, r)
	if e == nil {
		return
	}
	answer, err := e.readFirstAnswer(payload, files)
	s.change(func() {
		switch took := time.Since(e.sent); {
		case err != nil:
			s.reject(w, http.StatusBadRequest, 50035, "a bad first answer of type %d: %v", answer.kind, err)
		case e.first != 0 && (e.mayRepeat || s.underLoad):
			http.Error(w, `{"code":40060}`, http.StatusBadRequest)
		case e.first != 0:
			s.reject(w, http.StatusBadRequest, 40060, "a second first answer")
		case took > 3*time.Second && s.underLoad:
			http.Error(w, `{"code":10062}`, http.StatusNotFound)
		case took > 3*time.Second:
			s.reject(w, http.StatusNotFound, 10062, "a first answer after %v", took)
		default:
			e.first, e.took, e.private = answer.kind, took, answer.private
			e.form, e.choices = answer.form, answer.choices
			e.setReply(answer.message)
			w.WriteHeader(http.StatusNoContent)
		}
	})
}

type firstAnswer struct {
	kind    int
	private bool
	message *Message
	form    Form
	choices []Choice
}

func (e *Exchange) readFirstAnswer(payload []byte, files []File) (firstAnswer, error) {
	var wire struct {
		Type int
		Data struct {
			wireMessage
			Choices []Choice
		}
	}
	err := json.Unmarshal(payload, &wire)
	answer := firstAnswer{kind: wire.Type, private: wire.Data.Flags&ephemeral != 0 || e.onlyPrivate}
	switch {
	case e.kind == typing:
		if answer.choices = wire.Data.Choices; wire.Type != Suggestions || answer.choices == nil {
			err = errors.New("typing needs a list of choices")
		}
	case err != nil, wire.Type == Thinking, wire.Type == DeferredUpdate && e.message != "":
	case wire.Type == NewMessage, wire.Type == Update && e.message != "":
		answer.message, err = wire.Data.check(files, e.uploadLimit)
	case wire.Type == Modal && e.kind != formSubmit:
		answer.form, err = readForm(payload)
		answer.form.message = e.message
	default:
		err = errors.New("this interaction cannot have it")
	}
	return answer, err
}

func (s *Server) serveWebhook(w http.ResponseWriter, r *http.Request) {
	e, payload, files := s.accept(w, r)
	if e == nil {
		return
	}
	var wire wireMessage
	var m *Message
	err := json.Unmarshal(payload, &wire)
	if err == nil {
		m, err = wire.check(files, e.uploadLimit)
	}
	s.change(func() {
		switch {
		case err != nil:
			s.reject(w, http.StatusBadRequest, 50035, "%s: %v", r.Pattern, err)
			return
		case e.first == 0:
			http.Error(w, `{"code":10015}`, http.StatusNotFound)
			return
		case r.Method == http.MethodPatch:
			e.setReply(m)
		case e.first == Thinking && e.reply == nil:
			s.t.Error("discordtest: a follow-up would overwrite the placeholder")
		default:
			m.Private = m.Private || e.onlyPrivate
			s.keep(m)
			e.followUps = append(e.followUps, *m)
		}
		fmt.Fprint(w, `{"id":"1"}`)
	})
}
