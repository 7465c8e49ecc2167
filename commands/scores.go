package commands

func scoreCommands() []Command { return nil }

// scoreKeeping is the part of a Handler that remembers results.
type scoreKeeping struct{}
