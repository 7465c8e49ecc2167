package render

import "slices"

// A Page is a scene and the words that are printed with it.
type Page struct {
	Scene
	Tiled      *TiledScene // instead of Scene
	Title      string
	Subtitle   string
	SmallPrint string
	NameLine   bool // there is a line for a pupil's name
}

// A printable is a maze as a PDF needs it. Its lengths are in squares.
type printable interface {
	extent() vertex    // from the middle of the top left wall to that of the bottom right one
	overhang() float64 // how far the drawing reaches past those
	labels() []label
	printLayers(square float64) []layer // given the side of a square in millimetres
	err() error                         // why the drawing was stopped
}

// printable returns the page's maze, or nil.
func (page Page) printable() printable {
	switch {
	case page.Tiled != nil && page.Tiled.Maze != nil:
		return page.Tiled
	case page.Maze != nil:
		return printedGrid(page.Scene)
	}
	return nil
}

func (page Page) isWide() bool {
	m := page.printable()
	return m != nil && (m.extent().x+1)*10 > (m.extent().y+1)*14
}

// Add puts a maze on a page of its own, with its start and finish labelled. A page with
// no Maze has only its words.
func (p *PDF) Add(page Page) {
	if p.open() {
		p.addSheet(page, p.newPage(page.isWide()), 20)
	}
}

// AddSheets is like Add for several mazes of one shape, with up to four on a page and lines to cut along.
func (p *PDF) AddSheets(sheets []Page, perPage int) {
	if perPage <= 1 {
		for _, sheet := range sheets {
			p.Add(sheet)
		}
		return
	}
	if !p.open() || len(sheets) == 0 {
		return
	}
	const gap = 20
	perPage = min(perPage, 4)
	last := sheets[len(sheets)-1]
	score := func(b box) float64 { return scaleIn(last, last.roomIn(b)) }
	landscape := score(bestBoxes(p.area(true), perPage, gap, score)[0]) >
		score(bestBoxes(p.area(false), perPage, gap, score)[0])
	for some := range slices.Chunk(sheets, perPage) {
		area := p.newPage(landscape)
		for i, b := range bestBoxes(area, perPage, gap, score)[:len(some)] {
			p.addSheet(some[i], b, 15)
			p.drawCuts(area, b.inset(-gap/2, -gap/2, -gap/2, -gap/2))
		}
	}
}

// roomIn returns the part of a sheet's box that is left for the maze itself.
func (page Page) roomIn(b box) box {
	if page.NameLine {
		b = b.inset(0, nameHeight, 0, 0)
	}
	if m := page.printable(); m != nil {
		b = leaveRoom(b, m.labels())
	}
	return b.inset(0, headerHeight, 0, footerHeight)
}

func (p *PDF) addSheet(page Page, b box, titlePoints float64) {
	p.writeWithin(b.width, b.x, b.y+6, "B", titlePoints, page.Title)
	p.writeWithin(b.width, b.x, b.y+12.5, "", 11, page.Subtitle)
	p.writeWithin(b.width, b.x, b.y+b.height, "", 7, page.SmallPrint)
	if page.NameLine {
		const longestLine = 110
		y := b.y + 12.5 + nameHeight
		from := b.x + p.write(b.x, y, "", 11, "Name") + 2
		p.drawLine(vertex{from, y + 0.5}, vertex{b.x + min(b.width, longestLine), y + 0.5}, printedLine)
	}
	if m := page.printable(); m != nil {
		p.writeLabels(p.draw(m, page.roomIn(b)), m.labels())
	}
}

// drawCuts draws the right and bottom edges of a sheet, where those are inside the page's area.
func (p *PDF) drawCuts(area, sheet box) {
	const dash = 1.5
	right, bottom := sheet.x+sheet.width, sheet.y+sheet.height
	p.doc.SetDashPattern([]float64{dash, dash}, 0)
	if right < area.x+area.width {
		p.drawLine(vertex{right, max(sheet.y, area.y)}, vertex{right, min(bottom, area.y+area.height)}, printedBlock)
	}
	if bottom < area.y+area.height {
		p.drawLine(vertex{max(sheet.x, area.x), bottom}, vertex{min(right, area.x+area.width), bottom}, printedBlock)
	}
	p.doc.SetDashPattern(nil, 0)
}

// AddAnswers puts mazes of one shape on new pages, several to a page. It skips any
// with no Maze.
func (p *PDF) AddAnswers(heading string, answers []Page) {
	answers = slices.DeleteFunc(slices.Clone(answers), func(a Page) bool { return a.printable() == nil })
	if !p.open() || len(answers) == 0 {
		return
	}
	const gap, titleHeight, smallestSquare = 8, 6, 0.84
	largest := answers[len(answers)-1]
	score := func(b box) float64 { return scaleIn(largest, b.inset(0, titleHeight, 0, 0)) }
	boxes := func(perPage int) []box {
		return bestBoxes(p.area(largest.isWide()).inset(0, 12, 0, 0), perPage, gap, score)
	}
	perPage := 2
	switch extent := largest.printable().extent(); {
	case len(answers) > 4 && max(extent.x, extent.y) < 61:
		perPage = 6
	case len(answers) > 2 && score(boxes(4)[0]) >= smallestSquare:
		perPage = 4
	}
	for some := range slices.Chunk(answers, perPage) {
		area := p.newPage(largest.isWide())
		p.writeWithin(area.width, area.x, area.y+6, "B", 20, heading)
		for i, b := range boxes(perPage)[:len(some)] {
			placed := p.draw(some[i].printable(), b.inset(0, titleHeight, 0, 0))
			x, y := placed.corner.x-placed.overhang, placed.corner.y-placed.overhang-2
			x += p.write(x, y, "B", 10, some[i].Title)
			p.write(x+2, y, "", 8, some[i].Subtitle)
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

// scaleIn returns the side of a square when a page's maze fills a box.
func scaleIn(page Page, b box) float64 {
	if m := page.printable(); m != nil {
		return b.fit(m)
	}
	return min(b.width, b.height)
}
