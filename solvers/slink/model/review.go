package model

import (
	"puzzlebench/solvers"
)

// linesThroughDot is how many lines a dot on the loop has.
const linesThroughDot = 2

// A Review is how a drawing stands against the rules. It needs no solving.
type Review struct {
	Unmet    []solvers.Spot   // numbers with another count of lines
	Broken   []solvers.Spot   // those of them that more drawing cannot meet
	Ends     []solvers.Spot   // dots with one line
	DeadEnds []solvers.Spot   // those of them from which the line can go no further
	Branches []solvers.Spot   // dots with more than two
	Loops    [][]solvers.Spot // the edges of each closed loop
}

// IsSolved reports whether the drawing is one loop that meets every number.
func (r Review) IsSolved() bool {
	return len(r.Loops) == 1 && len(r.Unmet)+len(r.Ends)+len(r.Branches) == 0
}

// Review checks a drawing against the rules.
func (g Grid) Review(drawing Drawing) Review {
	review := Review{Loops: drawing.closedLoops()}
	for row := range g.rows + 1 {
		for col := range g.cols + 1 {
			g.reviewDot(&review, drawing, solvers.Spot{Row: 2 * row, Col: 2 * col})
			if clue := g.At(row, col); clue != Blank {
				reviewNumber(&review, drawing, CellSpot(row, col), int(clue))
			}
		}
	}
	return review
}

func (g Grid) reviewDot(review *Review, drawing Drawing, dot solvers.Spot) {
	switch lines := drawing.LinesAround(dot); {
	case lines == 1:
		review.Ends = append(review.Ends, dot)
		if !g.canGoOn(drawing, dot) {
			review.DeadEnds = append(review.DeadEnds, dot)
		}
	case lines > linesThroughDot:
		review.Branches = append(review.Branches, dot)
	}
}

func reviewNumber(review *Review, drawing Drawing, cell solvers.Spot, clue int) {
	lines := drawing.LinesAround(cell)
	if lines == clue {
		return
	}
	review.Unmet = append(review.Unmet, cell)
	mostLines := sideCount - drawing.CountAround(cell, Cross)
	if lines > clue || mostLines < clue {
		review.Broken = append(review.Broken, cell)
	}
}

// closedLoops returns the edges of each loop that has no branch.
func (d Drawing) closedLoops() (loops [][]solvers.Spot) {
	seen := make([]bool, len(d.marks))
	for edge, mark := range d.Edges() {
		if mark != Line || seen[d.index(edge)] {
			continue
		}
		if path, closed := d.follow(edge, seen); closed {
			loops = append(loops, path)
		}
	}
	return loops
}

// canGoOn reports whether a line that ends at a dot has a way on.
func (g Grid) canGoOn(drawing Drawing, end solvers.Spot) bool {
	for _, edge := range EdgesAround(end) {
		if g.IsOpen(drawing, edge) {
			return true
		}
	}
	return false
}

// hasRoom reports whether the dots and numbers beside an edge can take one more line.
func (g Grid) hasRoom(linesAround func(site solvers.Spot) int, edge solvers.Spot) bool {
	for _, dot := range DotsOf(edge) {
		if linesAround(dot) >= linesThroughDot {
			return false
		}
	}
	for _, cell := range cellsOf(edge) {
		if clue := g.At(CellAt(cell)); clue != Blank && linesAround(cell) >= int(clue) {
			return false
		}
	}
	return true
}

// follow walks on from a line while there is exactly one way to go.
func (d Drawing) follow(start solvers.Spot, seen []bool) (path []solvers.Spot, closed bool) {
	edge := start
	dot := DotsOf(start)[1]
	for !seen[d.index(edge)] {
		seen[d.index(edge)] = true
		path = append(path, edge)
		if d.LinesAround(dot) != linesThroughDot {
			return path, false
		}
		for _, next := range EdgesAround(dot) {
			if next != edge && d.At(next) == Line {
				edge = next
				dot = otherEnd(next, dot)
				break
			}
		}
	}
	return path, edge == start
}
