package commands

import (
	"context"
	"time"

	"mazebot/internal/date"
	"mazebot/internal/phrase"
	"mazebot/internal/scores"
)

func scheduleCommand() Command {
	return Command{
		Name: "schedule", Description: "Post the daily maze every day, and set this server's time zone",
		ServerOnly: true, Needs: ManageServer, placement: Private,
		Options: []Option{
			{Name: "channel", Description: "Where to post it", Kind: Channel},
			{Name: "hour", Description: "When to post it, in the server's time zone", Kind: Integer, Max: 23},
			{Name: "timezone", Description: "An IANA name such as Europe/Paris; sets when the date changes", Max: 64},
			{Name: "off", Description: "Stop posting, and keep the settings", Kind: Switch},
		},
		run: needsScores((*Handler).schedule),
	}
}

func (h *Handler) schedule(ctx context.Context, c call) (Reply, error) {
	s, err := h.store.Schedule(ctx, c.Server)
	if err != nil {
		return Reply{}, err
	}
	if len(c.values) > 0 {
		if s, err = changeSchedule(s, c); err != nil {
			return Reply{}, err
		}
		if err := h.store.SetSchedule(ctx, s); err != nil {
			return Reply{}, err
		}
	}
	now := s.Local(h.now())
	state, err := h.store.PostState(ctx, c.Server, date.Of(now))
	if err != nil {
		return Reply{}, err
	}
	return scheduleReply(c.Request, s, now, state), nil
}

// changeSchedule applies the options that were given, and keeps the other settings.
func changeSchedule(s scores.Schedule, c call) (scores.Schedule, error) {
	if channel, given := c.values["channel"]; given {
		const toPost = ViewChannel | SendMessages
		if have, known := c.BotPermissions[channel]; known && !have.Has(toPost) {
			return s, phrase.Refuse("I cannot post in %s without %s. Allow that in the channel's permissions, "+
				"or choose another channel.", channelLink(channel), phrase.Bold("%s", toPost&^have))
		}
		s.Channel, s.Paused = channel, false
	}
	if typed, given := c.values["timezone"]; given {
		var known bool
		if s.Zone, known = scores.FindZone(typed); !known {
			return s, unknownZone(typed)
		}
	}
	if _, given := c.values["off"]; given {
		s.Paused = c.on("off")
	}
	s.Hour = int(c.integer("hour", int64(s.Hour)))
	return s, nil
}

func unknownZone(typed string) error {
	var near []phrase.Text
	for _, zone := range scores.NearZones(typed) {
		near = append(near, phrase.Quote(zone))
	}
	if near == nil {
		return phrase.Refuse("%s is not a time zone. Give an IANA name such as %s or %s, "+
			"or the name of a large city near you to see matches.",
			phrase.Quote(typed), phrase.Quote("Europe/Paris"), phrase.Quote("America/New_York"))
	}
	return phrase.Refuse("%s is not a time zone. Did you mean %s?", phrase.Quote(typed), phrase.Join(near, " or "))
}

func channelLink(id string) phrase.Text { return phrase.Text{Markdown: "<#" + id + ">", Plain: id} }

// scheduleReply shows the settings and what comes next. now is in the server's zone.
func scheduleReply(req Request, s scores.Schedule, now time.Time, today scores.PostState) Reply {
	status, channel := "on", channelLink(s.Channel)
	if s.Channel == "" {
		channel = phrase.Sprintf("none")
	}
	if s.Channel == "" || s.Paused {
		status = "off"
	}
	reply := req.reply("%s\nChannel: %s\nHour: %02d:00\nTime zone: %s, where it is %s\n",
		phrase.Bold("The daily post is %s", status), channel, s.Hour, phrase.Quote(s.Zone),
		now.Format("15:04 on 2006-01-02"))
	switch {
	case s.Channel == "":
		reply.say("To turn it on, use %s with a %s.", phrase.Command("schedule"), phrase.Option("channel"))
	case s.Paused:
		reply.say("To turn it on, use %s.", phrase.Command("schedule", phrase.OptionValue("off", "false")))
	case today == scores.Refused:
		reply.say("Discord refused today's post. Check that I am a member of this server and may post there, " +
			"then choose the channel again.")
	case today == scores.Sent:
		reply.say("Today's is posted. The next comes tomorrow.")
	case now.Hour() >= s.Hour:
		reply.say("Today's comes in a few seconds.")
	default:
		reply.say("The next comes today.")
	}
	return reply
}
