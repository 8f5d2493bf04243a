package lattice

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

// Of lays a grid out.
func Of(grid model.Grid) *Lattice {
	l := new(Lattice)
	l.Reset(grid.Rows(), grid.Cols(), grid.Chars())
	return l
}

// Grid is the inverse of [Of].
func (l *Lattice) Grid() model.Grid {
	clues := make([]byte, 0, l.Rows*l.Cols)
	for cell := range l.Cells {
		clues = append(clues, model.Clue(l.Clues[cell]).Char())
	}
	return model.GridOfChars(l.Rows, l.Cols, string(clues))
}

// Spot returns where a place is on the board.
func (l *Lattice) Spot(p Place) solvers.Spot {
	y, x := l.Coordinates(p)
	return solvers.Spot{Row: y, Col: x}
}

// Spots returns where each place is on the board.
func (l *Lattice) Spots(places []Place) []solvers.Spot {
	spots := make([]solvers.Spot, len(places))
	for i, p := range places {
		spots[i] = l.Spot(p)
	}
	return spots
}

var markOfState = [...]model.Mark{Unknown: model.Undecided, Line: model.Line, Cross: model.Cross}

// MarkOf returns how a state is drawn. Either has no mark.
func MarkOf(state State) model.Mark { return markOfState[state] }

// Drawing turns states by place into a drawing.
func (l *Lattice) Drawing(states []State) model.Drawing {
	marks := make([]byte, l.EdgeCount())
	next := marks
	for y := range 2*l.Rows + 1 {
		firstCol, count := 1, l.Cols // between the dots
		if y%2 == 1 {
			firstCol, count = 0, l.Cols+1 // beside the cells
		}
		row := states[l.At(y, firstCol):]
		for i := range next[:count] {
			next[i] = byte(MarkOf(row[2*i]))
		}
		next = next[count:]
	}
	return model.DrawingOfChars(l.Rows, l.Cols, string(marks))
}

// States is the inverse of [Lattice.Drawing].
func (l *Lattice) States(drawing model.Drawing) []State {
	states := make([]State, l.Size())
	for edge, mark := range drawing.Edges() {
		switch mark {
		case model.Line:
			states[l.At(edge.Row, edge.Col)] = Line
		case model.Cross:
			states[l.At(edge.Row, edge.Col)] = Cross
		}
	}
	return states
}
