package commands

import (
	"context"
	"strings"
)

// An IDLayout says how the ID of a button or a form keeps a command's options: a prefix
// and then their values in a fixed order, as in "2:ma,21,21,,prim,30". With their names
// they would not fit Discord's 100 characters.
//
// Posted buttons depend on the layout, so a change to it needs new prefixes.
type IDLayout struct {
	Names     []string // of the options
	Separator string   // only the last value may contain it
}

// Pack returns the ID that holds some values.
func (l IDLayout) Pack(prefix string, v Values) string {
	fields := make([]string, len(l.Names))
	for i, name := range l.Names {
		fields[i] = v[name]
	}
	return prefix + strings.Join(fields, l.Separator)
}

// Buttons makes each of some kinds of button run as if the values in its ID had been typed for a command's options.
func (l IDLayout) Buttons(options []Option, kinds ...ButtonKind) []ButtonKind {
	for i, kind := range kinds {
		kinds[i].Run = func(ctx context.Context, c Call) (_ *Reply, err error) {
			fields := strings.SplitN(strings.TrimPrefix(c.CustomID, kind.Prefix), l.Separator, len(l.Names))
			given := map[string]string{}
			for i, value := range fields {
				if value != "" {
					given[l.Names[i]] = value
				}
			}
			if c.Values, err = CheckOptions("", options, given); err != nil || len(fields) != len(l.Names) {
				return nil, ErrBadButton
			}
			return kind.Run(ctx, c)
		}
	}
	return kinds
}
