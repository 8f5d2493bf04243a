// Package marks reads the lines and crosses that a player has drawn on a grid.
// It never looks at the numbers or the solution, so a mistake is read as it was drawn.
package marks

import (
	"image"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

// Read returns what is drawn on a grid. The picture is straightened as for package digits.
func Read(straight *image.NRGBA, grid model.Grid) model.Drawing {
	all := strokes{}
	outer := border{}
	var crosses []solvers.Spot
	for edge := range model.NewDrawing(grid).Edges() {
		strip := stripOf(straight, edge)
		if stroke := strip.stroke(); stroke.isVisible() {
			all[edge] = stroke
		}
		if isOnBorder(edge, grid) {
			outer[edge] = strip.papers
		}
		if strip.hasCross() {
			crosses = append(crosses, edge)
		}
	}
	lines := all.lines(grid)
	if len(lines) > 0 {
		lines = append(lines, outer.croppedLines(all.colourOf(lines))...)
	}
	return model.NewDrawing(grid).With(model.Cross, crosses...).With(model.Line, lines...)
}
