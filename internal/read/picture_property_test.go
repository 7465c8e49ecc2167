package read_test

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/kovidgoyal/imaging"
	"golang.org/x/image/draw"

	"mazebot/internal/bitmap"
	"mazebot/internal/read"
	"mazebot/internal/read/draft"
	"mazebot/internal/read/picture/trace"
	"mazebot/internal/stat"
	pt "mazebot/internal/testkit/picturetest"
)

// A solved picture is held against itself, so these tests need no labels.
type solved struct {
	*read.Picture
	route []image.Point // every pixel
}

func solve(t *testing.T, file string, opts read.Options) (s solved, ok bool) {
	m, err := readString(file, opts)
	if err != nil {
		return s, false
	}
	line := lineOf(t, m)
	if len(line) == 0 {
		t.Error("a maze with a route has no way through")
		return s, false
	}
	return solved{m.Picture, trace.Rescale(line, func(p image.Point) image.Point { return p })}, true
}

// agreesWith reports whether another route keeps to the same corridors, in either direction. Where
// there are loops, it may be another that is as long.
func (s solved) agreesWith(other []image.Point) bool {
	near, endsNear := s.Corridor*1.3+3, s.Corridor*3+3
	first, last := other[0], other[len(other)-1]
	a, b := s.route[0], s.route[len(s.route)-1]
	off := min(max(bitmap.Between(a, first), bitmap.Between(b, last)),
		max(bitmap.Between(a, last), bitmap.Between(b, first)))
	isFollowed := true
	for i := int(endsNear); i < len(s.route)-int(endsNear) && isFollowed; i += int(near) {
		isNear := func(p image.Point) bool { return bitmap.Between(p, s.route[i]) < near }
		isFollowed = slices.ContainsFunc(other, isNear)
	}
	return off < endsNear && (isFollowed || math.Abs(float64(len(other))/float64(len(s.route))-1) < 0.05)
}

func (s solved) withItsEnds() read.Options {
	size := s.Image.Bounds().Size()
	return read.Options{
		StartPlace: new(draft.PlaceOf(s.route[0], size)), GoalPlace: new(draft.PlaceOf(s.route[len(s.route)-1], size)),
	}
}

// shortCut returns the two pixels of a route between which a hole in one wall would save the most.
func (s solved) shortCut() (from, to image.Point, ok bool) {
	from, to = s.route[0], s.route[0]
	step, most := int(s.Corridor/4)+1, 6*s.Corridor
	margin := int(2 * s.Corridor) // an end may be given from outside a closed rim, and then passes it
	for i := margin; i < len(s.route); i += step {
		for j := i + int(most); j < len(s.route)-margin; j += step {
			// The nearest pixels lie straight across the wall.
			apart := bitmap.Between(s.route[i], s.route[j])
			if saved := float64(j-i) - 20*apart; apart < 2.2*s.Corridor && (saved > most || !ok) {
				from, to, most, ok = s.route[i], s.route[j], max(saved, most), true
			}
		}
	}
	return from, to, ok
}

// faded returns the picture with the wall between two pixels as pale as it can be and still stand out from
// the floor. It returns nil if the wall is that pale already.
func (s solved) faded(from, to image.Point) image.Image {
	const palest, visible, standsOut = 0.12, 20, 3 // a share of the wall, levels of grey, and times the floor's spread
	img := pt.Scaled(s.Image, 1, draw.NearestNeighbor)
	middle, reach := from.Add(to).Div(2), bitmap.Between(from, to)/2
	grey := func(p image.Point) float64 { return float64(bitmap.OnGrey(img.RGBAAt(p.X, p.Y), 128).Lightness()) }
	near := stat.Filter(s.route, func(p image.Point) bool { return bitmap.Between(p, middle) < 3*s.Corridor })
	slices.SortFunc(near, func(a, b image.Point) int { return cmp.Compare(grey(a), grey(b)) })
	floor, spread, contrast := near[len(near)/2], grey(near[len(near)-1])-grey(near[0]), 0.0
	for _, p := range trace.Extend([]image.Point{from}, to) {
		contrast = max(contrast, math.Abs(grey(p)-grey(floor)))
	}
	share := max(palest, max(visible, standsOut*spread)/contrast)
	if share >= 1 {
		return nil
	}
	bare := [4]uint8(img.Pix[img.PixOffset(floor.X, floor.Y):])
	for p := range bitmap.Points(bitmap.Around(middle, int(reach)).Intersect(img.Rect)) {
		if pixel := img.Pix[img.PixOffset(p.X, p.Y):]; bitmap.Between(p, middle) <= reach {
			for i, b := range bare {
				pixel[i] = uint8(float64(b) + share*(float64(pixel[i])-float64(b)))
			}
		}
	}
	return img
}

func checkProperties(t *testing.T, file string, opts read.Options) {
	s, ok := solve(t, file, opts)
	if !ok {
		t.Skip("it is not solved")
	}
	if again, ok := solve(t, file, s.withItsEnds()); !ok || again.Traced != s.Traced || !s.agreesWith(again.route) {
		t.Errorf("its own ends give another route, of %d pixels and not %d", len(again.route), len(s.route))
	}
	from, to, hasShortCut := s.shortCut()
	if faded := s.faded(from, to); hasShortCut && faded != nil {
		got, ok := solve(t, pt.File(faded, 0), s.withItsEnds())
		wall := from.Add(to).Div(2)
		isOnWall := func(p image.Point) bool { return bitmap.Between(p, wall) < bitmap.Between(from, to)/2 }
		if ok && !s.agreesWith(got.route) && slices.ContainsFunc(got.route, isOnWall) {
			t.Errorf("the route goes through a faded wall at %v", wall)
		}
	}
	last := s.Image.Bounds().Size().Sub(image.Pt(1, 1))
	for name, change := range map[string]struct {
		img  image.Image
		back func(image.Point) image.Point
	}{
		"mirrored": {imaging.FlipH(s.Image), func(p image.Point) image.Point { return image.Pt(last.X-p.X, p.Y) }},
		"turned":   {imaging.Rotate90(s.Image), func(p image.Point) image.Point { return image.Pt(last.X-p.Y, p.X) }},
		"smaller": {
			pt.Scaled(s.Image, 0.75, draw.BiLinear), func(p image.Point) image.Point { return p.Mul(4).Div(3) },
		},
	} {
		got, ok := solve(t, pt.File(change.img, 0), read.Options{})
		if ok && !s.agreesWith(trace.Rescale(got.route, change.back)) {
			t.Errorf("%s, it has another route, from %v to %v", name, got.route[0], got.route[len(got.route)-1])
		}
	}
}

func TestPropertiesOfPublicPictures(t *testing.T) {
	pt.Slow(t)
	t.Parallel()
	for _, l := range labelledPictures(t) {
		if len(l.Ends) > 0 {
			t.Run(l.File, func(t *testing.T) {
				t.Parallel()
				var opts read.Options
				if _, q, _ := read.Read(t.Context(), l.data, opts); q != nil {
					opts.StartPlace, opts.GoalPlace = percent(t, l.Ends[0], q.Image), percent(t, l.Ends[1], q.Image)
				}
				checkProperties(t, string(l.data), opts)
			})
		}
	}
}

func TestPropertiesOfDrawnMazes(t *testing.T) {
	t.Parallel()
	shapes := slices.Sorted(maps.Keys(pt.Tilings))
	for seed := range sweep(2) {
		shape := shapes[seed%len(shapes)]
		t.Run(fmt.Sprint(shape, seed), func(t *testing.T) {
			page := pt.Plain
			page.Size, page.Wall = 300, 1.5+float64(seed%4)
			maze := pt.NewMaze(pt.Tilings[shape](12), "openings", uint64(seed))
			checkProperties(t, pt.File(page.Of(maze), seed%3/2*85), read.Options{})
		})
	}
}
