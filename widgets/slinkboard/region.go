package slinkboard

import (
	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/slinkpaint"
)

// A regionTool paints the inside of a loop, and the numbers follow.
type regionTool struct {
	cellCursor
	// painted is the outline behind each grid made so far. Numbers alone do not
	// give it back after an undo, since the cells painted may not be one loop.
	painted map[slink.Grid]slink.Drawing
	tangled bool // the outline shown has several loops, or touches itself
}

func (t *regionTool) restart() {
	t.cellCursor.restart()
	t.painted = map[slink.Grid]slink.Drawing{}
}

func (t *regionTool) advice() words.Message {
	if t.tangled {
		return words.Say("The outline is not one loop. Paint one piece, with no hole and no cells that meet only at a corner.")
	}
	return words.Say("Click or drag to paint the inside of the loop, or to rub it out. The numbers follow.")
}

// outline starts from the puzzle's own loop, if it has just one.
func (t *regionTool) outline() slink.Drawing {
	grid := t.board.grid()
	figure := t.board.scene.Figure
	if outline, ok := t.painted[grid]; ok {
		return outline
	}
	if loop := slink.DrawingOf(figure.Marks, grid); len(figure.Open) == 0 && grid.Review(loop).IsSolved() {
		return loop
	}
	return slink.NewDrawing(grid)
}

func (t *regionTool) picture() slinkpaint.Picture {
	grid := t.board.grid()
	outline := t.outline()
	figure := t.board.scene.Figure
	review := grid.Review(outline)
	t.tangled = len(review.Loops) > 1 || len(review.Branches) > 0
	return slinkpaint.NewPicture(grid, solvers.Figure{Marks: outline.Marks(), Open: figure.Open, Faults: figure.Faults})
}

func (t *regionTool) commit(outline slink.Drawing) {
	grid := outline.Numbers()
	t.painted[grid] = outline
	t.board.editGrid(grid)
	t.board.picture = t.picture() // two outlines can have the same numbers, which is no edit
}

func (t *regionTool) click(cell solvers.Spot, _ stage.Press) { t.flip(cell) }

func (t *regionTool) flip(cell solvers.Spot) {
	t.place(cell.Row/2, cell.Col/2)
	t.commit(t.outline().Flipped(cell))
}

// drag paints the cells it passes, or rubs them out if the first one was painted.
func (t *regionTool) drag(press stage.Press) stage.Drag {
	first := t.spotAt(press.At)
	if first == nowhere {
		return nil
	}
	outline := t.outline()
	from := press.At
	wasInside := outline.Encloses(first)
	return func(to paint.Point, dropped bool) {
		t.board.along(from, to, func(at paint.Point) {
			if cell := t.spotAt(at); cell != nowhere && outline.Encloses(cell) == wasInside {
				outline = outline.Flipped(cell)
			}
		})
		from = to
		t.board.picture = slinkpaint.NewPicture(outline.Numbers(), solvers.Figure{Marks: outline.Marks()})
		if dropped {
			t.commit(outline)
		}
	}
}

func (t *regionTool) key(key fyne.KeyName, _ fyne.KeyModifier) {
	if step, arrow := stage.Arrow(key); arrow {
		t.moveBy(step)
	} else if key == fyne.KeySpace {
		t.flip(slink.CellSpot(t.cell()))
	}
}

func (t *regionTool) typed(rune) {}
