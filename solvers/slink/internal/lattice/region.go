package lattice

// A Region says, by place, which cells are inside a loop.
type Region []bool

// RegionOf returns the inside of a loop.
func (l *Lattice) RegionOf(loop []State) Region {
	region := make(Region, l.Size())
	for cell := range l.Cells {
		region[cell] = region[cell-2] != (loop[cell-1] == Line)
	}
	return region
}

// Outline returns the loop round a region, as Line or Unknown by place.
func (l *Lattice) Outline(region Region) []State {
	loop := make([]State, l.Size())
	for cell := range l.Cells {
		for _, step := range l.Steps {
			if region[cell] != region[cell+2*step] {
				loop[cell+step] = Line
			}
		}
	}
	return loop
}

// Contrast counts the neighbours across the loop from a cell: its clue.
func (l *Lattice) Contrast(region Region, cell Place) int {
	count := 0
	for _, step := range l.Steps {
		if region[cell+2*step] != region[cell] {
			count++
		}
	}
	return count
}

// CanFlip reports whether a region's outline would still be one loop with a
// cell moved to its other side: the loop must pass the cell in a single stretch.
func (l *Lattice) CanFlip(region Region, cell Place) bool {
	changes := 0
	for side, step := range l.Steps {
		corner := region[cell+2*l.Diagonal(side)]
		if region[cell+2*step] != corner {
			changes++
		}
		if region[cell+2*l.Step(side+1)] != corner {
			changes++
		}
	}
	// Going round the cell, a single stretch is crossed twice. It must also run
	// along some of the cell's edges, but not all.
	return changes == 2 && l.Contrast(region, cell)%SideCount != 0
}

// Cells yields the cells in reading order.
func (l *Lattice) Cells(yield func(Place) bool) {
	for row := range l.Rows {
		first := l.At(2*row+1, 1)
		for cell := first; cell < first+Place(2*l.Cols); cell += 2 {
			if !yield(cell) {
				return
			}
		}
	}
}
