package check

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"

	"mazebot/commands"
	"mazebot/commands/figure"
	"mazebot/commands/internal/source"
	"mazebot/internal/phrase"
	"mazebot/internal/read/picture"
)

// maxWeight bounds the memory of the files that are marked at once. It is eight photos from a phone, in pixels.
const maxWeight = 100_000_000

// weight estimates the memory that marking a file takes, in pixels. It is at least one core's share.
func weight(src source.Map, file []byte) int64 {
	n := cmp.Or(picture.Pixels(file), 8*len(file))
	if src.Map != nil {
		n += 4 * src.Maze.Rows() * src.Maze.Cols()
	}
	return int64(min(max(n, maxWeight/runtime.GOMAXPROCS(0)), maxWeight))
}

// markBatch returns a reply with a mark for each file of the call's batch, and the totals as its text. With the
// zero src, each file is its own map. A file that fails is refused, and stops no other.
func markBatch(ctx context.Context, c commands.Call, src source.Map) (*commands.Reply, error) {
	files, passedOver := c.Batch.Files, phrase.Sprintf("Passed over %s.", phrase.Join(c.Batch.PassedOver, ", "))
	if len(files) == 0 {
		return nil, phrase.Refuse("There is nothing to mark. %s", passedOver)
	}
	var running sync.WaitGroup
	defer running.Wait()
	var done atomic.Int64
	marks, room := make([]commands.Mark, len(files)), semaphore.NewWeighted(maxWeight)
	for i, a := range files {
		var file []byte
		var taken int64
		err := commands.CatchPanic(func() error {
			fetched, err := source.Fetch(ctx, a)
			file, taken = fetched, weight(src, fetched)
			return err
		})
		if err := cmp.Or(source.Admit(ctx, c.Request, file), room.Acquire(ctx, taken)); err != nil {
			return nil, err
		}
		running.Go(func() {
			defer room.Release(taken)
			if err == nil {
				err = commands.CatchPanic(func() error { return markFile(ctx, c, src, file, &marks[i]) })
			}
			if err != nil {
				marks[i] = refused(err)
			}
			marks[i].File = a.Name
			c.Report(int(done.Add(1)), len(files))
		})
		if c.Admit != nil { // an admission is for one file
			running.Wait()
		}
	}
	running.Wait()
	count := map[string]int{}
	for _, m := range marks {
		count[m.Outcome]++
	}
	r := c.Reply("%s · %d right · %d wrong · %d refused", phrase.Bold("%s", phrase.Count(len(files), "file")),
		count[commands.Right], count[commands.Wrong], count[commands.Refused])
	if r.Marks = marks; src.Map != nil {
		r.NoteAll(src.Notes)
	}
	if c.Batch.PassedOver != nil {
		r.Note("%s", passedOver)
	}
	return r, ctx.Err()
}

func markFile(ctx context.Context, c commands.Call, src source.Map, file []byte, m *commands.Mark) (err error) {
	if src.Map == nil {
		if src, err = readMap(ctx, c, file); err != nil {
			return err
		}
		file = nil
	}
	_, v, err := mark(ctx, c, src, file)
	if err != nil {
		return err
	}
	if *m = markOf(v); c.Display == commands.Chat && v.Fault != "" {
		m.Picture, err = figure.NewMarked(v.Picture, &v.Pixel).Overlay.JPEG(ctx) // ten PNGs would not fit a message
	}
	if m.Detail.Plain != "" && v.Comparison.Plain != "" {
		m.Detail = phrase.Sprintf("%s · ", m.Detail)
	}
	m.Detail = phrase.Sprintf("%s%s", m.Detail, v.Comparison)
	v.Picture, v.Route, v.Marked = nil, nil, nil // these are large, and a table has no use for them
	return err
}

// refused returns the mark of a file that failed. A chat is told nothing of an error that is no refusal.
func refused(err error) commands.Mark {
	cause := phrase.Text{Markdown: commands.ErrorReply(err).Text, Plain: phrase.PlainError(err).Error()}
	if errors.Is(err, commands.ErrPanic) {
		cause.Plain = "mazebot failed on this file. Check it alone to see the error."
	}
	return commands.Mark{Outcome: commands.Refused, Detail: cause}
}
