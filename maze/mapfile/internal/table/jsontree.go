package table

import (
	"encoding/json"
	"regexp"
	"strings"
	"unicode/utf8"

	"mazebot/internal/phrase"
	"mazebot/maze/mapfile/internal/draft"
	"mazebot/maze/mapfile/internal/text"
)

// A node is a JSON value. A list of plain values is one node, so that a large map
// takes two bytes a square.
type node struct {
	key      string // of the nearest field that holds it
	line     int
	isObject bool
	children []*node     // of an object, or of a list of lists or objects
	cells    []Symbol    // of a list of plain values
	lines    []text.Line // of a string, or of a list of strings that are not single squares
	value    string      // a plain value, or the first few of a list
}

// A jsonParser builds nodes, which know their lines and keep their order.
type jsonParser struct {
	*json.Decoder
	*symbols
	source        string
	line, counted int // the line on which the offset counted lies
	nodes         int
	objects       int
	values        []json.RawMessage // reused for each list
}

const maxNodes = 200_000

// routeKey matches the fields that hold an answer, which may be larger than the map.
var routeKey = regexp.MustCompile(`(?i)^(?:route|solution|solved|visited|moves|(?:shortest|solution)_?path)$`)

// peek returns the text from the next value on.
func (p *jsonParser) peek() string {
	rest := strings.TrimLeft(p.source[p.InputOffset():], " \t\n,:")
	offset := len(p.source) - len(rest)
	p.line, p.counted = p.line+strings.Count(p.source[p.counted:offset], "\n"), offset
	return rest
}

func (p *jsonParser) parse(key string, depth int) (*node, error) {
	rest := p.peek()
	n := &node{key: key, line: p.line, isObject: strings.HasPrefix(rest, "{")}
	inner, isList := strings.CutPrefix(rest, "[")
	inner = strings.TrimLeft(inner, " \t\n")
	switch p.nodes++; {
	case depth == maxDepth:
		return nil, tooDeep(p.line)
	case p.nodes > maxNodes:
		return nil, phrase.Refuse("The JSON is over the limit of 200,000 objects, lists and fields. Send just the rows and the ends.")
	case routeKey.MatchString(key):
		return n, p.Decode(new(json.RawMessage))
	case n.isObject, isList && (strings.HasPrefix(inner, "[") || strings.HasPrefix(inner, "{")):
		return n, p.parseChildren(n, depth)
	case isList:
		return n, p.parseList(n)
	}
	var raw json.RawMessage
	err := p.Decode(&raw)
	n.value = unquote(raw)
	n.lines = stringLines(n.value, n.line)
	return n, err
}

func (p *jsonParser) parseChildren(n *node, depth int) error {
	if _, err := p.Token(); err != nil {
		return err
	}
	if n.isObject {
		p.objects++
	}
	for p.More() {
		key := n.key
		if n.isObject {
			token, err := p.Token()
			if err != nil {
				return err
			}
			key, _ = token.(string)
		}
		child, err := p.parse(key, depth+1)
		if err != nil {
			return err
		}
		n.children = append(n.children, child)
	}
	_, err := p.Token()
	return err
}

func (p *jsonParser) parseList(n *node) error {
	list, _, _ := strings.Cut(p.peek(), "]")
	if strings.Count(list, ",") > maxCells { // too long for a row, and costly to take apart
		n.cells = make([]Symbol, draft.MaxSide+1)
		return p.Decode(new(json.RawMessage))
	}
	if err := p.Decode(&p.values); err != nil {
		return err
	}
	n.cells = make([]Symbol, len(p.values))
	isRows := false
	var first []string
	for i, raw := range p.values {
		if len(raw) == 1 && i >= 4 {
			n.cells[i] = Symbol(raw[0])
			continue
		}
		value := unquote(raw)
		n.cells[i] = p.of(value)
		isRows = isRows || raw[0] == '"' && utf8.RuneCountInString(canonical(value)) > 2
		if i < 4 {
			first = append(first, value)
		}
	}
	n.value = strings.Join(first, ", ")
	if isRows {
		step := min(strings.Count(list, "\n"), 1) // a row on each line, or all on one
		start := n.line + strings.Count(list[:max(strings.Index(list, `"`), 0)], "\n")
		for i, raw := range p.values {
			n.lines = append(n.lines, text.Line{Number: start + i*step, Text: text.Normalize(unquote(raw))})
		}
	}
	return nil
}

// unquote returns the text of a string, and any other value as it is written.
func unquote(raw json.RawMessage) string {
	if len(raw) < 2 || raw[0] != '"' {
		return string(raw)
	}
	s := string(raw[1 : len(raw)-1])
	if strings.Contains(s, `\`) {
		_ = json.Unmarshal(raw, &s) // the decoder has checked it
	}
	return s
}
