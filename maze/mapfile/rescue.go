package mapfile

import "strings"

// rescue cuts words off a row that shares its line with them, as the first and
// last do in chat, if just a row's width is left. It tries only a few lines.
func (s *sorter) rescue(i int) bool {
	const lines, reach = 20, 300
	if s.rescues++; s.rescues > lines {
		return false
	}
	w := &s.rows[i]
	for at := range len(w.text) {
		if !strings.ContainsRune(" :={[\"'", rune(w.text[at])) {
			continue
		}
		head, tail := w.text[:at], w.text[at+1:]
		if len(head) <= reach && s.cut(w, tail, head, lastField(head)) || len(tail) <= reach && s.cut(w, head, tail, firstField(tail)) {
			s.rescued = append(s.rescued, w.number)
			return true
		}
	}
	return false
}

// cut makes a row of keep, unless the nearest field of what goes may be a square.
func (s *sorter) cut(w *row, keep, drop, nearest string) bool {
	if s.likeness(s.style.split(nil, nearest, s.symbols)).foreign == 0 || !strings.ContainsFunc(drop, isLetter) {
		return false
	}
	kept := row{line: line{w.number, keep}, squares: s.style.split(nil, strings.TrimSpace(keep), s.symbols)}
	if like := s.likeness(kept.squares); kept.width() != s.width || like.foreign > 2 || like.known <= like.foreign {
		return false
	}
	*w = kept
	return true
}

func firstField(text string) string {
	field, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	return field
}

func lastField(text string) string {
	text = strings.TrimSpace(text)
	return text[strings.LastIndexByte(text, ' ')+1:]
}
