// Package xlsx streams the cells of a workbook. All that it unzips is paid for
// from one budget as it is parsed, which bounds the time and memory of any file.
package xlsx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/flate"
	"context"
	"io"
	"path"
	"strings"

	"mazebot/internal/phrase"
)

// The ways in which a workbook cannot be read. A context's error is returned as it is.
var (
	errDamaged = phrase.Refuse("The file is an archive or a document, but no xlsx workbook that can be read. " +
		"Save the map as xlsx, CSV or plain text and send that.")
	errTooLarge = phrase.Refuse("The workbook is over the limit of 20 MiB unzipped, or too complex to read. " +
		"Copy just the map's cells into a new workbook, or send it as CSV with a symbol in each wall.")
)

// The limits on a workbook.
const (
	maxUnzipped = 20 << 20
	maxZipped   = 4 << 20 // compressed bytes, which take time even if they hold nothing
	maxParts    = 10_000
	maxMerged   = 100_000   // ranges of one sheet
	maxAttrs    = 100       // of one tag
	maxToken    = 256 << 10 // one tag or run of text; a cell holds up to 32,767 characters
)

// Work is counted in the time that a byte of XML takes to parse.
const (
	maxWork    = 50_000_000 // enough for half a million cells
	partCost   = 4000
	tokenCost  = 8  // a tag, an attribute or a run of text
	rowCost    = 24 // keeping the fill of a row
	escapeCost = 40
)

// A Book is an open workbook.
type Book struct {
	Sheets []Sheet // in the order of their tabs

	ctx                    context.Context
	files                  map[string]*zip.File // by name, in lower case
	work, zipped, unzipped int                  // the budgets: how much of each is left
	fills                  []Colour             // of each cell style
	strings                []string             // the shared strings, as far as any cell has referred to them
	stringsPart            *part                // which has the rest
	err                    error                // the first failure, after which no part has any more tags
}

// A Sheet is one tab of a workbook.
type Sheet struct {
	Name string
	part string
}

// Open reads a workbook's list of sheets and its colours. The Book stops when ctx ends.
func Open(ctx context.Context, data []byte) (*Book, error) {
	if bytes.Count(data, []byte("PK\x01\x02")) > maxParts { // before zip allocates an entry for each
		return nil, errTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged
	}
	b := &Book{ctx: ctx, files: map[string]*zip.File{}, work: maxWork, zipped: maxZipped, unzipped: maxUnzipped}
	archive.RegisterDecompressor(zip.Deflate, func(r io.Reader) io.ReadCloser {
		return flate.NewReader(meter{b, r, []*int{&b.zipped}})
	})
	for _, f := range archive.File {
		b.files[strings.ToLower(strings.ReplaceAll(f.Name, `\`, "/"))] = f
	}
	_, root := b.readLinks("")
	byID, byType := b.readLinks(root["officeDocument"])
	b.readSheetList(root["officeDocument"], byID)
	b.stringsPart = b.open(byType["sharedStrings"])
	b.readFills(byType["styles"], b.readTheme(byType["theme"]))
	return b, b.err
}

// Spend pays for work on the workbook, counted as the bytes of XML that would take
// as long to parse. It fails once the budget is spent or the context has ended.
func (b *Book) Spend(work int) error {
	b.pay(&b.work, work)
	return b.err
}

func (b *Book) pay(budget *int, n int) {
	if *budget -= n; *budget < 0 {
		b.fail(errTooLarge)
	}
	b.fail(b.ctx.Err())
}

func (b *Book) fail(err error) { b.err = cmp.Or(b.err, err) }

func (b *Book) failIfOver(count, most int) {
	if count > most {
		b.fail(errTooLarge)
	}
}

// readLinks returns the names of the parts that a part or, given "", the archive refers to.
func (b *Book) readLinks(from string) (byID, byType map[string]string) {
	byID, byType = map[string]string{}, map[string]string{ // the usual names, since a writer may leave out the links
		"sharedStrings": "xl/sharedstrings.xml", "styles": "xl/styles.xml", "theme": "xl/theme/theme1.xml",
	}
	folder, file := path.Split(from)
	for p := b.open(folder + "_rels/" + file + ".rels"); p.next(); {
		if !p.starts("Relationship") {
			continue
		}
		target := strings.ToLower(p.attr("Target"))
		if !path.IsAbs(target) {
			target = "/" + folder + target
		}
		target = path.Clean(target)[1:]
		byID[p.attr("Id")], byType[path.Base(p.attr("Type"))] = target, target
		b.pay(&b.work, len(target))
		b.failIfOver(len(byID), maxParts)
	}
	return byID, byType
}

func (b *Book) readSheetList(name string, partByID map[string]string) {
	for p := b.open(name); p.inside("sheets"); b.failIfOver(len(b.Sheets), maxParts) {
		if p.starts("sheet") {
			b.Sheets = append(b.Sheets, Sheet{p.attr("name"), partByID[p.attr("id")]})
		}
	}
	if b.Sheets == nil {
		b.fail(errDamaged)
	}
}
