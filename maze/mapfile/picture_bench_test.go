package mapfile_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/image/draw"

	"mazebot/maze/mapfile"
)

// photograph returns a maze as a camera sees it: unevenly lit and grainy.
func photograph(shape, ends string, side int) *image.RGBA {
	p := page{size: side * 8 / 10, margin: side / 10, wall: float64(side) / 300}
	p.ink, p.paper = color.Gray{40}, color.Gray{235}
	img := p.of(newShapedMaze(tilings[shape](30), ends, 1)).(*image.RGBA)
	rng := rand.New(rand.NewPCG(1, 4))
	for i := 0; i < len(img.Pix); i += 4 {
		light := 256 - 70*i/len(img.Pix) - rng.IntN(8)
		for c := range 3 {
			img.Pix[i+c] = uint8(int(img.Pix[i+c]) * light / 256)
		}
	}
	return img
}

// peakMemory returns the most memory that the Go heap has in use while a function runs, in MB.
func peakMemory(run func()) float64 {
	runtime.GC()
	done, most := make(chan struct{}), uint64(0)
	var watcher sync.WaitGroup
	watcher.Go(func() {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		for tick := time.Tick(time.Millisecond); ; {
			select {
			case <-done:
				return
			case <-tick:
				metrics.Read(sample)
				most = max(most, sample[0].Value.Uint64())
			}
		}
	})
	run()
	close(done)
	watcher.Wait()
	return float64(most) / 1e6
}

func BenchmarkReadPicture(b *testing.B) {
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(150 << 20)) // as the program does
	photo := func(shape, ends string, side int) func() string {
		return func() string { return saved(b, photograph(shape, ends, side), 85) }
	}
	for _, bench := range []struct {
		name   string
		file   func() string
		atOnce int
	}{
		{"round/1MP", photo("round", "centre", 1000), 1},
		{"square/1MP", photo("square", "openings", 1000), 1},
		{"round/3MP", photo("round", "centre", 1780), 1},
		{"round/6MP", photo("round", "centre", 2450), 1},
		{"round/12MP", photo("round", "centre", 3465), 1},
		{"square/12MP", photo("square", "openings", 3465), 1},
		{"two/25MP/jpeg", photo("round", "centre", 5000), 2},
		{"two/25MP/png", func() string {
			p := page{size: 4900, margin: 50, wall: 12, ink: color.Black, paper: color.White}
			img := image.NewNRGBA(image.Rect(0, 0, 5000, 5000))
			draw.Draw(img, img.Rect, p.of(newShapedMaze(rings(30), "centre", 1)), image.Point{}, draw.Src)
			return saved(b, img, 0)
		}, 2},
	} {
		b.Run(bench.name, func(b *testing.B) {
			file := bench.file()
			b.ReportAllocs()
			b.ReportMetric(peakMemory(func() {
				for b.Loop() {
					var readers sync.WaitGroup
					for range bench.atOnce {
						readers.Go(func() {
							if _, err := mapfile.Read(strings.NewReader(file), mapfile.Options{}); err != nil {
								b.Error(err)
							}
						})
					}
					readers.Wait()
				}
			}), "peak-MB")
		})
	}
}
