package xlsx

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
)

// A meter pays for each byte that it reads from some budgets, and stops when the book has failed.
type meter struct {
	book    *Book
	r       io.Reader
	budgets []*int
}

func (m meter) Read(p []byte) (int, error) {
	n, err := m.r.Read(p)
	for _, budget := range m.budgets {
		m.book.pay(budget, n)
	}
	return n, cmp.Or(m.book.err, err)
}

// A part is one XML file of the archive, read tag by tag as a bufio.Scanner reads lines.
type part struct {
	book    *Book
	decoder *xml.Decoder // nil at the end
	token   int          // what the next token may take
	depth   int

	name  string // of the current tag, without its namespace
	isEnd bool
	attrs []xml.Attr
	text  []byte // between the tag before and this one
}

// open returns a part by its name. One that is missing has no tags.
func (b *Book) open(name string) *part {
	p, f := &part{book: b}, b.files[name]
	if b.Spend(partCost) != nil || f == nil {
		return p
	}
	r, err := f.Open() // it reads from memory, and needs no closing
	if err != nil {
		b.fail(errDamaged)
		return p
	}
	p.decoder = xml.NewDecoder(meter{b, r, []*int{&b.work, &b.unzipped, &p.token}})
	// Whatever encoding a part declares, it is sound if its bytes are also UTF-8.
	p.decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	return p
}

// next moves to the next start or end tag. It stops at the part's end, or when the book has failed.
func (p *part) next() bool {
	for p.text = p.text[:0]; p.decoder != nil && p.book.err == nil; {
		p.token = maxToken
		token, err := p.decoder.RawToken() // unlike Token, it keeps no stack of open tags
		p.book.work -= tokenCost           // the next read finds out if that was too much
		switch t := token.(type) {
		case xml.StartElement:
			n := len(t.Attr) // a long list of them costs more, since it is copied as it grows
			p.book.work -= n * (tokenCost + n/4)
			p.book.failIfOver(n, maxAttrs)
			p.name, p.isEnd, p.attrs, p.depth = t.Name.Local, false, t.Attr, p.depth+1
			return p.book.err == nil
		case xml.EndElement:
			p.name, p.isEnd, p.attrs, p.depth = t.Name.Local, true, nil, p.depth-1
			return true
		case xml.CharData:
			p.text = append(p.text, t...)
			p.book.failIfOver(len(p.text), maxToken)
		case nil:
			if p.decoder = nil; !errors.Is(err, io.EOF) || p.depth != 0 {
				p.book.fail(errDamaged)
			}
		}
	}
	return false
}

func (p *part) starts(name string) bool { return !p.isEnd && p.name == name }

func (p *part) ends(name string) bool { return p.isEnd && p.name == name }

// inside moves to the next tag, and reports whether that is still inside the named element.
func (p *part) inside(name string) bool { return p.next() && !p.ends(name) }

func (p *part) attr(name string) string {
	for _, a := range p.attrs {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// index returns an attribute that is a whole number from 0, or the fallback.
func (p *part) index(name string, fallback int) int {
	if value := p.attr(name); value != "" {
		if n, err := strconv.ParseUint(value, 10, 30); err == nil {
			return int(n)
		}
	}
	return fallback
}
