package discordtest

import (
	"io"
	"net/http"
	"strings"
)

// An Attachment is a file on the CDN.
type Attachment struct {
	Filename string `json:"filename"`
	Title    string `json:"title,omitempty"` // the original name, without its extension
	Size     int    `json:"size"`
	URL      string `json:"url"`
	Flags    int    `json:"flags,omitempty"`
}

// Attach puts a file on the CDN.
func (s *Server) Attach(name string, data []byte) Attachment {
	return s.AttachFunc(name, len(data), func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(data) })
}

// AttachStalled puts a file on the CDN of which only so many bytes ever come.
func (s *Server) AttachStalled(size, sent int) Attachment {
	return s.AttachFunc("stalled.txt", size, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, strings.Repeat("0", sent))
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
}

// AttachFunc puts a file of a stated size on the CDN, to be served by a handler.
func (s *Server) AttachFunc(name string, size int, h http.HandlerFunc) Attachment {
	var id string
	s.change(func() {
		id = s.nextID()
		s.files[id] = h
	})
	return Attachment{Filename: name, Size: size, URL: s.url + "/attachments/" + id + "/file?hm=signed"}
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	h := s.files[r.PathValue("id")]
	s.mu.Unlock()
	if h == nil || r.Header.Get("Authorization") != "" || r.URL.Query().Get("hm") != "signed" {
		s.reject(w, http.StatusNotFound, 0, "a download of an unknown file, with a token, or without its query")
		return
	}
	h(w, r)
}
