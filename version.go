package main

import (
	"regexp"
	"runtime/debug"
)

// commit is set by the Dockerfile, with -ldflags -X. Its build has no whole
// repository, so Go cannot record the commit itself.
var commit string

// version names the commit that the program was built from.
func version() string {
	var settings []debug.BuildSetting
	if info, ok := debug.ReadBuildInfo(); ok {
		settings = info.Settings
	}
	return describeBuild(commit, settings)
}

var commitHash = regexp.MustCompile(`^[0-9a-f]{40,}$`)

// describeBuild prefers the commit that Go recorded in the settings to the given one.
func describeBuild(hash string, settings []debug.BuildSetting) string {
	var suffix string
	for _, s := range settings {
		switch {
		case s.Key == "vcs.revision":
			hash = s.Value
		case s.Key == "vcs.modified" && s.Value == "true":
			suffix = "+dirty"
		}
	}
	if !commitHash.MatchString(hash) {
		return "(unknown commit)"
	}
	return hash[:12] + suffix
}
