// Package render makes SVG, PNG and PDF files with the puzzles' own painters.
package render

import (
	"bytes"
	"image/png"
	"math"

	"puzzlebench/app/internal/core/render/fonts"
	"puzzlebench/solvers"
	"puzzlebench/widgets/paint"
)

// opaque is the alpha of a colour that hides what is under it.
const opaque = 0xff

// A Picture is a puzzle ready to be drawn, with its type hidden.
type Picture struct {
	Title  string
	extent paint.Point
	draw   func(s paint.Surface, size paint.Point)
}

// Of returns the picture of a puzzle with a figure on it.
func Of[P comparable](painter paint.Painter[P], title string, puzzle P, figure solvers.Figure) Picture {
	figure = solvers.Figure{Marks: figure.Marks} // highlights need the window's words to mean anything
	return Picture{title, painter.Extent(puzzle, figure), func(s paint.Surface, size paint.Point) {
		painter.Paint(s, size, paint.Print(), puzzle, figure)
	}}
}

// Fonts returns the fonts of the screen, without needing Fyne.
func Fonts() paint.Fonts { return fonts.Files() }

// PNG returns the picture at about 220 dots an inch, or less if it is huge.
func (p Picture) PNG(typefaces paint.Fonts) ([]byte, error) {
	const pixelsPerPoint = 3
	const longestSide = 6000 // pixels
	scale := min(pixelsPerPoint, longestSide/max(p.extent.X, p.extent.Y))
	raster := paint.NewRaster(typefaces)
	pixels := raster.Start(int(math.Ceil(p.extent.X*scale)), int(math.Ceil(p.extent.Y*scale)), scale, paint.Print().Paper)
	p.draw(raster, p.extent)
	var file bytes.Buffer
	err := png.Encode(&file, pixels)
	return file.Bytes(), err
}
