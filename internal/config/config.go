// Package config reads the settings from the environment and .env, and checks them.
package config

import (
	"bytes"
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Settings are what the bot needs to run. .env.example explains each.
type Settings struct {
	Token, GuildID, APIURL, Listen string
	PublicKey                      ed25519.PublicKey // set only in HTTP mode
}

// A Source gives the value of a setting, without stray quotes and spaces.
type Source func(name string) string

// Open returns a source that asks getenv first and then a .env file, which need
// not exist.
func Open(getenv func(string) string, path string) (Source, error) {
	file, err := readFile(path)
	return func(name string) string { return cmp.Or(tidy(getenv(name)), tidy(file[name])) }, err
}

func tidy(value string) string { return strings.Trim(value, " \t\r\n\"'`“”‘’\u00a0\ufeff") }

var assignment = regexp.MustCompile(`^\s*(?:export\s+)?(\w+)\s*=(.*)$`)

// readFile parses each line alone. One stray quote then spoils no other setting,
// and godotenv's errors, which quote the text and so the token, go unseen.
func readFile(path string) (map[string]string, error) {
	const limit = 64 << 10
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(f, unicode.BOMOverride(unicode.UTF8.NewDecoder())), limit+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, fmt.Errorf("%s is over the limit of 64 KiB. Start again from .env.example", path)
	}
	data = bytes.ReplaceAll(data, []byte{0}, nil) // UTF-16 with no BOM
	values := map[string]string{}
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), "\n") {
		parsed, err := godotenv.Unmarshal(line)
		if m := assignment.FindStringSubmatch(line); err != nil && m != nil {
			parsed, err = map[string]string{m[1]: m[2]}, nil
		}
		if _, nameless := parsed[""]; err != nil || nameless {
			return nil, fmt.Errorf("line %d of %s is not NAME=value. Write it as in .env.example, or put # before it", i+1, path)
		}
		for name, value := range parsed {
			values[name] = value
		}
	}
	return values, nil
}

const noToken = `DISCORD_TOKEN is not set, and the Discord bot needs it.
Get one at https://discord.com/developers/applications: make an application, open its
Bot page and press Reset Token. Put DISCORD_TOKEN=... in the environment, or in a file
named .env in this folder.
These work without a token: mazebot maze, mazebot solve FILE, mazebot play, mazebot help`

var (
	botPrefix = regexp.MustCompile(`^(?i:bot)\s+`)
	tokenForm = regexp.MustCompile(`^[!-~]+$`)
	snowflake = regexp.MustCompile(`^\d{1,20}$`)
)

// Settings checks every setting of the bot. No error repeats a value, since a
// token may have been put in the wrong place.
func (get Source) Settings() (Settings, error) {
	s := Settings{
		Token:   tidy(botPrefix.ReplaceAllString(get("DISCORD_TOKEN"), "")),
		GuildID: get("DISCORD_GUILD_ID"),
		APIURL:  get("DISCORD_API_URL"),
	}
	switch {
	case s.Token == "":
		return Settings{}, errors.New(noToken)
	case !tokenForm.MatchString(s.Token):
		return Settings{}, errors.New("DISCORD_TOKEN has a space or another character that no token has. Copy it again from the application's Bot page")
	case s.GuildID != "" && !snowflake.MatchString(s.GuildID):
		return Settings{}, errors.New("DISCORD_GUILD_ID must be a server's ID, which is all digits. Turn on Developer Mode in Discord, right-click the server and pick Copy Server ID")
	case s.APIURL != "" && !isWebAddress(s.APIURL):
		return Settings{}, errors.New("DISCORD_API_URL must be an address such as https://discord.com/api. Leave it out unless you use a proxy")
	}
	var err error
	if s.Listen, err = get.Listen(); err != nil {
		return Settings{}, err
	}
	switch strings.ToLower(get("MAZEBOT_MODE")) {
	case "", "gateway":
		return s, nil
	case "http":
	default:
		return Settings{}, errors.New("MAZEBOT_MODE must be gateway or http")
	}
	if s.PublicKey, err = hex.DecodeString(get("DISCORD_PUBLIC_KEY")); err != nil || len(s.PublicKey) != ed25519.PublicKeySize {
		return Settings{}, errors.New("MAZEBOT_MODE=http needs DISCORD_PUBLIC_KEY: the 64 hex digits on the application's General Information page")
	}
	if s.Listen == "" {
		return Settings{}, errors.New("MAZEBOT_MODE=http needs MAZEBOT_LISTEN, such as 0.0.0.0:8080")
	}
	return s, nil
}

func isWebAddress(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" && u.RawQuery == ""
}

// Listen returns MAZEBOT_LISTEN, which may be empty.
func (get Source) Listen() (string, error) {
	address := get("MAZEBOT_LISTEN")
	if address == "" {
		return "", nil
	}
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return "", errors.New("MAZEBOT_LISTEN must be host:port, such as 127.0.0.1:8080")
	}
	return address, nil
}
