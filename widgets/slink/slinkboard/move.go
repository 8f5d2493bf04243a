package slinkboard

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/slink/slinkboard/internal/gridedit"
)

// A move takes the selection to another place.
type move struct {
	before, after gridedit.Case
	from, to      gridedit.Area
}

func (m move) endingAt(to gridedit.Area) move {
	if to != m.to {
		m.to = to
		m.after = gridedit.Moved(m.before, m.from, to)
	}
	return m
}

// startMove goes on with the last move if nothing has changed since, so that
// the numbers which a block only passes over come back.
func (t *numberTool) startMove() move {
	now, area := t.board.scene.Case, t.selection()
	if t.lastMove.after == now && t.lastMove.to == area {
		return t.lastMove
	}
	return move{before: now, after: now, from: area, to: area}
}

func (t *numberTool) finishMove(m move) {
	t.lastMove = m
	t.selectArea(m.to)
	t.board.host.Edit(m.after)
}

// nudge moves the selection by one cell.
func (t *numberTool) nudge(step solvers.Spot) {
	t.finishMove(t.startMove().endingAt(t.selection().Shifted(step.Row, step.Col, t.board.grid())))
}

func (t *numberTool) editSelection(edit areaEdit) {
	t.board.host.Edit(edit(t.board.scene.Case, t.selection()))
}

// turn turns or mirrors the grid. A selection that the user has made stays on its numbers.
func (t *numberTool) turn(edit caseEdit, moved cellMove) {
	if t.placed && !t.board.scene.ReadOnly {
		row, col := moved(t.cell())
		t.place(moved(t.board.onGrid(t.anchorRow, t.anchorCol)))
		t.extendTo(row, col)
	}
	t.board.host.Edit(edit(t.board.scene.Case))
	t.board.reveal(model.CellSpot(t.cell()))
	t.board.afterGesture()
	stage.Redraw(&t.board.Base)
}

// insertCells refuses to push a number off the grid.
func (t *numberTool) insertCells() {
	area, grid := t.selection(), t.board.grid()
	for row := area.Row; row < area.Row+area.Rows; row++ {
		pushedOff := gridedit.Area{Row: row, Col: grid.Cols() - area.Cols, Rows: 1, Cols: area.Cols}
		if gridedit.Block(grid, pushedOff).NumberCount() > 0 {
			t.board.tell(words.Say("Nothing was inserted: a number would fall off the end of row {row}. Blank it first, or add a column.", row+1))
			return
		}
	}
	t.editSelection(gridedit.CellsInserted)
}
