package table

import "slices"

func (r Row) length() int { return len(r.Cells) }

// width is the length without the blank margins.
func (r Row) width() int { return len(r.trimmed()) }

func (r Row) indent() int {
	n := 0
	for n < len(r.Cells) && (r.Cells[n] == Blank || r.Cells[n] == '\t') {
		n++
	}
	return n
}

func (r Row) trimmed() []Symbol {
	cells := r.Cells[r.indent():]
	for len(cells) > 0 && (cells[len(cells)-1] == Blank || cells[len(cells)-1] == '\t') {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func isUniform(cells []Symbol) bool {
	return !slices.ContainsFunc(cells, func(s Symbol) bool { return s != cells[0] })
}

// isEven reports rows that all begin and end in the same columns.
func isEven(rows []Row) bool {
	return !slices.ContainsFunc(rows, func(r Row) bool {
		return r.width() != rows[0].width() || r.indent() != rows[0].indent()
	})
}

func withoutBlankRows(rows []Row) []Row {
	return slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return r.width() == 0 })
}

// commonest returns the measure that most rows have, the earliest in a tie. Rows
// of one or two cells count for little, since sizes and coordinates look like them.
func commonest(rows []Row, measure func(Row) int) int {
	votes, best := map[int]int{}, 0
	for _, r := range rows {
		if n := measure(r); n > 2 {
			votes[n] += 4
		} else {
			votes[n]++
		}
	}
	for i, r := range rows {
		if i == 0 || votes[measure(r)] > votes[best] {
			best = measure(r)
		}
	}
	return best
}

// tally counts the cells of each symbol.
func tally(rows []Row) map[Symbol]int {
	var ascii [tooMany]int
	counts := map[Symbol]int{}
	for _, r := range rows {
		for _, s := range r.Cells {
			if s < tooMany {
				ascii[s]++
			} else {
				counts[s]++
			}
		}
	}
	for s, n := range ascii {
		if n > 0 {
			counts[Symbol(s)] = n
		}
	}
	return counts
}
