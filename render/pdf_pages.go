package render

import (
	"bytes"
	"context"
	"slices"
)

// A Document is mazes to print. It reads well in black and white.
type Document struct {
	Paper   Paper  // empty is A4
	Sheets  []Page // with their start and finish labelled
	PerPage int    // of the sheets: up to 4, with lines to cut along
	Answers []Page // after the sheets, several to a page
}

// A Page is a scene and the words that are printed with it.
type Page struct {
	Scene
	Title      string
	Subtitle   string
	SmallPrint string
	NameLine   bool   // there is a line for a pupil's name
	Name       string // to print on that line
}

// PDF returns the document's file.
func (d Document) PDF(ctx context.Context) ([]byte, error) {
	p := newPrinter(ctx, d.Paper)
	if d.PerPage > 1 {
		byWidth := map[bool][]Page{} // long names need a page divided in another way than the rest of a class
		for _, sheet := range d.Sheets {
			isLong := sheet.Name != "" && sheet.drawing(onPaper).isWide()
			byWidth[isLong] = append(byWidth[isLong], sheet)
		}
		p.addSharedPages(byWidth[true], d.PerPage)
		p.addSharedPages(byWidth[false], d.PerPage)
	} else {
		for _, sheet := range d.Sheets {
			drawn := sheet.drawing(onPaper)
			p.addSheet(sheet, drawn, p.newPage(drawn.isWide()), 20)
		}
	}
	if len(d.Answers) > 0 {
		p.addAnswers(d.Answers)
	}
	var file bytes.Buffer
	err := p.doc.Output(&file)
	return file.Bytes(), err
}

func (p *printer) addSharedPages(sheets []Page, perPage int) {
	const gap = 20
	if sheets == nil {
		return
	}
	largest := widest(sheets)
	score := func(b box) float64 { return sheets[0].roomIn(b, largest).fit(largest) }
	landscape := score(bestBoxes(p.area(true), perPage, gap, score)[0]) >
		score(bestBoxes(p.area(false), perPage, gap, score)[0])
	for some := range slices.Chunk(sheets, perPage) {
		area := p.newPage(landscape)
		for i, b := range bestBoxes(area, perPage, gap, score)[:len(some)] {
			p.addSheet(some[i], some[i].drawing(onPaper), b, 15)
			p.drawCuts(area, b.inset(-gap/2, -gap/2, -gap/2, -gap/2))
		}
	}
}

// widest returns the drawing with the most squares across, which decides how a page is divided.
func widest(pages []Page) (most drawing) {
	for _, page := range pages {
		if d := page.drawing(onPaper); d.extent.x >= most.extent.x {
			most = d
		}
	}
	return most
}

// roomIn returns the part of a sheet's box that is left for the maze itself.
func (page Page) roomIn(b box, d drawing) box {
	if page.NameLine {
		b = b.inset(0, nameHeight, 0, 0)
	}
	return leaveRoom(b, d.labels).inset(0, headerHeight, 0, footerHeight)
}

func (p *printer) addSheet(page Page, d drawing, b box, titlePoints float64) {
	p.writeWithin(b.width, b.x, b.y+6, "B", titlePoints, page.Title)
	p.writeWithin(b.width, b.x, b.y+12.5, "", 11, page.Subtitle)
	p.writeWithin(b.width, b.x, b.y+b.height, "", 7, page.SmallPrint)
	if page.NameLine {
		const longestLine = 110
		y := b.y + 12.5 + nameHeight
		from := b.x + p.write(b.x, y, "", 11, "Name") + 2
		to := b.x + min(b.width, longestLine)
		p.writeWithin(to-from-2, from+2, y-1, "B", 14, page.Name)
		p.drawLine(vertex{from, y + 0.5}, vertex{to, y + 0.5}, printedLine)
	}
	p.drawLabelled(d, page.roomIn(b, d))
}

// drawCuts draws the right and bottom edges of a sheet, where those are inside the page's area.
func (p *printer) drawCuts(area, sheet box) {
	const dash = 1.5
	right, bottom := sheet.x+sheet.width, sheet.y+sheet.height
	p.doc.SetDashPattern([]float64{dash, dash}, 0)
	if right < area.x+area.width {
		p.drawLine(vertex{right, max(sheet.y, area.y)}, vertex{right, min(bottom, area.y+area.height)}, cutLine)
	}
	if bottom < area.y+area.height {
		p.drawLine(vertex{max(sheet.x, area.x), bottom}, vertex{min(right, area.x+area.width), bottom}, cutLine)
	}
	p.doc.SetDashPattern(nil, 0)
}

func (p *printer) addAnswers(answers []Page) {
	const gap, titleHeight, smallestSquare = 8, 6, 0.84
	largest := widest(answers)
	score := func(b box) float64 { return b.inset(0, titleHeight, 0, 0).fit(largest) }
	boxes := func(perPage int) []box {
		return bestBoxes(p.area(largest.isWide()).inset(0, 12, 0, 0), perPage, gap, score)
	}
	perPage := 2
	switch extent := largest.extent; {
	case len(answers) > 4 && max(extent.x, extent.y) < 61:
		perPage = 6
	case len(answers) > 2 && score(boxes(4)[0]) >= smallestSquare:
		perPage = 4
	}
	for some := range slices.Chunk(answers, perPage) {
		area := p.newPage(largest.isWide())
		p.writeWithin(area.width, area.x, area.y+6, "B", 20, "Answers")
		for i, b := range boxes(perPage)[:len(some)] {
			d := some[i].drawing(onPaper)
			corner, square := p.draw(d, b.inset(0, titleHeight, 0, 0))
			x, y := corner.x-d.overhang*square, corner.y-d.overhang*square-2
			title, facts := some[i].Title, some[i].Subtitle
			scale := min((b.x+b.width-x)/(p.measure("B", 10, title)+p.measure("", 8, facts)), 1)
			x += p.write(x, y, "B", 10*scale, title)
			p.write(x+2, y, "", 8*scale, facts)
		}
	}
}

// bestBoxes divides an area into n boxes, in the rows and columns that give a box the highest score.
func bestBoxes(area box, n int, gap float64, score func(box) float64) (best []box) {
	for across := 1; across <= n; across++ {
		if n%across != 0 {
			continue
		}
		width, height := (area.width+gap)/float64(across), (area.height+gap)/float64(n/across)
		var boxes []box
		for i := range n {
			x, y := area.x+float64(i%across)*width, area.y+float64(i/across)*height
			boxes = append(boxes, box{x, y, width - gap, height - gap})
		}
		if best == nil || score(boxes[0]) > score(best[0]) {
			best = boxes
		}
	}
	return best
}
