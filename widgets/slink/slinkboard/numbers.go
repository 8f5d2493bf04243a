package slinkboard

import (
	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/slink/slinkboard/internal/gridedit"
	"puzzlebench/widgets/slink/slinkpaint"
)

// A numberTool enters the puzzle. Its keys are here, its mouse in pointing.go.
type numberTool struct {
	cellCursor
	chosen   padKey
	lastMove move
	copied   string // the block last put on the clipboard
}

func (t *numberTool) advice() words.Message {
	switch key := t.board.hoveredKey; {
	case key == pointerKey:
		return words.Say("Choose the pointer to select cells without changing them.")
	case key != noKey:
		return words.Say("Choose this key, then click or drag over cells.")
	case t.selectsSeveral():
		return words.Say("Drag the selection to move it. The Edit menu cuts, copies and clears it.")
	}
	return t.chosen.advice()
}

func (t *numberTool) picture() slinkpaint.Picture {
	return slinkpaint.NewPicture(t.board.grid(), t.board.scene.Figure)
}

func (t *numberTool) set(clue model.Clue) {
	row, col := t.cell()
	t.board.editGrid(t.board.grid().With(row, col, clue))
}

// advance moves in reading order, wrapping round at the ends.
func (t *numberTool) advance(cells int) {
	row, col := t.cell()
	rows, cols := t.board.grid().Rows(), t.board.grid().Cols()
	next := stage.Cycle(row*cols+col, cells, rows*cols)
	t.moveTo(next/cols, next%cols)
}

// endRow moves to the start of the next row, unless typing has just done so.
func (t *numberTool) endRow() {
	row, _ := t.cell()
	if !t.wrapped {
		row++
	}
	t.moveTo(row, 0)
}

func (t *numberTool) key(key fyne.KeyName, held fyne.KeyModifier) {
	if step, arrow := stage.Arrow(key); arrow {
		t.arrow(step, held)
		return
	}
	switch key {
	case fyne.KeyBackspace:
		if !t.selectsSeveral() {
			t.advance(stage.Backward)
		}
		t.editSelection(gridedit.Cleared)
	case fyne.KeySpace:
		// Not the character, which also arrives after Space has pressed a dialog's button.
		t.typed('.')
	case fyne.KeyInsert:
		t.editSelection(gridedit.CellsInserted)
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
		t.set(model.Blank)
	case '0' <= char && char <= '0'+rune(model.MaxClue):
		t.set(model.Clue(char - '0'))
	default:
		return
	}
	t.advance(stage.Forward)
	t.wrapped = t.col == 0
}
