package bot

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"
)

// pruneServers has the store drop the data of servers that removed the bot, at the
// start and then every hour. It asks for the list of servers, since no event tells
// of a removal in HTTP mode, or while the bot is stopped.
func (b *bot) pruneServers(ctx context.Context) {
	for {
		joined, err := b.joinedServers(ctx)
		if err == nil {
			err = b.Scores.Prune(ctx, joined, time.Now())
		}
		if err == nil {
			b.Log.Info("checked which servers have the bot", "servers", len(joined))
		} else if ctx.Err() == nil {
			b.Log.Warn("could not check which servers have the bot; the next check is in an hour",
				"error", b.redact(err.Error(), ""))
		}
		if sleep(ctx, time.Hour) != nil {
			return
		}
	}
}

// joinedServers returns every server that the bot is in, or an error: never a part.
func (b *bot) joinedServers(ctx context.Context) (map[string]bool, error) {
	const pageSize = 200
	path := fmt.Sprintf("/users/@me/guilds?limit=%d&after=", pageSize)
	joined := map[string]bool{}
	for after := "0"; ; {
		var page []struct{ ID string }
		err := b.api.botCalls.retry(ctx, time.Now().Add(time.Minute), transient, func() error {
			body, err := b.api.asBot(ctx, http.MethodGet, path+after, nil)
			if err != nil {
				return err
			}
			return json.Unmarshal(body, &page)
		})
		if err != nil {
			return nil, err
		}
		before := len(joined)
		for _, server := range page {
			joined[server.ID], after = true, server.ID
		}
		switch {
		case len(page) < pageSize:
			return joined, nil
		case len(joined) == before:
			return nil, errors.New("the list of servers repeats itself")
		}
	}
}
