package table

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/maze/mapfile/internal/text"
)

// A Field is a value of a JSON file beside the map.
type Field struct {
	Line  int
	Path  []string // the keys that lead to it
	Value string   // a list's values are joined by commas
}

var (
	jsonStart = regexp.MustCompile("\\A\\s*(?:```\\w*\\s*)?(\\[)|\\{\\s*\"")
	mapKey    = regexp.MustCompile(`(?i)^(?:|maze|grid|map|board|matrix|layout|rows|cells|tiles|data|labyrinth)$`)
)

// readJSON reads the first JSON value in the text. What is not valid JSON is left
// to readCode, which allows comments, trailing commas and single quotes.
func readJSON(source string, opts Options) (*Table, error) {
	if !strings.Contains(source, "[") && !strings.Contains(source, "{") {
		return nil, nil
	}
	at := jsonStart.FindStringSubmatchIndex(source[:min(len(source), 1<<14)])
	if at == nil {
		return nil, nil
	}
	start := max(at[0], at[2])
	p := &jsonParser{
		Decoder: json.NewDecoder(strings.NewReader(source[start:])), symbols: newSymbols(),
		source: source[start:], line: lineAt(source, start),
	}
	root, err := p.parse("", 0)
	if _, refused := errors.AsType[*phrase.Refusal](err); refused {
		return nil, err
	} else if err != nil {
		return nil, nil //nolint:nilerr // it is not JSON
	}
	t, err := p.table(root, opts)
	if t == nil || err != nil {
		return nil, err
	}
	around, err := linesAround(source, start, start+int(p.InputOffset()))
	return withLines(t, around), err
}

// table returns the map in a JSON value, or nil.
func (p *jsonParser) table(root *node, opts Options) (*Table, error) {
	maps := root.findMaps(nil)
	if named := slices.DeleteFunc(slices.Clone(maps), func(n *node) bool { return !mapKey.MatchString(n.key) }); len(named) > 0 {
		maps = named
	}
	if len(maps) == 0 {
		if p.objects > 8 {
			return nil, phrase.Refuse("The squares are objects with named fields, which cannot be told apart safely. " +
				"Write each as 0 (open) or 1 (wall).")
		}
		if root.isObject {
			return nil, phrase.Refuse(`The JSON holds no list of rows. Write the map as "grid": [[1,0,1], [1,0,1]].`)
		}
		return nil, nil
	}
	t, err := &Table{Rows: maps[0].rows(), Names: p.names}, error(nil)
	if t.Rows == nil {
		lines := maps[0].lines
		if t, err = findRows(lines, detectSeparator(lines), opts); t == nil || err != nil {
			return nil, err
		}
	}
	t.Fields = root.fields(maps[0], nil)
	if len(maps) > 1 {
		t.noteSeveral()
	}
	return t, p.checkNoDots(t.Rows)
}

// findMaps appends the values in n that could be a map.
func (n *node) findMaps(found []*node) []*node {
	// Rows of two are points, unless their key says otherwise.
	if rows := n.rows(); len(rows) > 0 && (rows[0].length() > 2 && len(rows) > 1 || mapKey.MatchString(n.key)) ||
		len(n.lines) > 1 && (mapKey.MatchString(n.key) || len(n.lines[0].Text) > 2 && !isProse(n.lines[0].Text)) {
		return append(found, n)
	}
	for _, child := range n.children {
		found = child.findMaps(found)
	}
	return found
}

// rows returns the rows of a list of lists. A row may be an object's only field.
func (n *node) rows() []Row {
	var rows []Row
	for _, child := range n.children {
		if child.isObject && len(child.children) == 1 {
			child = child.children[0]
		}
		if n.isObject || child.cells == nil || len(child.lines) > 2 && !hasWord(child.lines[0].Text) {
			return nil
		}
		rows = append(rows, Row{child.line, child.cells})
	}
	return rows
}

// fields returns the values in n, apart from the map and the other mazes of its list.
func (n *node) fields(theMap *node, path []string) []Field {
	if n == theMap {
		return nil
	}
	if n.children == nil {
		return []Field{{n.line, path, n.value}}
	}
	var fields []Field
	holder := slices.IndexFunc(n.children, func(child *node) bool { return child.holds(theMap) })
	for i, child := range n.children {
		switch {
		case n.isObject && (holder < 0 || i == holder || len(child.findMaps(nil)) == 0):
			fields = append(fields, child.fields(theMap, append(slices.Clip(path), child.key))...)
		case !n.isObject && (holder < 0 || i == holder):
			fields = append(fields, child.fields(theMap, path)...)
		}
	}
	return fields
}

func (n *node) holds(other *node) bool {
	return n == other || slices.ContainsFunc(n.children, func(child *node) bool { return child.holds(other) })
}

// stringLines returns the lines of a JSON string.
func stringLines(s string, number int) []text.Line {
	lines, _ := text.Lines(text.Normalize(s), number) // with too many, it is no map
	for i := range lines {
		lines[i].Number = number
	}
	return lines
}
