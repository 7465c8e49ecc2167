package discordtest

import (
	"bytes"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Member uses the bot.
type Member struct {
	*Server
	ID          string
	InDM        bool
	UploadLimit int
}

// Member returns the nth member of the fake's server.
func (s *Server) Member(n int) Member {
	return Member{Server: s, ID: fmt.Sprint(300000000000000000 + int64(n)), UploadLimit: 10 << 20}
}

// Use runs a slash command, typed as "maze size:21". It takes the types of the
// options from what the bot registered, and a file for one that needs it.
func (m Member) Use(typed string, file ...Attachment) *Exchange {
	m.t.Helper()
	const text, upload = 3, 11
	words := strings.Fields(typed)
	command := m.registered(words[0])
	var options []string
	resolved := "{}"
	for _, o := range command.Options {
		i := slices.IndexFunc(words, func(w string) bool { return strings.HasPrefix(w, o.Name+":") })
		var value string
		switch {
		case o.Type == upload:
			value, resolved = `"42"`, `{"attachments":{"42":`+JSON(file[0])+`}}`
		case i < 0:
			continue
		case o.Type == text:
			value = JSON(words[i][len(o.Name)+1:])
		default:
			value = words[i][len(o.Name)+1:]
		}
		options = append(options, fmt.Sprintf(`{"name":%q,"type":%d,"value":%s}`, o.Name, o.Type, value))
	}
	if len(options) != len(words)-1+len(file) {
		m.t.Fatalf("discordtest: %q has an option that is not registered", typed)
	}
	return m.interact(2, fmt.Sprintf(`"data":{"type":1,"name":%q,"options":[%s],"resolved":%s}`, command.Name, strings.Join(options, ","), resolved))
}

// UseOn runs a message command on a message, given as Discord's JSON.
func (m Member) UseOn(name, message string) *Exchange {
	m.t.Helper()
	return m.interact(2, fmt.Sprintf(`"data":{"type":3,"name":%q,"target_id":"7","resolved":{"messages":{"7":%s}}}`, m.registered(name).Name, message))
}

// Press presses the button of a message that has a label or an emoji.
func (m Member) Press(on Message, face string) *Exchange {
	m.t.Helper()
	b, ok := on.Button(face)
	if !ok || b.Disabled {
		m.t.Fatalf("discordtest: no button %s to press on %q", face, on.Content)
	}
	return m.PressID(b.ID)
}

// PressID presses a button of any ID, on a message with a component that is too
// new for discordgo.
func (m Member) PressID(id string) *Exchange {
	m.t.Helper()
	return m.interact(3, `"message":{"id":"7","components":[{"type":17,"components":[]}]},"data":{"component_type":2,"custom_id":`+JSON(id)+`}`)
}

// JSON encodes a part of a message for UseOn.
func JSON[T string | Attachment](v T) string {
	data, _ := json.Marshal(v) // neither type can fail
	return string(data)
}

func (s *Server) registered(name string) (found Command) {
	s.t.Helper()
	s.await("the command "+name, func() bool {
		for _, commands := range s.commands {
			if i := slices.IndexFunc(commands, func(c Command) bool { return c.Name == name }); i >= 0 {
				found = commands[i]
			}
		}
		return found.Name != ""
	})
	return found
}

func (m Member) interact(kind int, fields string) *Exchange {
	m.t.Helper()
	who := fmt.Sprintf(`"guild_id":"400","member":{"user":{"id":%q}}`, m.ID)
	if m.InDM {
		who = fmt.Sprintf(`"user":{"id":%q}`, m.ID)
	}
	e := &Exchange{server: m.Server, onButton: kind == 3, uploadLimit: m.UploadLimit, sent: time.Now()}
	var body, endpoint string
	m.change(func() {
		e.id = m.nextID()
		e.Token = "interaction-token-" + e.id + strings.Repeat("x", 170)
		m.exchanges[e.Token] = e
		body = fmt.Sprintf(`{"id":%q,"application_id":%q,"type":%d,"token":%q,"version":1,"attachment_size_limit":%d,%s,%s}`,
			e.id, AppID, kind, e.Token, m.UploadLimit, who, fields)
		if endpoint = m.endpoint; endpoint == "" {
			m.dispatch("INTERACTION_CREATE", body)
		}
	})
	if endpoint != "" {
		resp, err := m.http.Client().Do(m.Signed(endpoint, body, time.Now()))
		if err != nil {
			m.t.Fatalf("discordtest: %v", err)
		}
		defer resp.Body.Close()
		if resp.StatusCode != http.StatusAccepted {
			m.t.Errorf("discordtest: the endpoint answered %s", resp.Status)
		}
	}
	return e
}

// SetEndpoint sends later interactions to a URL instead of the gateway.
func (s *Server) SetEndpoint(url string) { s.change(func() { s.endpoint = url }) }

// Signed returns a request as Discord signs one for an endpoint.
func (s *Server) Signed(url, body string, at time.Time) *http.Request {
	req, err := http.NewRequestWithContext(s.t.Context(), http.MethodPost, url, bytes.NewReader([]byte(body)))
	if err != nil {
		s.t.Fatal(err)
	}
	timestamp := strconv.FormatInt(at.Unix(), 10)
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("X-Signature-Timestamp", timestamp)
	req.Header.Set("X-Signature-Ed25519", hex.EncodeToString(ed25519.Sign(s.key, []byte(timestamp+body))))
	return req
}
