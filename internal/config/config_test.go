package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const token = "MTIz.secret_part-1"

func load(t *testing.T, dotenv string, env map[string]string) (Settings, error) {
	path := filepath.Join(t.TempDir(), ".env")
	if dotenv != "" {
		if err := os.WriteFile(path, []byte(dotenv), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	source, err := Open(func(name string) string { return env[name] }, path)
	if err != nil {
		return Settings{}, err
	}
	return source.Settings()
}

func TestTokenAsPeopleSaveIt(t *testing.T) {
	plain := "# my bot\r\nDISCORD_TOKEN=" + token + "\r\n"
	wide := func(order unicode.Endianness, bom unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, bom).NewEncoder().String(plain)
		return text
	}
	for _, dotenv := range []string{
		plain, "\ufeffDISCORD_TOKEN=" + token,
		wide(unicode.LittleEndian, unicode.UseBOM), wide(unicode.BigEndian, unicode.UseBOM), wide(unicode.LittleEndian, unicode.IgnoreBOM),
		`export DISCORD_TOKEN = " Bot ` + token + ` " # mine`, `DISCORD_TOKEN="` + token + "\nDISCORD_GUILD_ID=", "DISCORD_TOKEN=“" + token + "”",
		`DISCORD_TOKEN=Bot "` + token + `"`,
	} {
		if s, err := load(t, dotenv, nil); err != nil || s.Token != token {
			t.Errorf("%q: token %q, error %v", dotenv, s.Token, err)
		}
	}
}

func TestTheEnvironmentComesFirst(t *testing.T) {
	s, err := load(t, "DISCORD_TOKEN=old\nDISCORD_GUILD_ID=12", map[string]string{"DISCORD_TOKEN": "'" + token + "'\n", "DISCORD_GUILD_ID": ""})
	if err != nil || s.Token != token || s.GuildID != "12" || s.PublicKey != nil {
		t.Errorf("%+v, %v", s, err)
	}
}

func TestBadSettingsAreNamedButNotRepeated(t *testing.T) {
	const good = "DISCORD_TOKEN=" + token + "\n"
	key := "DISCORD_PUBLIC_KEY=" + strings.Repeat("ab", 32)
	for dotenv, want := range map[string]string{
		"":                                 "mazebot maze",
		"\n" + token:                       "line 2",
		"DISCORD_TOKEN=secret part":        "DISCORD_TOKEN",
		good + "DISCORD_GUILD_ID=" + token: "DISCORD_GUILD_ID",
		good + "DISCORD_API_URL=" + token:  "DISCORD_API_URL",
		good + "MAZEBOT_LISTEN=8080":       "MAZEBOT_LISTEN",
		good + "MAZEBOT_MODE=both":         "MAZEBOT_MODE",
		good + "MAZEBOT_MODE=http\n" + key: "MAZEBOT_LISTEN",
		good + "MAZEBOT_MODE=http\nMAZEBOT_LISTEN=:80\n" + key + "ab": "DISCORD_PUBLIC_KEY",
	} {
		if _, err := load(t, dotenv, nil); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: error %v, want %q", dotenv, err, want)
		}
	}
}

func TestTheExampleNeedsOnlyAToken(t *testing.T) {
	example, err := os.ReadFile("../../.env.example")
	if err != nil {
		t.Fatal(err)
	}
	s, err := load(t, strings.Replace(string(example), "DISCORD_TOKEN=", "DISCORD_TOKEN="+token, 1), nil)
	if err != nil || s.Token != token || s.GuildID+s.APIURL+s.Listen != "" {
		t.Errorf("%+v, %v", s, err)
	}
}
