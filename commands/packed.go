package commands

import "strings"

// An idLayout says how the ID of a button or a form keeps a command's options: a prefix
// and then their values in a fixed order, as in "2:ma,21,21,,prim,30". With their names
// they would not fit Discord's 100 characters.
//
// Posted buttons depend on the layout, so a change to it needs new prefixes.
type idLayout struct {
	options   []string
	separator string // only the last value may contain it
}

var (
	mazeIDs = idLayout{separator: ",", options: []string{
		"width", "height", "seed", "algorithm", "loops", "ends", "format", "style", "solution", "fog", "count", "paper",
	}}
	solveIDs = idLayout{separator: ";", options: []string{
		"method", "format", "style", "paper", "diagonal", "order", "start", "goal", "wall",
	}}
)

func (l idLayout) pack(prefix string, v values) string {
	fields := make([]string, len(l.options))
	for i, name := range l.options {
		fields[i] = v[name]
	}
	return prefix + strings.Join(fields, l.separator)
}

// unpack is the reverse of pack. It checks the options as if they had been typed after a command.
func (l idLayout) unpack(prefix string, command Command, req Request) (call, error) {
	fields := strings.SplitN(strings.TrimPrefix(req.Button, prefix), l.separator, len(l.options))
	given := map[string]string{}
	for i, value := range fields {
		if value != "" {
			given[l.options[i]] = value
		}
	}
	v, err := command.check(given)
	if err != nil || len(fields) != len(l.options) {
		return call{}, errUnusable
	}
	return call{req, v}, nil
}
