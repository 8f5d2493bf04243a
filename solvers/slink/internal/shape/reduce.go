package shape

// Reductions returns shapes that keep some of this one, on a smaller grid or
// with a shorter loop.
func (s Shape) Reductions() []Shape {
	reductions := append(s.windows(), s.withFewerRows()...)
	for _, narrower := range s.Transposed().withFewerRows() {
		reductions = append(reductions, narrower.Transposed())
	}
	reductions = append(reductions, s.shortcuts()...)
	for i, reduction := range reductions {
		reductions[i] = reduction.Mended()
	}
	return reductions
}

// windows returns overlapping squares, so that any small pattern lies whole in one of them.
func (s Shape) windows() (windows []Shape) {
	for _, side := range []int{4, 6, 10} {
		rows, cols := min(side, s.Rows), min(side, s.Cols)
		stride := side / 2
		for top := 0; top < s.Rows-rows+stride; top += stride {
			for left := 0; left < s.Cols-cols+stride; left += stride {
				windows = append(windows, s.Window(min(top, s.Rows-rows), min(left, s.Cols-cols), rows, cols))
			}
		}
	}
	return windows
}

// withFewerRows cuts out one row, or two so that zigzags stay in step, or half of them.
func (s Shape) withFewerRows() (shapes []Shape) {
	for _, count := range []int{1, 2, s.Rows / 2} {
		for first := 0; first+count <= s.Rows && 0 < count && count < s.Rows; first += count {
			shapes = append(shapes, s.withoutRows(first, count))
		}
	}
	return shapes
}

func (s Shape) withoutRows(first, count int) Shape {
	return Shape{s.Rows - count, s.Cols, s.cells[:first*s.Cols] + s.cells[(first+count)*s.Cols:]}
}

// shortcuts moves each 3 across the loop, which saves two edges. On a large grid
// that would take hundreds of rounds, and leave it no easier to read.
func (s Shape) shortcuts() (shapes []Shape) {
	const mostCells, tip = 64, 3
	if len(s.cells) > mostCells {
		return nil
	}
	for i := range s.cells {
		moved := cell{i / s.Cols, i % s.Cols}
		if s.Number(moved.row, moved.col) == tip {
			shapes = append(shapes, From(s.Rows, s.Cols, func(row, col int) bool {
				return s.Has(row, col) != (cell{row, col} == moved)
			}))
		}
	}
	return shapes
}
