package commands

import "mazebot/commands/internal/core"

// Permissions are a set of rights in a server, with Discord's bit for each.
type Permissions uint64

// The permissions that commands ask about.
const (
	Administrator   = Permissions(core.Administrator)
	ManageServer    = Permissions(core.ManageServer)
	ViewChannel     = Permissions(core.ViewChannel)
	SendMessages    = Permissions(core.SendMessages)
	MentionEveryone = Permissions(core.MentionEveryone)
	ManageThreads   = Permissions(core.ManageThreads)
	SendInThreads   = Permissions(core.SendInThreads)
)

// Has reports whether p includes all of wanted. An administrator has every permission.
func (p Permissions) Has(wanted Permissions) bool {
	return core.Permissions(p).Has(core.Permissions(wanted))
}

// String names the permissions as Discord's settings do, such as "Manage Server".
func (p Permissions) String() string { return core.Permissions(p).String() }
