package scoring

import (
	"context"

	"mazebot/commands"
	"mazebot/internal/phrase"
	"mazebot/internal/scores"
)

// Discord tells what the bot may do only where the command is used, and with what its options name.

// checkChannel refuses a channel or a thread in which the bot cannot post, or members cannot play.
func checkChannel(req commands.Request, channel string) error {
	if req.NotInServer {
		return phrase.Refuse("This server has only my commands, so I cannot post here by myself. "+
			"Invite me as a bot, then use %s again.%s", phrase.Command("schedule"), inviteLine(req))
	}
	need := commands.ViewChannel | commands.SendMessages
	thread, isThread := req.Threads[channel]
	if isThread {
		need = commands.ViewChannel | commands.SendInThreads
	}
	switch have, known := req.BotPermissions[channel]; {
	case known && !have.Has(need):
		return phrase.Refuse("I cannot post in %s without %s. Allow that in the channel's permissions, "+
			"or choose another channel.", channelLink(channel), phrase.Bold("%s", need&^have))
	case thread.Locked:
		return phrase.Refuse("Nobody could press Play in %s, because it is locked. Unlock it, or choose another.",
			channelLink(channel))
	}
	return nil
}

// checkRole refuses a role that the bot is not known to be able to ping in a channel.
func checkRole(req commands.Request, role, channel string) error {
	have, known := req.BotPermissions[channel]
	switch {
	case role == req.Server: // a server's own ID is that of its role for everyone
		return phrase.Refuse("I never ping everyone. Choose a role that members can take or leave.")
	case req.Mentionable[role] || have.Has(commands.MentionEveryone),
		req.BotPermissions[req.Channel].Has(commands.Administrator):
		return nil
	case known:
		return phrase.Refuse("I cannot ping %s in %s. %s, or give me %s there.",
			roleLink(role), channelLink(channel), makeMentionable, phrase.Bold("%s", commands.MentionEveryone))
	}
	return phrase.Refuse("I cannot ping %s without %s. %s, or give the %s too, so that I can see whether I have that.",
		roleLink(role), phrase.Bold("%s", commands.MentionEveryone), makeMentionable, phrase.Option("channel"))
}

// checkPing refuses a role's ping in a private thread, when either of the two is chosen.
func checkPing(ctx context.Context, c commands.Call, s scores.Schedule) error {
	if s.Role == "" || s.Channel == "" {
		return nil
	}
	private := c.Threads[s.Channel].Private
	if c.Given("role") && !c.Given("channel") && c.IsPrivateThread != nil {
		private, _ = c.IsPrivateThread(ctx, s.Channel) // if this fails, the bot still asks before each ping
	}
	if !private {
		return nil
	}
	return phrase.Refuse("%s is a private thread, and a ping would add everyone with %s to it. "+
		"Choose another %s, or give %s instead of a role.",
		channelLink(s.Channel), roleLink(s.Role), phrase.Option("channel"), phrase.OptionValue("no-ping", "true"))
}

const makeMentionable = "Let anyone mention the role, in its settings"

// addCaveats adds what may yet stop the post or its ping, in a channel that was just chosen.
func addCaveats(r *commands.Reply, c commands.Call, role string) {
	channel, chosen := c.Values["channel"]
	have := c.BotPermissions[channel]
	if c.Threads[channel].Private && !have.Has(commands.ManageThreads) {
		r.Say("\nThat thread is private, so I can post there only if I am in it. Mention me there to add me.")
	}
	if chosen && role != "" && !c.Given("role") && !have.Has(commands.MentionEveryone) {
		r.Note("There I can ping the role only if anyone may mention it. Give the %s again to check.",
			phrase.Option("role"))
	}
}

// inviteLine returns a line with the link that invites the bot. The brackets stop a preview.
func inviteLine(req commands.Request) phrase.Text {
	return phrase.Sprintf("\nTo invite me: <%s>", req.InviteLink)
}

func channelLink(id string) phrase.Text { return phrase.Text{Markdown: "<#" + id + ">", Plain: id} }

// roleLink pings only in a reply whose PingedRole it is.
func roleLink(id string) phrase.Text { return phrase.Text{Markdown: "<@&" + id + ">", Plain: id} }
