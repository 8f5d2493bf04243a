package slinkboard

import (
	"unicode"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

func (t *lineTool) marksSides() bool { return t.board.scene.Aids.Has(markSides) }

// middleAt returns the cell whose middle is at a position, if cells can be marked, or nowhere.
func (t *lineTool) middleAt(at paint.Point) solvers.Spot {
	const edgeReach = 0.25 // of a cell
	if !t.marksSides() || offGrid(t.board.view().Cells(at)) < edgeReach {
		return nowhere
	}
	return t.board.cellAt(at)
}

// cursorCell returns the cell below and to the right of the cursor, or the nearest to that.
func (t *lineTool) cursorCell() solvers.Spot {
	grid := t.board.grid()
	return model.CellSpot(min(t.dot().Row/2, grid.Rows()-1), min(t.dot().Col/2, grid.Cols()-1))
}

func sideFor(press stage.Press) model.Mark {
	if press.Direction() == stage.Forward {
		return model.Inside
	}
	return model.Outside
}

// withSide marks cells. If the first has that mark already, they are cleared instead.
func withSide(drawing model.Drawing, side model.Mark, first solvers.Spot, others map[solvers.Spot]bool) model.Drawing {
	if drawing.SideAt(first) == side {
		side = model.Undecided
	}
	return drawing.WithSides(func(cell solvers.Spot) model.Mark {
		if cell == first || others[cell] {
			return side
		}
		return drawing.SideAt(cell)
	})
}

func (t *lineTool) toggleSide(cell solvers.Spot, side model.Mark) {
	t.commit(withSide(t.drawing(), side, cell, nil))
}

// dragSides marks the cells passed, as one step to undo.
func (t *lineTool) dragSides(first solvers.Spot, press stage.Press) stage.Drag {
	before := t.drawing()
	from := press.At
	passed := map[solvers.Spot]bool{}
	return func(to paint.Point, dropped bool) {
		t.board.along(from, to, func(at paint.Point) { passed[t.board.cellAt(at)] = true })
		from = to
		drawing := withSide(before, sideFor(press), first, passed)
		t.board.picture.Drawing = drawing
		if dropped {
			t.commit(drawing)
		}
	}
}

func (t *lineTool) typed(char rune) {
	sides := map[rune]model.Mark{'i': model.Inside, 'o': model.Outside}
	if side, ok := sides[unicode.ToLower(char)]; ok && t.marksSides() {
		t.toggleSide(t.cursorCell(), side)
	}
}
