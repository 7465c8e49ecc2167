package commands

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"mazebot/internal/phrase"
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
	Upload  // its file is in Request.Attachments
	Channel // the ID of a channel that takes messages
)

// choices turns a list of named values into an option's choices.
func choices[T comparable](all []T) []string {
	var names []string
	for _, value := range all {
		names = append(names, fmt.Sprint(value))
	}
	return names
}

// chosen is the reverse of choices, for a checked option that may not have been given.
func chosen[T comparable](all []T, name string, fallback T) T {
	if i := slices.Index(choices(all), name); i >= 0 {
		return all[i]
	}
	return fallback
}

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

// with returns a copy of v with some values changed.
func (v values) with(changes values) values {
	changed := maps.Clone(v)
	maps.Copy(changed, changes)
	return changed
}

func (c Command) check(given map[string]string) (values, error) {
	checked := values{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		i := slices.IndexFunc(c.Options, func(o Option) bool { return o.Name == name })
		if i < 0 {
			return nil, phrase.Refuse("%s has no option %s. See %s.", phrase.Command(c.Name), phrase.Quote(name),
				seeHelp)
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
	name, given := phrase.Option(o.Name), phrase.Quote(value)
	switch {
	case o.Kind == Integer:
		n, err := strconv.ParseInt(plain, 10, 64)
		if err != nil || n < o.Min || n > o.Max {
			return "", phrase.Refuse("%s must be a whole number from %d to %d, not %s.", name, o.Min, o.Max, given)
		}
		return strconv.FormatInt(n, 10), nil
	case o.Kind == Switch:
		on, err := strconv.ParseBool(plain)
		if err != nil {
			return "", phrase.Refuse("%s must be true or false, not %s.", name, given)
		}
		return strconv.FormatBool(on), nil
	case o.Choices != nil:
		plain = strings.Replace(plain, "center", "centre", 1)
		if !slices.Contains(o.Choices, plain) {
			return "", phrase.Refuse("%s must be one of %s, not %s.", name, strings.Join(o.Choices, ", "), given)
		}
		return plain, nil
	case o.Kind == Text && int64(utf8.RuneCountInString(value)) > o.Max:
		return "", phrase.Refuse("%s is over the limit of %d characters. Shorten it.", name, o.Max)
	}
	return value, nil
}

// parseOptions reads options as they are typed after a command: "size:21 fog:true".
func parseOptions(text string) map[string]string {
	options := map[string]string{}
	for field := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(field, ":")
		options[name] = value
	}
	return options
}
