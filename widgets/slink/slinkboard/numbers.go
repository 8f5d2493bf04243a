package slinkboard

import (
	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/slink/slinkboard/internal/gridedit"
	"puzzlebench/widgets/slink/slinkpaint"
)

// A numberTool enters the puzzle. Its keys are here, its mouse in pointing.go.
type numberTool struct {
	cellCursor
	// While brushing, the pad chooses the brush's number, and clicks on cells write it.
	brushing bool
	brush    padKey     // noKey until a number is chosen
	written  model.Clue // by the last key
	lastMove move
	copied   string // the block last put on the clipboard
}

func (t *numberTool) restart() {
	t.cellCursor.restart()
	t.setBrushing(false)
}

func (t *numberTool) setBrushing(on bool) {
	t.brushing = on
	t.brush = noKey
}

// pressKey acts on a click on the pad.
func (t *numberTool) pressKey(key padKey) {
	switch {
	case key == brushKey:
		t.setBrushing(!t.brushing)
	case t.brushing:
		t.brush = key
	default:
		t.write(key.clue())
	}
}

func (t *numberTool) picture() slinkpaint.Picture {
	return slinkpaint.NewPicture(t.board.grid(), t.board.scene.Figure)
}

func (t *numberTool) set(clue model.Clue) {
	row, col := t.cell()
	t.board.editGrid(t.board.grid().With(row, col, clue))
}

// write sets the cell at the cursor and moves on. After the last cell it does nothing.
func (t *numberTool) write(clue model.Clue) {
	if t.isFinished() {
		return
	}
	wasLast := t.isOnLastCell()
	t.set(clue)
	t.advance(stage.Forward)
	t.written = clue
	t.finished = wasLast
	t.wrapped = t.col == 0
}

func (t *numberTool) isOnLastCell() bool {
	row, col := t.cell()
	return row == t.board.grid().Rows()-1 && col == t.board.grid().Cols()-1
}

// isFinished reports whether entry has stopped at the end. Undoing the last cell opens it again.
func (t *numberTool) isFinished() bool {
	return t.finished && t.isOnLastCell() && t.board.grid().At(t.cell()) == t.written
}

// advance moves in reading order, and stops at the ends.
func (t *numberTool) advance(cells int) {
	row, col := t.cell()
	rows, cols := t.board.grid().Rows(), t.board.grid().Cols()
	next := min(max(row*cols+col+cells, 0), rows*cols-1)
	t.moveTo(next/cols, next%cols)
}

// endRow moves to the start of the next row, unless typing has just done so. The last row ends the entry.
func (t *numberTool) endRow() {
	row, _ := t.cell()
	switch grid := t.board.grid(); {
	case t.wrapped && !t.finished:
		t.moveTo(row, 0)
	case row < grid.Rows()-1:
		t.moveTo(row+1, 0)
	default:
		t.moveTo(row, grid.Cols()-1)
		t.written = grid.At(t.cell())
		t.finished = true
	}
}

func (t *numberTool) key(key fyne.KeyName, held fyne.KeyModifier) {
	if step, arrow := stage.Arrow(key); arrow {
		t.arrow(step, held)
		return
	}
	switch key {
	case fyne.KeyBackspace:
		if !t.selectsSeveral() && !t.isFinished() {
			t.advance(stage.Backward)
		}
		t.finished = false
		t.editSelection(gridedit.Cleared)
	case fyne.KeySpace:
		// Not the character, which also arrives after Space has pressed a dialog's button.
		t.write(model.Blank)
	case fyne.KeyInsert:
		t.insertCells()
	case fyne.KeyDelete:
		if held == 0 {
			t.editSelection(gridedit.Cleared)
		} else {
			t.editSelection(gridedit.CellsDeleted)
		}
	case fyne.KeyReturn, fyne.KeyEnter:
		t.endRow()
	case fyne.KeyHome:
		t.moveTo(0, 0)
	case fyne.KeyEscape:
		t.place(t.cell())
		t.setBrushing(false)
	}
}

func (t *numberTool) arrow(step solvers.Spot, held fyne.KeyModifier) {
	switch held {
	case 0:
		t.moveBy(step)
	case fyne.KeyModifierShift:
		row, col := t.cell()
		t.extendTo(row+step.Row, col+step.Col)
	default:
		t.nudge(step)
	}
	t.board.reveal(model.CellSpot(t.cell()))
}

func (t *numberTool) typed(char rune) {
	switch {
	case char == '.':
		t.write(model.Blank)
	case '0' <= char && char <= '0'+rune(model.MaxClue):
		t.write(model.Clue(char - '0'))
	}
}
