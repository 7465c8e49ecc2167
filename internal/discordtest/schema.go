package discordtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"mazebot/internal/mazetest"
)

// schemas are Discord's own for each route's body. There are none without the
// outside test data.
var schemas = sync.OnceValues(func() (map[string]*jsonschema.Schema, error) {
	file := mazetest.Data("discord/openapi.json")
	if file == "" {
		return map[string]*jsonschema.Schema{}, nil
	}
	compiler, all := jsonschema.NewCompiler(), map[string]*jsonschema.Schema{}
	for route, path := range map[string]string{
		RouteRegister: "/applications/{application_id}/commands",
		RouteGuild:    "/applications/{application_id}/guilds/{guild_id}/commands",
		RouteCallback: "/interactions/{interaction_id}/{interaction_token}/callback",
		RouteEdit:     "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
		RouteFollowUp: "/webhooks/{webhook_id}/{webhook_token}",
	} {
		method, _, _ := strings.Cut(strings.ToLower(route), " ")
		pointer := "/paths/" + url.PathEscape(strings.ReplaceAll(path, "/", "~1")) + "/" + method + "/requestBody/content/application~1json/schema"
		var err error
		if all[route], err = compiler.Compile(file + "#" + pointer); err != nil {
			return nil, err
		}
	}
	return all, nil
})

func checkSchema(route string, body []byte) error {
	all, err := schemas()
	if err != nil || all[route] == nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	return all[route].Validate(value)
}

var slashName = regexp.MustCompile(`^[a-z0-9_-]{1,32}$`)

// checkCommands holds the rules that are in Discord's documents but not its schema.
func checkCommands(body []byte) error {
	type named struct {
		Name, Description string
		Type              int
		Required          bool
		Options           []named
	}
	var commands []named
	if err := json.Unmarshal(body, &commands); err != nil {
		return err
	}
	for _, c := range commands {
		if c.Type == 3 {
			if c.Description != "" || len(c.Options) > 0 {
				return fmt.Errorf("the message command %q has a description or options", c.Name)
			}
			continue
		}
		for i, n := range append(c.Options, c) {
			length := utf8.RuneCountInString(n.Description)
			if !slashName.MatchString(n.Name) || length < 1 || length > 100 || n.Required && i > 0 && !c.Options[i-1].Required {
				return fmt.Errorf("%q of /%s has a bad name, description or place", n.Name, c.Name)
			}
		}
	}
	return nil
}
