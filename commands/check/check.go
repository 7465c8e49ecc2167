// Package check is /check and Check mazes: they say whether an answer to a map is right, or each of a class's.
package check

import (
	"cmp"
	"context"
	"slices"
	"unicode/utf8"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/source"
	"mazebot/internal/grade"
	"mazebot/internal/phrase"
	"mazebot/internal/read"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/picture"
)

// Command declares /check and its form. A verdict is private, since it is somebody's homework.
func Command() commands.Command {
	return commands.Command{
		Name:        "check",
		Description: "Check your answer to a map, or mark a photo of a sheet. With no file, paste both",
		Options:     options(),
		Run:         check,
		Visibility:  commands.Private,
		Form:        pasteForm,
		Buttons: ids.Buttons(options(), []commands.ButtonKind{
			{Prefix: privateForm, Name: "check.paste", Visibility: commands.Private, Run: checkPasted},
			{Prefix: publicForm, Name: "check.paste", Visibility: commands.Public, Run: checkPasted},
			{Prefix: choicePrefix, Name: "check.choice", Visibility: commands.InPlace, Run: check},
		}...),
	}
}

const (
	longestRoute = 4000   // characters, as in the box of a form
	heavyAnswer  = 10_000 // bytes; an answer is parsed in many forms
)

func options() []commands.Option {
	return slices.Concat([]commands.Option{
		{Name: "map", Description: "The map, or a photo of a sheet with the route drawn on it", Kind: commands.Upload},
		{
			Name: "answer", Description: "The map with your route on it, a list of squares, or moves",
			Kind: commands.Upload,
		},
		{Name: "route", Description: "Your answer as moves like RRDD, or squares like 0,1 1,1", Max: longestRoute},
	}, source.Options(), []commands.Option{
		{Name: "format", Description: "How to show your route", Choices: []string{figure.Emoji, figure.PNG}},
		source.MethodOption("Also compare your answer with this search"),
		source.OrderOption(), commands.PublicOption(),
	})
}

func check(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	_, _, err := source.ReadOptions(c)
	switch forOne := figure.FirstGiven(c, "route", "format"); {
	case err != nil:
		return nil, err
	case c.Batch != nil && forOne != "":
		return nil, phrase.Refuse("%s is for one answer, not a folder. Leave it out.", phrase.Option(forOne))
	case c.Batch != nil && len(c.Attachments) == 0:
		return markBatch(ctx, c, source.Map{})
	}
	mapFile, answer, err := fetchFiles(ctx, c)
	if err != nil {
		return nil, err
	}
	if err := source.Admit(ctx, c.Request, mapFile, answer); err != nil {
		return nil, err
	}
	src, err := readMap(ctx, c, mapFile)
	switch {
	case err != nil:
		return nil, err
	case c.Batch != nil:
		return markBatch(ctx, c, src)
	}
	return reply(ctx, c, src, answer)
}

// readMap refuses a map on which no answer could be checked.
func readMap(ctx context.Context, c commands.Call, file []byte) (source.Map, error) {
	opts, _, _ := source.ReadOptions(c) // check has refused any error
	opts.PreferGrid = true
	src, err := source.ReadFile(ctx, file, opts)
	switch {
	case err != nil:
	case src.IsTraced():
		err = phrase.Refuse("%s %s shows the route.", src.Drawn().WhyNoGrid(), phrase.Command("solve"))
	case src.Question != nil:
		err = src.Question.Refusal()
	}
	return src, err
}

// mark judges an answer or, if that is nil, the line on the map's picture. It returns the verdict with its reading.
func mark(ctx context.Context, c commands.Call, src source.Map, answer []byte) (*read.Map, *grade.Verdict, error) {
	_, search, _ := source.ReadOptions(c) // check has refused any error
	task := grade.Task{Map: src.Map, Diagonal: search.Diagonal}
	switch {
	case answer == nil && src.Picture == nil:
		return nil, nil, errNoAnswer(c)
	case answer == nil:
		v, err := task.CheckLine()
		return src.Map, v, err
	case c.Given("method") || search.Order != nil:
		task.Search = &search
	}
	if err := c.AdmitIf(ctx, len(answer) > heavyAnswer || commands.IsHeavyMaze(src.Maze)); err != nil {
		return nil, nil, err
	}
	return judge(ctx, task, answer)
}

// judge grades an answer under each reading of a map, and returns the verdict with its reading. A whole route
// settles which is meant, unless it is so short that it may run through the walls by chance. Any other verdict
// is given only if no plausible reading overturns it.
func judge(ctx context.Context, task grade.Task, answer []byte) (*read.Map, *grade.Verdict, error) {
	const byChance, mostPoints = 4, 14 // each further step of a route makes up two points
	isWhole := func(v *grade.Verdict) bool { return v != nil && v.Fault == "" && v.Shortest >= 0 }
	isRight := func(v *grade.Verdict) bool { return v != nil && v.Fault == "" }
	missesStart := func(v *grade.Verdict) bool { return v != nil && v.Fault == grade.WrongStart }
	best := task.Map
	verdict, err := task.Check(ctx, answer)
	for i, rivals := 0, best.Rivals; i < len(rivals) && !isWhole(verdict) && ctx.Err() == nil; i++ {
		rival := rivals[i]
		if rival.Behind > mostPoints {
			continue
		}
		task.Map = &read.Map{Map: rival, Table: best.Table}
		switch v, rivalErr := task.Check(ctx, answer); {
		case isWhole(v) && (rival.Wall == best.Wall || rival.Behind <= 2*(v.Steps-byChance)):
			v.Notes.Add("The map can be read in several ways, so went by the one that the answer fits.")
			return task.Map, v, nil
		case err != nil:
		case rival.Behind <= draft.Plausible && isRight(v) != isRight(verdict), isWhole(v) && v.Steps > byChance:
			err = best.Ask(rival, task.Diagonal)
		case rival.Wall == best.Wall && missesStart(verdict) && !missesStart(v):
			best, verdict, err = task.Map, v, rivalErr
		}
	}
	return best, verdict, cmp.Or(ctx.Err(), err)
}

// Line marks the line that is drawn on the picture of a map.
func Line(ctx context.Context, c commands.Call, src source.Map) (*commands.Reply, error) {
	if src.Question != nil {
		return nil, src.Question.Refusal()
	}
	return reply(ctx, c, src, nil)
}

var errNoMap = phrase.Refuse("There is no map to check. Attach one as %s.", phrase.Option("map"))

func errNoAnswer(c commands.Call) error {
	how := phrase.Sprintf("Attach one as %s", phrase.Option("answer"))
	if c.Display != commands.Chat {
		how = phrase.Sprintf("Give its file after the map's")
	}
	return phrase.Refuse("There is no answer to check. %s, or type it as %s.", how, phrase.OptionValue("route", "RRDD"))
}

// fetchFiles returns the map, and the answer or nil. A picture by itself is the map, whichever option it came in.
func fetchFiles(ctx context.Context, c commands.Call) (mapFile, answer []byte, err error) {
	files := slices.Clone(c.Attachments)
	if len(files) > 1 && files[0].Option == "answer" {
		slices.Reverse(files)
	}
	route, isTyped := c.Values["route"]
	switch {
	case len(files) == 0:
		return nil, nil, errNoMap
	case isTyped && len(files) > 1:
		return nil, nil, phrase.Refuse("There are two answers. Give either a file or %s.", phrase.Option("route"))
	case utf8.RuneCountInString(route) == longestRoute:
		return nil, nil, phrase.Refuse("%s is full, so its end may have been cut off. Send the answer as a file.",
			phrase.Option("route"))
	case isTyped:
		files = append(files, source.Pasted(route))
	}
	switch mapFile, err = source.Fetch(ctx, files[0]); {
	case err != nil:
	case files[0].Option == "answer" && !picture.Is(mapFile):
		err = errNoMap
	case len(files) > 1:
		answer, err = source.Fetch(ctx, files[1])
	}
	return mapFile, answer, err
}

// The prefixes of the form's ID. They say who sees the verdict, which must be known before it is ready.
const (
	privateForm = "2:cp"
	publicForm  = "2:cq"
)

const choicePrefix = "2:cw" // of the buttons that pick a reading of the map

var ids = commands.IDLayout{Separator: ";", Names: []string{
	"method", "format", "diagonal", "order", "start", "goal", "wall",
}}

// pasteForm asks for the map and the answer. Its ID keeps the options that were given.
func pasteForm(c commands.Call) (*commands.Form, error) {
	prefix := privateForm
	if c.On(commands.PublicOption().Name) {
		prefix = publicForm
	}
	return source.Form(c, ids, prefix, "Check an answer", commands.Field{
		Name: "answer", Label: "Paste your answer", Value: c.Values["route"], Multiline: true, Required: true,
		Hint: "The map with your route marked, squares like (0,1) (1,1), or moves like RRDD.",
	})
}

func checkPasted(ctx context.Context, c commands.Call) (*commands.Reply, error) {
	c.Attachments = []commands.Attachment{source.Pasted(c.Options["map"]), source.Pasted(c.Options["answer"])}
	return check(ctx, c)
}
