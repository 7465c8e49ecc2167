package commands

import "strings"

// Permissions are a set of rights in a server, with Discord's bit for each.
type Permissions uint64

// The permissions that commands ask about.
const (
	Administrator   Permissions = 1 << 3
	ManageServer    Permissions = 1 << 5
	ViewChannel     Permissions = 1 << 10
	SendMessages    Permissions = 1 << 11
	MentionEveryone Permissions = 1 << 17
	ManageThreads   Permissions = 1 << 34
	SendInThreads   Permissions = 1 << 38
	UseExternalApps Permissions = 1 << 50
)

// Has reports whether p includes all of wanted. An administrator has every permission.
func (p Permissions) Has(wanted Permissions) bool { return p&Administrator != 0 || p&wanted == wanted }

// String names the permissions as Discord's settings do, such as "Manage Server".
func (p Permissions) String() string {
	nameOf := map[Permissions]string{
		Administrator: "Administrator", ManageServer: "Manage Server", ViewChannel: "View Channel",
		SendMessages: "Send Messages", SendInThreads: "Send Messages in Threads", MentionEveryone: "Mention All Roles",
	}
	var names []string
	for bit := Permissions(1); bit != 0; bit <<= 1 {
		if name, known := nameOf[p&bit]; known {
			names = append(names, name)
		}
	}
	return strings.Join(names, " and ")
}
