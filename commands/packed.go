package commands

import (
	"strings"
)

// packedOptions are the options of /solve that the ID of its form or button keeps, in
// order, with semicolons between their values. Posted buttons have this layout, so a
// change needs new prefixes. The wall is last, because it may be a semicolon.
var packedOptions = []string{"method", "format", "style", "paper", "diagonal", "order", "start", "goal", "wall"}

// packID returns a prefix followed by the values of the options.
func packID(prefix string, v values) string {
	var fields []string
	for _, name := range packedOptions {
		fields = append(fields, v[name])
	}
	return prefix + strings.Join(fields, ";")
}

// unpackID is the reverse of packID. It checks the options as if they had been typed.
func unpackID(prefix string, req Request) (call, error) {
	fields := strings.SplitN(strings.TrimPrefix(req.Button, prefix), ";", len(packedOptions))
	given := map[string]string{}
	for i, value := range fields {
		if value != "" {
			given[packedOptions[i]] = value
		}
	}
	v, err := solveCommand().check(given)
	if err != nil || len(fields) != len(packedOptions) {
		return call{}, errUnusable
	}
	return call{req, v}, nil
}
