package commands

import "testing"

func TestHelp(t *testing.T) {
	for want, o := range map[string]Option{
		"":                {},
		"Size: 5 to 9":    {Description: "Size", Kind: Integer, Min: 5, Max: 9},
		"None":            {Description: "None", Choices: []string{}},
		"Paper: a4":       {Description: "Paper", Choices: []string{"a4"}},
		"Paper: a4, a5":   {Description: "Paper", Choices: []string{"a4", "a5"}},
		"Either a4 or a5": {Description: "Either a4 or a5", Choices: []string{"a4", "a5"}},
	} {
		if got := o.Help(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
