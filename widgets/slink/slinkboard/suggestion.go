package slinkboard

import (
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slink/slinkpaint"
)

// A bubble offers another number for a cell. It lies on the cell's top right
// corner, so that a click on the cell itself still only places the cursor.
type bubble struct {
	solvers.Suggestion
	centre paint.Point
	radius float64
}

// bubble returns the one on the board, if there is one.
func (t *numberTool) bubble() (bubble, bool) {
	const radiusShare, smallestRadius = 0.3, 10
	suggestion := t.board.picture.Figure.Suggestion
	if !model.IsCell(suggestion.At) || t.board.scene.ReadOnly {
		return bubble{}, false
	}
	view := t.board.view()
	radius := max(view.Cell*radiusShare, smallestRadius)
	away := max(view.Cell/2, radius+1)
	return bubble{suggestion, view.At(suggestion.At).Add(paint.Pt(away, -away)), radius}, true
}

// spot stands for the bubble where a tool tells what the pointer is on.
func (b bubble) spot() solvers.Spot { return b.At.Add(solvers.Spot{Row: -1, Col: 1}) }

func (t *numberTool) take(suggestion solvers.Suggestion) {
	t.place(model.CellAt(suggestion.At))
	t.set(model.Clue(suggestion.Number))
}

// draw boxes the cell, and points the bubble at it.
func (b bubble) draw(s paint.Surface, view slinkpaint.View, palette *paint.Palette, hovered bool) {
	const (
		patchOpacity, boxWidth = 0.22, 2
		tailWidth, textShare   = 0.6, 1.15 // of the radius
		tailEnd                = 0.3       // of the way from the cell to the bubble
		rim                    = 2
	)
	cell := view.At(b.At)
	s.Polygon(view.CellBox(b.At), paint.Faded(palette.Good, patchOpacity))
	paint.Outline(s, view.CellBox(b.At), boxWidth, palette.Good)

	rimColor := palette.Paper
	if hovered {
		rimColor = palette.Ink
	}
	s.Disc(b.centre, b.radius+rim, rimColor)
	across := paint.Pt(1, 1).Times(b.radius * tailWidth)
	tip := cell.Add(b.centre.Sub(cell).Times(tailEnd))
	s.Polygon([]paint.Point{b.centre.Sub(across), b.centre.Add(across), tip}, palette.Good)
	s.Disc(b.centre, b.radius, palette.Good)
	s.Text(strconv.Itoa(b.Number)+"?", b.centre, b.radius*textShare, paint.Bold, palette.Paper)
}
