package bot

import (
	"cmp"
	"context"
	"io"
	"path"
	"strings"

	"github.com/bwmarrin/discordgo"

	"mazebot/bot/internal/wire"
	"mazebot/commands"
)

// readRequest translates an interaction for the commands. They never see the marks of a
// spoiler: the job notes those, and puts them back on the reply.
func (j *job) readRequest(in *wire.Interaction) {
	const defaultUploadLimit, maxRequestSize = 10 << 20, 25 << 20
	user := cmp.Or(in.Member.User, in.User)
	j.request = commands.Request{
		Command: in.Data.Name, CustomID: in.Data.CustomID, Picked: in.Data.Picked, Options: map[string]string{},
		Member: user.ID, Name: cmp.Or(in.Member.Nick, user.GlobalName, user.Username),
		Permissions: commands.Permissions(in.Member.Permissions.Bits()),
		Server:      in.GuildID, Channel: cmp.Or(in.ChannelID, in.Channel.ID),
		UploadLimit: int(min(cmp.Or(in.UploadLimit, defaultUploadLimit), maxRequestSize)),
		Admit:       j.admit, IsPrivateThread: j.api.IsPrivateThread,
	}
	if in.GuildID != "" {
		addServer(&j.request, in)
	} else {
		j.request.OnlyPrivate = in.InstalledFor[wire.ServerInstall] == "0" // in a DM with the bot, not in a group
	}
	j.addMessage(in)
	j.addOptions(in)
}

// addServer adds what Discord says about the server, and the channels and roles that the options name.
func addServer(req *commands.Request, in *wire.Interaction) {
	req.Installed = len(in.InstalledFor) == 0 || in.InstalledFor[wire.ServerInstall] == in.GuildID
	req.OnlyPrivate = !req.Installed && !req.Permissions.Has(commands.UseExternalApps)
	req.InviteLink = inviteLink(in.ApplicationID) + "&guild_id=" + in.GuildID
	req.BotPermissions, req.Threads = map[string]commands.Permissions{}, map[string]commands.Thread{}
	if in.BotPermissions != "" {
		req.BotPermissions[req.Channel] = commands.Permissions(in.BotPermissions.Bits())
	}
	for id, channel := range in.Data.Resolved.Channels {
		if channel.BotPermissions == "" { // Discord sends them whenever the bot is a member
			req.NotInServer = true
		} else {
			req.BotPermissions[id] = commands.Permissions(channel.BotPermissions.Bits())
		}
		if (&discordgo.Channel{Type: channel.Type}).IsThread() {
			private := channel.Type == discordgo.ChannelTypeGuildPrivateThread
			req.Threads[id] = commands.Thread{Private: private, Locked: channel.Thread.Locked}
		}
	}
	req.Mentionable = map[string]bool{}
	for id, role := range in.Data.Resolved.Roles {
		req.Mentionable[id] = role.Mentionable
	}
}

// addMessage adds the contents of a menu command's target, or the files beside a pressed button.
func (j *job) addMessage(in *wire.Interaction) {
	texts, files, spoiler := in.Data.Resolved.Messages[in.Data.TargetID].Contents()
	if in.Message.ID != "" { // a button, or a form that one opened
		files = in.Message.Attachments
		j.request.Pressed = commands.Message{Text: in.Message.Content, Origin: in.Message.Cause.MessageID}
		if in.Message.Flags&discordgo.MessageFlagsEphemeral == 0 {
			j.request.Pressed.ID = in.Message.ID
		}
	}
	j.request.Text = strings.Join(texts, "\n")
	j.spoiler = spoiler || strings.HasPrefix(in.Message.Content, "||")
	for _, a := range files {
		j.addFile("", a)
	}
}

// addOptions adds a command's options or a form's fields.
func (j *job) addOptions(in *wire.Interaction) {
	addText := func(name, typed string) {
		text, spoiler := wire.RevealTyped(typed)
		j.request.Options[name], j.spoiler = text, j.spoiler || spoiler
	}
	addFile := func(name, id string) {
		if a, ok := in.Data.Resolved.Attachments[id]; ok {
			j.addFile(name, a)
		}
	}
	for _, o := range in.Data.Options {
		if o.Focused {
			j.request.Typing = o.Name
		}
		if o.Type == discordgo.ApplicationCommandOptionAttachment {
			addFile(o.Name, o.Text())
		} else {
			addText(o.Name, o.Text())
		}
	}
	for _, field := range in.Data.Fields {
		for _, input := range append(field.InRow, field.InLabel) {
			if input.Type == discordgo.TextInputComponent {
				addText(input.Name, input.Value)
			}
			for _, id := range input.Files {
				addFile(input.Name, id)
			}
		}
	}
}

// addFile adds an attachment that is downloaded when it is opened.
func (j *job) addFile(option string, a wire.Attachment) {
	j.spoiler = j.spoiler || a.IsSpoiler()
	extension := path.Ext(a.Filename)
	name := strings.TrimSuffix(cmp.Or(a.Title, a.Filename), extension) + extension
	j.request.Attachments = append(j.request.Attachments, commands.Attachment{
		Name: strings.TrimPrefix(name, wire.SpoilerPrefix), Size: a.Size, Option: option, Shown: a.Shown,
		Open: func(ctx context.Context) (io.ReadCloser, error) { return j.download(ctx, a) },
	})
}
