package commands

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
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
	Narrowed    bool     // other options narrow that range, so the command checks it again and knows better what to say
	Choices     []string // if any, the only values of a Text
	Flag        bool     // a terminal takes this Upload by a flag, and not as an argument

	// Suggest, if set, proposes values for a Text while it is typed, best first. Any other is valid too.
	Suggest func(ctx context.Context, req Request, typed string) ([]Item, error)
}

// Help returns the option's description, followed by its range, or by its
// choices unless the description lists them.
func (o Option) Help() string {
	switch {
	case o.Kind == Integer:
		return fmt.Sprintf("%s: %d to %d", o.Description, o.Min, o.Max)
	case len(o.Choices) == 1 || len(o.Choices) > 1 && !strings.Contains(o.Description, o.Choices[1]):
		return o.Description + ": " + strings.Join(o.Choices, ", ")
	}
	return o.Description
}

// A Kind is the type of an option's value.
type Kind int

// The kinds.
const (
	Text Kind = iota
	Integer
	Switch
	Upload  // its file is in Request.Attachments
	Channel // the ID of a channel that takes messages, or of a thread
	Role    // the ID of a role
)

// Choices turns a list of named values into an option's choices.
func Choices[T comparable](all []T) []string {
	var names []string
	for _, value := range all {
		names = append(names, fmt.Sprint(value))
	}
	return names
}

// Chosen returns the value that Choices calls name, or the fallback if there is none.
func Chosen[T comparable](all []T, name string, fallback T) T {
	if i := slices.Index(Choices(all), name); i >= 0 {
		return all[i]
	}
	return fallback
}

// CheckOptions returns the values given for a command's options, or refuses one that is
// unknown or out of range.
func CheckOptions(command string, options []Option, given map[string]string) (Values, error) {
	return checkOptions(command, options, given, false)
}

// checkOptions, if lenient, leaves a Narrowed option for its command to refuse. A chat has no need of that, since
// Discord sends no value that is out of range.
func checkOptions(command string, options []Option, given map[string]string, lenient bool) (Values, error) {
	checked := Values{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		i := slices.IndexFunc(options, func(o Option) bool { return o.Name == name })
		if i < 0 {
			return nil, phrase.Refuse("%s has no option %s. See %s.", phrase.Command(command),
				phrase.Quote(name), seeHelp)
		}
		value, err := options[i].check(given[name])
		if err != nil && (!lenient || !options[i].Narrowed) {
			return nil, err
		}
		checked[name] = cmp.Or(value, given[name])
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

// ParseOptions reads options as they are typed after a command: "size:21 fog:true".
func ParseOptions(text string) map[string]string {
	options := map[string]string{}
	for field := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(field, ":")
		options[name] = value
	}
	return options
}

// checkBoxes refuses a form with a text that fills its box. A phone cuts a longer paste
// without a warning, and the rows that are left would pass for the whole.
func checkBoxes(fields map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if fillsBox(fields[name]) {
			return phrase.Refuse("The box for %s is full at 4,000 characters, so your paste may have been cut off. "+
				"Save it as a file, and attach that to the command.", phrase.Quote(name))
		}
	}
	return nil
}

// fillsBox reports whether a text is as long as a box allows. Clients count UTF-16 units,
// in which most emoji are two, and Discord's API counts code points.
func fillsBox(text string) bool {
	const (
		limit = 4000
		slack = 4 // the cut spares half an emoji, and spaces and a line break before it may be trimmed
	)
	units := len(utf16.Encode([]rune(text)))
	return limit-slack <= units && units <= limit || limit-slack <= utf8.RuneCountInString(text)
}
