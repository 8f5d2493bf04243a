package shape

import "math/rand/v2"

// Full returns the shape whose loop runs along the border.
func Full(rows, cols int) Shape {
	return From(rows, cols, func(int, int) bool { return true })
}

// Comb returns a top row with a tooth down every other column.
func Comb(rows, cols int) Shape {
	return From(rows, cols, func(row, col int) bool { return row == 0 || col%2 == 0 })
}

// Spiral returns one path that winds inward from the top left corner of a square.
func Spiral(side int) Shape {
	return From(side, side, func(row, col int) bool {
		ring := min(row, col, side-1-row, side-1-col)
		// Moving one cell of each ring to the other side cuts it, and joins it to the next.
		isMoved := row == ring+1 && col == ring
		return (ring%2 == 0) != isMoved
	})
}

// Blot returns a random shape with wide places, which have many 0s and 1s.
func Blot(rows, cols int, random *rand.Rand) Shape {
	// With fewer cells inside, the largest piece is tiny. With more, it fills the grid.
	const leastPercent, mostPercent = 50, 75
	percent := leastPercent + random.IntN(mostPercent-leastPercent)
	return From(rows, cols, func(int, int) bool { return random.IntN(100) < percent }).Mended()
}

// Every returns all shapes of a size, which must be tiny, whose outline is one loop.
func Every(rows, cols int) (shapes []Shape) {
	for bits := 1; bits < 1<<(rows*cols); bits++ {
		s := From(rows, cols, func(row, col int) bool { return bits>>(row*cols+col)&1 == 1 })
		if s == s.Mended() {
			shapes = append(shapes, s)
		}
	}
	return shapes
}
