package controls

import (
	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

// NewDiagram returns a still picture of a puzzle.
func NewDiagram[P comparable](painter paint.Painter[P], puzzle P, figure solvers.Figure, size fyne.Size) fyne.CanvasObject {
	raster := stage.NewRaster(stage.Paper, func(s paint.Surface, size paint.Point, palette *paint.Palette) {
		painter.Paint(s, size, palette, puzzle, figure)
	})
	raster.SetMinSize(size)
	return raster
}
