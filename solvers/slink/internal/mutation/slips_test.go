package mutation

import (
	"fmt"
	"slices"
)

// A slip is what is wrong with a contestant's program. The zero slip is nothing.
type slip struct {
	name    string
	quirk   quirk
	rewrite func(pattern) pattern
	skips   func(*pattern, site) bool

	mostRows, mostCols, mostCells, mostCases int
	mostLineBytes, mostLoopEdges, mostPasses int

	// side is how long a side may be after shrinking, if size is the cause.
	side int
}

// A site is a place in a grid, in half-cells.
type site struct{ y, x, rows, cols int }

type quirk string

const (
	stopsAtZeroZero    quirk = "stops at a row that begins 0 0"
	answersEndMark     quirk = "answers the end mark"
	onlyFirstCase      quirk = "answers only the first case"
	swapsSides         quirk = "swaps rows and columns"
	indexesByRows      quirk = "indexes by the number of rows"
	readsOneDigit      quirk = "reads one digit of a side"
	neverResets        quirk = "never resets the edges"
	resetsOnNewSize    quirk = "resets only for a new size"
	staleEdges         quirk = "keeps old edges beyond the grid"
	staleNumbers       quirk = "keeps old numbers beyond the grid"
	openBorder         quirk = "does not cross out edges beyond the grid"
	crossesAreNoChange quirk = "takes a new cross for no change"
	linesAreNoChange   quirk = "takes a new line for no change"
	passesBySides      quirk = "makes 2 * (rows + columns) passes"
	countsFromZero     quirk = "numbers cases from 0"
	alwaysCaseOne      quirk = "numbers every case 1"
	numberAsOneChar    quirk = "prints the number as one character"
	numberInByte       quirk = "counts cases in a byte"
	emptyLineBetween   quirk = "prints an empty line between cases"
	frameByRows        quirk = "sizes the frame by the rows"
	frameOfWidest      quirk = "keeps the widest frame so far"
	trimsRows          quirk = "trims each row inside the frame"
	skipsEmptyRows     quirk = "skips an empty row of dots"
	trailingBlank      quirk = "prints a trailing blank"
	tracesFromTopRow   quirk = "looks for the loop in the top row"
	hidesZeros         quirk = "does not print 0"
	plusAcross         quirk = "prints + in a horizontal run"
	plusDown           quirk = "prints + in a vertical run"
	dashDown           quirk = "prints - in a vertical run"
	plusUnused         quirk = "prints + at an unused dot"
)

func plainSlips() []slip {
	slips := []slip{
		{name: "room for 16 rows", mostRows: 16, side: 17},
		{name: "room for 19 rows", mostRows: 19, side: 20},
		{name: "room for 10 columns", mostCols: 10, side: 11},
		{name: "room for 19 columns", mostCols: 19, side: 20},
		{name: "room for 256 cells", mostCells: 256, side: 17},
		{name: "room for 399 cells", mostCells: 399, side: 20},
		{name: "room for 10 cases", mostCases: 10},
		{name: "room for 100 cases", mostCases: 100},
		{name: "room for 80 characters a line", mostLineBytes: 80, side: 19},
		{name: "room for 85 characters a line", mostLineBytes: 85, side: 20},
		{name: "room for 400 edges of the loop", mostLoopEdges: 400, side: 20},
		{name: "one pass", mostPasses: 1},
		{name: "3 passes", mostPasses: 3},
		{name: "10 passes", mostPasses: 10},
		{name: "20 passes", mostPasses: 20, side: 10},
		{name: "100 passes", mostPasses: 100, side: 20},
		{name: string(passesBySides), quirk: passesBySides, side: 20},
		{name: string(readsOneDigit), quirk: readsOneDigit, side: 10},
	}
	for _, q := range []quirk{
		stopsAtZeroZero, answersEndMark, onlyFirstCase, swapsSides, indexesByRows, neverResets, resetsOnNewSize,
		staleEdges, staleNumbers, openBorder, crossesAreNoChange, linesAreNoChange, countsFromZero, alwaysCaseOne,
		numberAsOneChar, numberInByte, emptyLineBetween, frameByRows, frameOfWidest, trimsRows, skipsEmptyRows,
		trailingBlank, tracesFromTopRow, hidesZeros, plusAcross, plusDown, dashDown, plusUnused,
	} {
		slips = append(slips, slip{name: string(q), quirk: q})
	}
	return slips
}

// omissions leave each rule out: wholly, in one direction, or along one side of the grid.
func omissions() (slips []slip) {
	for rule := 1; rule < len(forms); rule++ {
		omit := func(where string, skips func(*pattern, site) bool) {
			slips = append(slips, slip{
				name:  fmt.Sprintf("no rule %d%s", rule, where),
				skips: func(p *pattern, at site) bool { return p.rule == rule && skips(p, at) },
			})
		}
		omit("", func(*pattern, site) bool { return true })
		omit(" in the first row", func(p *pattern, at site) bool {
			return p.looksAt(func(m mark) bool { return at.y+m.y <= 1 })
		})
		omit(" in the last column", func(p *pattern, at site) bool {
			return p.looksAt(func(m mark) bool { return at.x+m.x >= 2*at.cols-1 })
		})
		for _, direction := range directionsOf(rule) {
			omit(fmt.Sprintf(" after turns %v", direction), func(p *pattern, _ site) bool { return slices.Contains(direction, p.turns) })
		}
	}
	return slips
}

// looksAt reports whether a pattern's centre, or its other number, is at such a place.
func (p *pattern) looksAt(isThere func(mark) bool) bool {
	return isThere(mark{}) || slices.ContainsFunc(p.when, func(m mark) bool { return m.char != line && m.char != cross && isThere(m) })
}

// directionsOf groups the numbers of quarter turns after which a rule is the same.
func directionsOf(rule int) [][]int {
	switch rule {
	case 1:
		return nil // it has only one
	case 4, 5:
		return [][]int{{0, 2}, {1, 3}}
	}
	return [][]int{{0}, {1}, {2}, {3}}
}

// mistakes make one direction of each rule wrong, as a copied and edited block of code is.
func mistakes() (slips []slip) {
	for rule := 1; rule < len(forms); rule++ {
		for _, direction := range directionsOf(rule) {
			spoil := func(how string, change func(*pattern)) {
				slips = append(slips, slip{
					name: fmt.Sprintf("rule %d %s after turns %v", rule, how, direction),
					rewrite: func(p pattern) pattern {
						if p.rule == rule && slices.Contains(direction, p.turns) {
							p.then = slices.Clone(p.then)
							change(&p)
						}
						return p
					},
				})
			}
			spoil("swaps line and cross", func(p *pattern) { p.then[0].char ^= line ^ cross })
			if rule != 4 { // where the opposite edge is a line too
				spoil("marks the opposite edge", func(p *pattern) { p.then[0].y, p.then[0].x = -p.then[0].y, -p.then[0].x })
			}
			if rule != 12 { // which holds without its cross
				spoil("lacks a condition", func(p *pattern) { p.when = p.when[1:] })
			}
		}
	}
	return slips
}
