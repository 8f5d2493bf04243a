package slinkboard

import (
	"puzzlebench/solvers"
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
