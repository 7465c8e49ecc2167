package bot_test

import (
	"context"
	"log"
	"math/rand/v2"
	"os"
	"time"

	"mazebot/bot"
	"mazebot/commands"
)

func ExampleRun() {
	handler := commands.NewHandler(time.Now, rand.Uint32)
	if err := bot.Run(context.Background(), bot.Config{Token: os.Getenv("DISCORD_TOKEN")}, handler.Handle); err != nil {
		log.Fatal(err)
	}
}
