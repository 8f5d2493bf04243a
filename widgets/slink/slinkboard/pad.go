package slinkboard

import (
	"math"
	"slices"
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
	"puzzlebench/widgets/slink/slinkpaint"
)

// A padKey is a key of a pad. The numbers' keys have their values.
type padKey int

// The keys from left to right. Enter has the numbers and the first two, and Paint has the next three.
const (
	zeroKey  padKey = 0
	blankKey        = padKey(model.MaxClue) + 1
	brushKey        = blankKey + 1
	loopKey         = brushKey + 1
	showKey         = loopKey + 1
	lockKey         = showKey + 1
	noKey           = lockKey + 1
)

func (k padKey) clue() model.Clue {
	if k == blankKey {
		return model.Blank
	}
	return model.Clue(k)
}

// padHeight is the room that the pad takes from the grid.
const padHeight = 30

// A pad is the row of keys, which lies under the grid or at the board's bottom.
type pad struct {
	centre      paint.Point
	pitch       float64
	first, last padKey
}

func (b *board) hasPad() bool { return b.scene.Mode != scene.Play && !b.scene.ReadOnly }

func (b *board) pad() pad {
	if b.entering() {
		return padUnder(b.grid(), b.view(), zeroKey, brushKey)
	}
	return padUnder(b.grid(), b.view(), loopKey, lockKey)
}

// chosenKeys returns those that stay down, since they say what a click on a cell does.
func (b *board) chosenKeys() []padKey {
	switch {
	case !b.entering():
		return []padKey{b.region.chosen}
	case b.numbers.brushing:
		return []padKey{brushKey, b.numbers.brush}
	}
	return nil
}

func (b *board) pressKey(key padKey) {
	if b.entering() {
		b.numbers.pressKey(key)
	} else {
		b.region.chosen = key
	}
}

// isCovered reports whether the pad or the row numbers would hide a zoomed grid at a position.
func (b *board) isCovered(at paint.Point) bool {
	return at.Y >= b.pad().top() || at.X < slinkpaint.RulerWidth
}

func (b *board) uncoveredCellAt(at paint.Point) solvers.Spot {
	if b.isCovered(at) {
		return nowhere
	}
	return b.cellAt(at)
}

func padUnder(grid model.Grid, view slinkpaint.View, first, last padKey) pad {
	const (
		largestPitch = 40
		belowGrid    = 34 // to the keys' centres
		aboveBottom  = 24
	)
	gridBottom := view.Origin.Y + float64(grid.Rows())*view.Cell
	y := min(gridBottom+belowGrid, view.Size.Y+padHeight-aboveBottom)
	pitch := min((view.Size.X-2*margin.X)/float64(last-first+1), largestPitch)
	return pad{paint.Pt(view.Size.X/2, y), pitch, first, last}
}

// top is where the pad starts to cover a zoomed grid.
func (p pad) top() float64 {
	const aboveCentres = 23
	return p.centre.Y - aboveCentres
}

func (p pad) keyCentre(key padKey) paint.Point {
	const brushGap = 0.4 // of the pitch; it sets the tool apart from the keys that write
	place := float64(key-p.first) - float64(p.last-p.first)/2
	if key == brushKey {
		place += brushGap
	}
	return p.centre.Add(paint.Pt(place*p.pitch, 0))
}

func (p pad) keyAt(at paint.Point) padKey {
	for key := p.first; key <= p.last; key++ {
		if away := at.Sub(p.keyCentre(key)); max(math.Abs(away.X), math.Abs(away.Y)) <= p.pitch/2 {
			return key
		}
	}
	return noKey
}

func (p pad) draw(s paint.Surface, palette *paint.Palette, chosen []padKey, hovered padKey) {
	const (
		halfWidth, halfHeight = 0.44, 0.36 // of the pitch
		cornerRadius          = 6
		chosenWidth           = 2.5
		hoverWidth            = 2
	)
	reach := paint.Pt(halfWidth, halfHeight).Times(p.pitch)
	for key := p.first; key <= p.last; key++ {
		box := paint.RoundedBox(p.keyCentre(key), reach, cornerRadius)
		isChosen := slices.Contains(chosen, key)
		fill, ink := key.fill(palette), palette.Ink
		if isChosen && key == brushKey {
			fill, ink = palette.Ink, palette.Paper
		}
		s.Polygon(box, fill)
		key.drawLabel(s, p.keyCentre(key), reach.Y, palette, ink)
		switch {
		case isChosen:
			paint.Outline(s, box, chosenWidth, palette.Ink)
		case key == hovered:
			paint.Outline(s, box, hoverWidth, palette.Accent)
		}
	}
}

func (k padKey) fill(palette *paint.Palette) paint.Color {
	if k < blankKey {
		return palette.Digits[k]
	}
	return palette.Faint
}

// brushShapes are a brush's handle and its hairs, in halves of a key's height from its centre.
var brushShapes = [][]paint.Point{
	{{X: 0.56, Y: -0.72}, {X: 0.72, Y: -0.56}, {X: 0.08, Y: 0.2}, {X: -0.2, Y: -0.08}},
	{{X: -0.3, Y: 0.04}, {X: -0.04, Y: 0.3}, {X: -0.12, Y: 0.52}, {X: -0.36, Y: 0.66}, {X: -0.76, Y: 0.66}, {X: -0.6, Y: 0.46}, {X: -0.52, Y: 0.16}},
}

func (k padKey) drawLabel(s paint.Surface, centre paint.Point, halfHeight float64, palette *paint.Palette, ink paint.Color) {
	const (
		textShare, blankShare   = 1.05, 0.4 // of halfHeight
		blankRadius, blankWidth = 2, 1.3
		iconShare, loopWidth    = 0.55, 2.5
	)
	switch k {
	case brushKey:
		for _, shape := range brushShapes {
			var corners []paint.Point
			for _, corner := range shape {
				corners = append(corners, centre.Add(corner.Times(halfHeight)))
			}
			s.Polygon(corners, ink)
		}
	case blankKey:
		paint.Outline(s, paint.RoundedBox(centre, paint.Pt(blankShare, blankShare).Times(halfHeight), blankRadius), blankWidth, ink)
	case loopKey:
		square := paint.RoundedBox(centre, paint.Pt(iconShare, iconShare).Times(halfHeight), blankRadius)
		s.Polygon(square, palette.Tint)
		paint.Outline(s, square, loopWidth, palette.Accent)
	case showKey:
		s.Text("123", centre, halfHeight*textShare, paint.Bold, ink)
	case lockKey:
		slinkpaint.Padlock(s, centre, halfHeight*iconShare, ink)
	default:
		s.Text(strconv.Itoa(int(k)), centre, halfHeight*textShare, paint.Bold, ink)
	}
}
