package check

import (
	"bytes"
	"image"
	"image/png"
	"runtime"
	"testing"

	"mazebot/commands/internal/source"
)

func TestHowManyFilesAreMarkedAtOnce(t *testing.T) {
	var photo bytes.Buffer
	if err := png.Encode(&photo, image.NewGray(image.Rect(0, 0, 3000, 4000))); err != nil {
		t.Fatal(err)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, tt := range []struct {
		cores, want int
		file        []byte
	}{
		{1, 1, photo.Bytes()}, {4, 4, photo.Bytes()}, {64, 8, photo.Bytes()},
		{64, 64, []byte("RRDD")}, {64, 1, make([]byte, 20<<20)},
	} {
		runtime.GOMAXPROCS(tt.cores)
		if got := int(maxWeight / weight(source.Map{}, tt.file)); got != tt.want {
			t.Errorf("%d cores mark %d files of %d bytes at once, want %d", tt.cores, got, len(tt.file), tt.want)
		}
	}
}
