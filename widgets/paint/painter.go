package paint

import "puzzlebench/solvers"

// A Painter draws one kind of puzzle as a still picture, with the same routines
// that its board uses.
type Painter[P comparable] interface {
	// Extent returns the size at which a picture is comfortable on paper, in
	// points of 1/72 inch.
	Extent(puzzle P, figure solvers.Figure) Point
	// Paint draws a puzzle and a figure so that they fill a size. With no
	// marks in the figure, it is the puzzle as one would hand it out.
	Paint(s Surface, size Point, palette *Palette, puzzle P, figure solvers.Figure)
}
