package controls

import (
	"math"

	"fyne.io/fyne/v2"

	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

// The range in which a text stays pleasant to read, against its usual size.
const smallestScale, largestScale = 0.6, 1.25

// TextWidth returns the width in which lines of a length are seen whole, at their usual size.
func TextWidth(columns int) float32 { return float32(columns*charWidth + 2*textMargin) }

// fit chooses the scale at which the selected block is seen whole, as far as that is in range.
func (v *TextView) fit() {
	const steps = 20 // to a scale of 1, so that few sizes of each letter are drawn
	size := stage.SizeOf(v)
	if v.Fits && v.selected.Text != "" && !v.selected.Missing {
		need := v.place.block(v.place.blocks.Selected).size
		whole := min(size.X/need.X, size.Y/(need.Y+2*textMargin))
		v.scale = min(max(math.Floor(whole*steps)/steps, smallestScale), largestScale)
	}
	v.place.view = size.Times(1 / v.scale)
}

// pointOf converts a place or a distance in the widget to one in the text.
func (v *TextView) pointOf(at fyne.Vector2) paint.Point { return stage.PointOf(at).Times(1 / v.scale) }

// A scaled surface draws all things larger or smaller.
type scaled struct {
	surface paint.Surface
	by      float64
}

func (s scaled) points(points []paint.Point) []paint.Point {
	moved := make([]paint.Point, len(points))
	for i, point := range points {
		moved[i] = point.Times(s.by)
	}
	return moved
}

func (s scaled) Rect(topLeft, bottomRight paint.Point, fill paint.Color) {
	s.surface.Rect(topLeft.Times(s.by), bottomRight.Times(s.by), fill)
}

func (s scaled) Polygon(corners []paint.Point, fill paint.Color) {
	s.surface.Polygon(s.points(corners), fill)
}

func (s scaled) Disc(centre paint.Point, radius float64, fill paint.Color) {
	s.surface.Disc(centre.Times(s.by), radius*s.by, fill)
}

func (s scaled) Line(width float64, ink paint.Color, points ...paint.Point) {
	s.surface.Line(width*s.by, ink, s.points(points)...)
}

func (s scaled) Text(text string, centre paint.Point, size float64, font paint.Font, ink paint.Color) {
	s.surface.Text(text, centre.Times(s.by), size*s.by, font, ink)
}
