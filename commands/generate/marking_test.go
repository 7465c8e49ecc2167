package generate_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fogleman/gg"

	"mazebot/commands"
	"mazebot/internal/read"
	ct "mazebot/internal/testkit/commandtest"
	"mazebot/internal/testkit/mazetest"
	pt "mazebot/internal/testkit/picturetest"
	"mazebot/maze"
	"mazebot/render/theme"
)

var photos = flag.Int("photos", 1, "how many photographs of each kind of worksheet to mark")

// firstPage prints a worksheet, at 5 dots a millimetre.
func firstPage(t *testing.T, options string) *image.RGBA { return pageOf(t, options, "1") }

func pageOf(t *testing.T, options, number string) *image.RGBA {
	t.Helper()
	pdf := ct.Answer(t, ct.NewHandler(), ct.Typed("worksheet count:4 "+options)).Files[0].Data
	file := mazetest.View(t, pdf, "pdftoppm", "-r", "127", "-f", number, "-l", number, "-png")
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return cut(img, img.Bounds().Size())
}

func cut(img image.Image, size image.Point) *image.RGBA {
	part := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(part, part.Rect, img, image.Point{}, draw.Src)
	return part
}

// firstSheet returns the size of the top left sheet of a page.
func firstSheet(page *image.RGBA, perPage int) image.Point {
	size := page.Rect.Size()
	return map[int]image.Point{1: size, 2: {size.X / 2, size.Y}, 4: size.Div(2)}[perPage]
}

// drawRoute draws some tenths of the way through the maze in a page's top left corner.
func drawRoute(t *testing.T, page *image.RGBA, corner image.Point, tenths int) {
	t.Helper()
	m, _, err := read.Read(t.Context(), []byte(pt.File(cut(page, corner), 0)), read.Options{})
	if m == nil {
		t.Fatal("the maze was not read: ", err)
	}
	route := m.Picture.Route
	if !m.Picture.Traced {
		route = mazetest.Solve(t, m.Maze, maze.Shortest, m.Ends).Route
	}
	dc := gg.NewContextForRGBA(page)
	for _, p := range m.Picture.Pixels(route[:len(route)*tenths/10]) {
		dc.LineTo(float64(p.X), float64(p.Y))
	}
	dc.SetRGB255(25, 40, 150)
	dc.SetLineWidth(2.75)
	dc.Stroke()
}

func markPhoto(t *testing.T, paper *image.RGBA, seed int) commands.Reply {
	t.Helper()
	size := image.Pt(1300, 1700)
	if paper.Rect.Dx() > paper.Rect.Dy() {
		size = image.Pt(1900, 1200)
	}
	photo := pt.NewCamera(rand.New(rand.NewPCG(uint64(seed), 1)), size).Photograph(paper)
	req := ct.Typed("check")
	req.Attachments = []commands.Attachment{ct.File("photo.jpg", pt.File(photo, 85))}
	return ct.Answer(t, ct.NewHandler(), req)
}

func TestPhotographedWorksheetsAreMarked(t *testing.T) {
	for _, perPage := range []int{1, 2, 4} {
		for seed := range *photos {
			t.Run(fmt.Sprint(perPage, ",", seed), func(t *testing.T) {
				mazetest.Sample(t, perPage == 2 && seed == 0)
				t.Parallel()
				page := firstPage(t, fmt.Sprintf("per-page:%d seed:%d title:Zoë", perPage, seed))
				tenths, want := 10, "**Right"
				if seed%3 == 2 {
					tenths, want = 6, "**Wrong"
				}
				drawRoute(t, page, firstSheet(page, perPage), tenths)
				if r := markPhoto(t, cut(page, firstSheet(page, perPage)), seed); !strings.HasPrefix(r.Text, want) {
					t.Errorf("the sheet: %s", r.Text)
				}
				if perPage == 1 {
					return
				}
				// A verdict on one of them would pass for a verdict on all.
				r := markPhoto(t, page, seed)
				if !strings.Contains(r.Text, "several mazes") && !strings.Contains(r.Text, "none can be made out") {
					t.Errorf("the whole page: %s", r.Text)
				}
			})
		}
	}
}

func TestSheetsOfEveryLookAreMarked(t *testing.T) {
	for i, name := range theme.Names() {
		for j, thickness := range []string{"", "thickness:thin", "thickness:thick"} {
			for n := range *photos {
				seed := 18*n + 3*i + j
				t.Run(fmt.Sprint(name, ",", thickness, ",", seed), func(t *testing.T) {
					mazetest.Sample(t, seed == 5)
					t.Parallel()
					size := []int{21, 15, 31, 25}[seed%4]
					page := firstPage(t, fmt.Sprintf("theme:%s %s size:%d seed:%d", name, thickness, size, seed))
					tenths, want := 10, "**Right"
					if seed%5 == 2 {
						tenths, want = 6, "**Wrong"
					}
					drawRoute(t, page, page.Rect.Size(), tenths)
					if r := markPhoto(t, page, seed); !strings.HasPrefix(r.Text, want) {
						t.Errorf("want %s, got %s", want, r.Text)
					}
				})
			}
		}
	}
}

func TestAPageOfBoldRoutesIsNotMarked(t *testing.T) {
	t.Parallel()
	key := pageOf(t, "per-page:4 seed:1", "2")
	if r := markPhoto(t, key, 1); !strings.Contains(r.Text, "several mazes") {
		t.Error(r.Text)
	}
}

func TestPhotographedShapesAreNotMarked(t *testing.T) {
	for _, shape := range []string{"shape:circle", "shape:heart size:23", "shape:star size:35", "word:B"} {
		for seed := range *photos {
			t.Run(fmt.Sprint(shape, ",", seed), func(t *testing.T) {
				mazetest.Sample(t, shape == "word:B" && seed == 0)
				t.Parallel()
				page := firstPage(t, fmt.Sprint(shape, " seed:", seed))
				drawRoute(t, page, page.Rect.Size(), 10)
				if r := markPhoto(t, page, seed); !strings.Contains(r.Text, "Only square mazes can be marked") {
					t.Error(r.Text)
				}
			})
		}
	}
}
