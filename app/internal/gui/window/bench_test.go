package window

import (
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
)

// BenchmarkFrame times the program's own share of a frame: an event, and the
// rasters drawn after it. The baseline is a frame of a grid of one cell. What
// the graphics driver then takes is not included.
func BenchmarkFrame(b *testing.B) {
	for _, frame := range []struct {
		name  string
		side  int
		event func(board fyne.Widget, i int)
	}{
		{"baseline", 1, func(fyne.Widget, int) {}},
		{"edit-20x20", 20, func(board fyne.Widget, i int) {
			// One cell takes 0 to 3 in turn, so that every frame has an edit.
			board.(fyne.Focusable).TypedRune(rune('0' + i%4))
			board.(fyne.Focusable).TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
		}},
		{"zoom-200x200", 200, func(board fyne.Widget, i int) {
			notch := fyne.NewDelta(0, float32(25-i/10%2*50))
			board.(fyne.Scrollable).Scrolled(&fyne.ScrollEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(300, 300)}, Scrolled: notch})
		}},
	} {
		b.Run(frame.name, func(b *testing.B) {
			r, grid := newRig(b), model.NewGrid(1, 1)
			if frame.side > 1 {
				order := solvers.Order{Level: "contest", Size: solvers.Size{Rows: frame.side, Cols: frame.side}}
				grid, _ = slink.Kind{}.Generate(b.Context(), order, rand.New(rand.NewPCG(1, 2)))
			}
			r.choose("View", "Slink")
			r.slink.tab.State.Doc.Edit(solvers.Case[slink.Grid]{Puzzle: grid})
			r.sees("One solution")
			var rasters []*canvas.Raster
			for _, object := range r.showing() {
				if raster, ok := object.(*canvas.Raster); ok {
					rasters = append(rasters, raster)
				}
			}
			for i := 0; b.Loop(); i++ {
				frame.event(r.slink.board, i)
				for _, raster := range rasters {
					raster.Generator(int(raster.Size().Width), int(raster.Size().Height))
				}
				for len(r.posted) > 0 {
					(<-r.posted)()
				}
			}
		})
	}
}
