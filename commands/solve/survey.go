package solve

import (
	"slices"
	"strings"

	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/internal/read/draft"
	"mazebot/maze"
	"mazebot/render"
)

// survey examines a map for someone who wrote its generator. It returns nil if the faults may be the reader's own:
// in a photo or a screenshot, where only the route is checked against the pixels, or if another symbol for
// wall makes a better maze that is larger or has a frame.
// Diagonal moves give any maze loops.
func survey(m *read.Map, how maze.Search) *maze.Survey {
	if how.Diagonal {
		return nil
	}
	s := m.Maze.Survey(m.Ends.Start)
	isBetter := func(rival draft.Map) bool {
		if rival.Wall == m.Wall || draft.HasRim(m.Maze, 90) {
			return false
		}
		other := rival.Maze.Survey(rival.Ends.Start)
		return other != nil && other.Faults() < s.Faults() && (other.Rooms > s.Rooms || draft.HasRim(rival.Maze, 90))
	}
	isRough := m.Picture != nil && m.Picture.Surrounded
	if s != nil && s.Faults() > 0 && (isRough || slices.ContainsFunc(m.Rivals, isBetter)) {
		return nil
	}
	return s
}

// describeSurvey says in one line that a maze is perfect, or what is wrong and where.
func describeSurvey(s *maze.Survey, scene render.Scene) phrase.Text {
	if s.Faults() == 0 {
		text := phrase.Sprintf("A perfect maze: %d rooms, %s.", s.Rooms, phrase.Count(s.DeadEnds, "dead end"))
		goal, hasGoal := scene.Goal()
		if level := s.NearestLevel(scene.Ends.Start, goal); hasGoal && level != 0 {
			return phrase.Sprintf("%s It is nearest to %s.", text, phrase.OptionValue("level", level.String()))
		}
		return text
	}
	var faults []string
	add := func(t maze.Tally, noun, one, many string) {
		if t.Count > 1 {
			one = many
		}
		if t.Count > 0 {
			faults = append(faults, phrase.Count(t.Count, noun)+one+t.At.String())
		}
	}
	add(s.Loops, "loop", ", closed at ", ", the first closed at ")
	add(s.Unreached, "room", " cannot be reached, at ", " cannot be reached, the first at ")
	if s.Regions > 1 && s.Unreached.Count == 0 {
		faults = append(faults, "the open square at "+s.Unreached.At.String()+" cannot be reached")
	}
	add(s.OpenPosts, "corner post", " is open, at ", " are open, the first at ")
	add(s.Filled, "room", " is solid wall, at ", " are solid wall, the first at ")
	if s.Faults() == s.Filled.Count { // it may be meant, as in a shape
		return phrase.Sprintf("One route joins any two of its %d open rooms, but %s.", s.Rooms, faults[0])
	}
	return phrase.Sprintf("Not a perfect maze: %s.", strings.Join(faults, "; "))
}
