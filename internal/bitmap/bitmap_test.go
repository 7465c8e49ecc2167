package bitmap_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/bitmap"
	"mazebot/internal/testkit/mazetest"
)

func anyMask(t *rapid.T) *bitmap.Mask {
	size := image.Pt(rapid.IntRange(1, 12).Draw(t, "width"), rapid.IntRange(1, 12).Draw(t, "height"))
	pixels := rapid.SliceOfN(rapid.Uint8Range(0, 2), size.X*size.Y, size.X*size.Y).Draw(t, "pixels")
	return &bitmap.Mask{Rect: image.Rectangle{Max: size}.Add(image.Pt(-3, 5)), Pix: pixels}
}

// flood returns the pixels that are joined to one, and the length of their outline.
func flood(m *bitmap.Mask, from image.Point, c bitmap.Connectivity) (seen map[image.Point]bool, outline int) {
	seen = map[image.Point]bool{from: true}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		for p := range bitmap.Points(bitmap.Around(queue[0], 1)) {
			isBeside := p.X == queue[0].X || p.Y == queue[0].Y
			switch {
			case m.At(p) != m.At(from) && isBeside:
				outline++
			case m.At(p) == m.At(from) && !seen[p] && (isBeside || c == bitmap.ByCorners):
				seen[p], queue = true, append(queue, p)
			}
		}
	}
	return seen, outline
}

func TestPartsAgreeWithAFloodFill(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		m, c := anyMask(t), rapid.SampledFrom([]bitmap.Connectivity{bitmap.BySides, bitmap.ByCorners}).Draw(t, "by")
		painted := bitmap.New[uint8](m.Rect)
		for _, part := range bitmap.Parts(m, c) {
			want, outline := flood(m, part.First(), c)
			if part.Area != len(want) || part.Outline() != outline {
				t.Fatalf("area %d and outline %d, want %d and %d", part.Area, part.Outline(), len(want), outline)
			}
			for p := range want {
				if !part.Has(p) {
					t.Fatalf("the part at %v lacks %v", part.First(), p)
				}
			}
			painted.Paint(part, part.Value)
		}
		if string(painted.Pix) != string(m.Pix) {
			t.Fatalf("the parts make %v", painted.Pix)
		}
	})
}

func TestFartherThanAgreesWithDistances(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		m, distance := anyMask(t), rapid.IntRange(0, 60).Draw(t, "distance")
		area := m.Rect.Inset(rapid.IntRange(-5, 0).Draw(t, "margin")).Add(image.Pt(2, -1))
		for _, part := range bitmap.Parts(m, bitmap.ByCorners) {
			distances := bitmap.Distances(bitmap.MaskOf([]bitmap.Part{part}, area.Union(m.Rect)))
			far := bitmap.FartherThan(distance, part, area)
			for p := range bitmap.Points(area) {
				if want := int(distances.At(p)) > distance; (far.At(p) != 0) != want {
					t.Fatalf("%v is %d from the part at %v, and far is %d", p, distances.At(p), part.First(), far.At(p))
				}
			}
		}
	})
}

func TestDistancesAreTheShortestByStraightAndDiagonalSteps(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		pixels := anyMask(t)
		m := bitmap.Where(pixels.Rect, func(i int) bool { return i == 0 || i%7 == 3 && pixels.Pix[i] == 2 })
		got := bitmap.Distances(m)
		for p := range bitmap.Points(m.Rect) {
			want := 1 << 16
			for q := range bitmap.Points(m.Rect) {
				if dx, dy := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y); m.At(q) != 0 {
					want = min(want, min(dx, dy)*bitmap.DiagonalStep+(max(dx, dy)-min(dx, dy))*bitmap.Step)
				}
			}
			if int(got.At(p)) != want {
				t.Fatalf("%v is %d away, want %d", p, got.At(p), want)
			}
		}
	})
}

func TestFiltersAgreeWithALookAroundEachPixel(t *testing.T) {
	mazetest.Check(t, func(t *rapid.T) {
		m, reach := anyMask(t), rapid.IntRange(0, 5).Draw(t, "reach")
		for i := range m.Pix {
			m.Pix[i] *= 100
		}
		dilated, eroded, blurred := bitmap.Dilate(m, reach), bitmap.Erode(m, reach), bitmap.Blur(m, reach)
		for p := range bitmap.Points(m.Rect) {
			around := bitmap.Around(p, reach)
			values, sum := m.Crop(around.Intersect(m.Rect)).Pix, 0.0
			for _, v := range values {
				sum += float64(v)
			}
			if dilated.At(p) != slices.Max(values) || eroded.At(p) != slices.Min(values) {
				t.Fatalf("%v is dilated to %d and eroded to %d, among %v", p, dilated.At(p), eroded.At(p), values)
			}
			if mean := sum / float64(bitmap.Area(around)); math.Abs(float64(blurred.At(p))-mean) > 0.51 {
				t.Fatalf("%v is blurred to %d, want %.1f", p, blurred.At(p), mean)
			}
		}
	})
}
