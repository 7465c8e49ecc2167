package commands

// A Placement is where a reply appears.
type Placement int

// The placements.
const (
	Public  Placement = iota
	Private           // only the member sees it
	InPlace           // it replaces the message whose button was pressed
	InForm            // it is a Form, which cannot follow an acknowledgement
)

// Placement returns where the reply to r will go unless it is an error. A front
// end needs to know if it must acknowledge r before the reply is ready.
func (r Request) Placement() Placement {
	if r.Button != "" {
		if kind, ok := findButton(r.Button); ok {
			return kind.placement
		}
		return Private
	}
	command, _ := Find(r.Command)
	if command.opensForm(r) {
		return InForm
	}
	return command.placement
}
