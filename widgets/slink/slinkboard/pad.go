package slinkboard

import (
	"math"
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
	"puzzlebench/widgets/slink/slinkpaint"
)

// A padKey is a key of a pad. The numbers' keys have their values.
type padKey int

// The keys from left to right. Enter has the first two, with the numbers
// between them, and Paint has the next three.
const (
	pointerKey padKey = -1
	blankKey          = padKey(model.MaxClue) + 1
	loopKey           = blankKey + 1
	showKey           = loopKey + 1
	lockKey           = showKey + 1
	noKey             = lockKey + 1
)

func (k padKey) clue() model.Clue {
	if k == blankKey {
		return model.Blank
	}
	return model.Clue(k)
}

// advice says what the mouse does while the key is chosen.
func (k padKey) advice() words.Message {
	switch k {
	case pointerKey:
		return words.Say("Click to place the cursor, or drag to select. Choose a number on the pad to write it.")
	case blankKey:
		return words.Say("Click or drag to blank cells. Right-click places the cursor.")
	}
	return words.Say("Click or drag to write {number}. Choose another number on the pad, or type. Right-click places the cursor.", int(k))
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
		return padUnder(b.grid(), b.view(), pointerKey, blankKey)
	}
	return padUnder(b.grid(), b.view(), loopKey, lockKey)
}

func (b *board) chosenKey() padKey {
	if b.entering() {
		return b.numbers.chosen
	}
	return b.region.chosen
}

func (b *board) chooseKey(key padKey) {
	if b.entering() {
		b.numbers.chosen = key
	} else {
		b.region.chosen = key
	}
}

// uncoveredCellAt leaves out the cells of a zoomed grid that the pad or the row numbers cover.
func (b *board) uncoveredCellAt(at paint.Point) solvers.Spot {
	if at.Y >= b.pad().top() || at.X < slinkpaint.RulerWidth {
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
	return p.centre.Add(paint.Pt((float64(key-p.first)-float64(p.last-p.first)/2)*p.pitch, 0))
}

func (p pad) keyAt(at paint.Point) padKey {
	for key := p.first; key <= p.last; key++ {
		if away := at.Sub(p.keyCentre(key)); max(math.Abs(away.X), math.Abs(away.Y)) <= p.pitch/2 {
			return key
		}
	}
	return noKey
}

func (p pad) draw(s paint.Surface, size paint.Point, palette *paint.Palette, chosen, hovered padKey) {
	const (
		halfWidth, halfHeight = 0.44, 0.36 // of the pitch
		cornerRadius          = 6
		chosenWidth           = 2.5
		hoverWidth            = 2
	)
	s.Rect(paint.Pt(0, p.top()), size, palette.Paper)
	reach := paint.Pt(halfWidth, halfHeight).Times(p.pitch)
	for key := p.first; key <= p.last; key++ {
		box := paint.RoundedBox(p.keyCentre(key), reach, cornerRadius)
		fill := palette.Faint
		if pointerKey < key && key < blankKey {
			fill = palette.Digits[key]
		}
		s.Polygon(box, fill)
		key.drawLabel(s, p.keyCentre(key), reach.Y, palette)
		switch key {
		case chosen:
			paint.Outline(s, box, chosenWidth, palette.Ink)
		case hovered:
			paint.Outline(s, box, hoverWidth, palette.Accent)
		}
	}
}

// pointerShape is a mouse pointer, in halves of a key's height from its centre.
var pointerShape = []paint.Point{
	{X: -0.32, Y: -0.6}, {X: 0.44, Y: 0.14}, {X: 0.1, Y: 0.16}, {X: 0.28, Y: 0.54},
	{X: 0.1, Y: 0.62}, {X: -0.08, Y: 0.23}, {X: -0.32, Y: 0.46},
}

func (k padKey) drawLabel(s paint.Surface, centre paint.Point, halfHeight float64, palette *paint.Palette) {
	const (
		textShare, blankShare   = 1.05, 0.4 // of halfHeight
		blankRadius, blankWidth = 2, 1.3
		iconShare, loopWidth    = 0.55, 2.5
	)
	ink := palette.Ink
	switch k {
	case pointerKey:
		var corners []paint.Point
		for _, corner := range pointerShape {
			corners = append(corners, centre.Add(corner.Times(halfHeight)))
		}
		s.Polygon(corners, ink)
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
