package bot

import (
	"context"
	"log/slog"
	"time"

	"mazebot/bot/internal/backoff"
	"mazebot/bot/internal/rest"
	"mazebot/internal/scores"
)

// pruneHourly has the store drop the data of closed dates and of servers that removed
// the bot, at the start and then on the hour. It polls the list of servers, because no
// event reports a removal in HTTP mode or while the bot is stopped.
func pruneHourly(ctx context.Context, api *rest.Session, store *scores.Store, log *slog.Logger) {
	for {
		_ = store.ForgetClosed(ctx, time.Now()) // the store logs a failure, and the next hour tries again
		joined, err := api.Servers(ctx)
		if err == nil {
			err = store.Prune(ctx, joined, time.Now())
		}
		if err == nil {
			log.Info("checked which servers have the bot", "servers", len(joined))
		} else if ctx.Err() == nil {
			log.Warn("could not check which servers have the bot; the next check is within an hour",
				"error", err.Error())
		}
		if backoff.Sleep(ctx, time.Until(scores.NextHour(time.Now()))) != nil {
			return
		}
	}
}
