package controls

import "puzzlebench/widgets/paint"

// The measures of a scroll bar.
const (
	barReach    = 14 // from the edge, for the pointer
	thumbWidth  = 5
	thumbLeast  = 28
	wholeInView = 0.9999
)

// barAt returns what follows the pointer along the scroll bar at a point, or nil if none is there.
func (v *TextView) barAt(at paint.Point) func(to paint.Point) {
	view := v.place.view
	down, across := v.place.downwards(), v.place.sideways()
	switch {
	case at.X > view.X-barReach && down.length < wholeInView:
		follow := down.grab(at.Y, view.Y)
		return func(to paint.Point) { v.place.jumpTo(follow(to.Y)) }
	case at.Y > view.Y-barReach && across.length < wholeInView:
		follow := across.grab(at.X, view.X)
		return func(to paint.Point) { v.place.scrollBy(paint.Pt(follow(to.X)*v.place.width()-v.place.offset.X, 0)) }
	}
	return nil
}

// thumb returns where the stretch is drawn on a bar of some length.
func (s stretch) thumb(bar float64) (from, length float64) {
	length = max(s.length*bar, thumbLeast)
	return s.start / (1 - s.length) * (bar - length), length
}

// grab takes hold of the thumb at a place on the bar, or by its middle if it is
// elsewhere. It returns where the stretch starts as the pointer moves.
func (s stretch) grab(at, bar float64) func(to float64) float64 {
	from, length := s.thumb(bar)
	grip := at - from
	if grip < 0 || grip > length {
		grip = length / 2
	}
	return func(to float64) float64 {
		share := (to - grip) / (bar - length)
		if share >= 1 {
			return 1 // the last blocks may be shorter than those in view now
		}
		return share * (1 - s.length)
	}
}

func (v *TextView) drawBars(s paint.Surface, size paint.Point, palette *paint.Palette) {
	const opacity = 0.7
	color := paint.Faded(palette.Muted, opacity)
	if down := v.place.downwards(); down.length < wholeInView {
		from, length := down.thumb(size.Y)
		s.Rect(paint.Pt(size.X-thumbWidth, from), paint.Pt(size.X, from+length), color)
	}
	if across := v.place.sideways(); across.length < wholeInView {
		from, length := across.thumb(size.X)
		s.Rect(paint.Pt(from, size.Y-thumbWidth), paint.Pt(from+length, size.Y), color)
	}
}
