package slink

import "puzzlebench/solvers"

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

// Review holds a drawing against the rules.
func (g Grid) Review(drawing Drawing) Review {
	var review Review
	for row := range g.rows + 1 {
		for col := range g.cols + 1 {
			dot := solvers.Spot{Row: 2 * row, Col: 2 * col}
			if lines := drawing.LinesAround(dot); lines == 1 {
				review.Ends = append(review.Ends, dot)
			} else if lines > 2 {
				review.Branches = append(review.Branches, dot)
			}
			if row == g.rows || col == g.cols || g.At(row, col) == Blank {
				continue
			}
			cell, clue := CellSpot(row, col), int(g.At(row, col))
			if lines := drawing.LinesAround(cell); lines != clue {
				review.Unmet = append(review.Unmet, cell)
				if lines > clue || drawing.CountAround(cell, Cross) > 4-clue {
					review.Broken = append(review.Broken, cell)
				}
			}
		}
	}
	for _, end := range review.Ends {
		if !g.canGoOn(drawing, end) {
			review.DeadEnds = append(review.DeadEnds, end)
		}
	}
	seen := make([]bool, len(drawing.marks))
	for edge, mark := range drawing.edges() {
		if mark == Line && !seen[drawing.index(edge)] {
			if path, closed := drawing.follow(edge, seen); closed {
				review.Loops = append(review.Loops, path)
			}
		}
	}
	return review
}

// canGoOn reports whether a line that ends at a dot has a way on.
func (g Grid) canGoOn(drawing Drawing, end solvers.Spot) bool {
	for _, edge := range edgesAround(end) {
		if drawing.hasEdge(edge) && drawing.At(edge) == Undecided && g.hasRoom(drawing, edge) {
			return true
		}
	}
	return false
}

// hasRoom reports whether the dots and numbers beside an edge can take one more line.
func (g Grid) hasRoom(drawing Drawing, edge solvers.Spot) bool {
	for _, dot := range dotsOf(edge) {
		if drawing.LinesAround(dot) >= 2 {
			return false
		}
	}
	for _, cell := range cellsOf(edge) {
		if clue := g.At(cell.Row>>1, cell.Col>>1); clue != Blank && drawing.LinesAround(cell) >= int(clue) {
			return false
		}
	}
	return true
}

// follow walks on from a line while there is exactly one way to go.
func (d Drawing) follow(start solvers.Spot, seen []bool) (path []solvers.Spot, closed bool) {
	edge, dot := start, dotsOf(start)[1]
	for !seen[d.index(edge)] {
		seen[d.index(edge)], path = true, append(path, edge)
		if d.LinesAround(dot) != 2 {
			return path, false
		}
		for _, next := range edgesAround(dot) {
			if next != edge && d.At(next) == Line {
				edge, dot = next, solvers.Spot{Row: 2*next.Row - dot.Row, Col: 2*next.Col - dot.Col}
				break
			}
		}
	}
	return path, edge == start
}
