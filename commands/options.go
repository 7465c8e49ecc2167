package commands

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazebot/internal/quote"
)

// An Option is one input of a command.
type Option struct {
	Name        string
	Description string
	Kind        Kind
	Required    bool
	Min, Max    int64    // of an Integer; Max is also the longest Text
	Choices     []string // if any, the only values of a Text
}

// A Kind is the type of an option's value.
type Kind int

// The kinds.
const (
	Text Kind = iota
	Integer
	Switch
	Upload // its file is in Request.Attachments
)

// values are checked options by name, each in its one canonical spelling.
type values map[string]string

func (v values) text(name, fallback string) string {
	if value, ok := v[name]; ok {
		return value
	}
	return fallback
}

func (v values) integer(name string, fallback int64) int64 {
	if n, err := strconv.ParseInt(v[name], 10, 64); err == nil {
		return n
	}
	return fallback
}

func (v values) on(name string) bool { return v[name] == "true" }

func (c Command) check(given map[string]string) (values, error) {
	checked := values{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		i := slices.IndexFunc(c.Options, func(o Option) bool { return o.Name == name })
		if i < 0 {
			return nil, refuse("`/%s` has no option %s. See `/help`.", c.Name, quote.Code(name))
		}
		value, err := c.Options[i].check(given[name])
		if err != nil {
			return nil, err
		}
		checked[name] = value
	}
	return checked, nil
}

func (o Option) check(value string) (string, error) {
	plain := strings.ToLower(strings.TrimSpace(value))
	switch {
	case o.Kind == Integer:
		n, err := strconv.ParseInt(plain, 10, 64)
		if err != nil || n < o.Min || n > o.Max {
			return "", refuse("`%s` must be a whole number from %d to %d, not %s.", o.Name, o.Min, o.Max, quote.Code(value))
		}
		return strconv.FormatInt(n, 10), nil
	case o.Kind == Switch:
		on, err := strconv.ParseBool(plain)
		if err != nil {
			return "", refuse("`%s` must be true or false, not %s.", o.Name, quote.Code(value))
		}
		return strconv.FormatBool(on), nil
	case o.Choices != nil:
		if !slices.Contains(o.Choices, plain) {
			return "", refuse("`%s` must be one of %s, not %s.", o.Name, strings.Join(o.Choices, ", "), quote.Code(value))
		}
		return plain, nil
	case o.Kind == Text && int64(utf8.RuneCountInString(value)) > o.Max:
		return "", refuse("`%s` is over the limit of %d characters. Shorten it.", o.Name, o.Max)
	}
	return value, nil
}
