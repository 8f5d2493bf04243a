package gridedit

import (
	"math/rand/v2"
	"testing"

	"puzzlebench/solvers/slink/model"
)

// outlined returns a case whose marks outline random cells of an area, and whose numbers count them.
func outlined(random *rand.Rand, rows, cols int, area Area) Case {
	drawing := model.NewDrawing(model.NewGrid(rows, cols))
	for range area.Rows * area.Cols {
		drawing = drawing.Flipped(model.CellSpot(area.Row+random.IntN(area.Rows), area.Col+random.IntN(area.Cols)))
	}
	return Case{Puzzle: drawing.Numbers(), Marks: drawing.Marks()}
}

func drawingOf(c Case) model.Drawing { return model.DrawingOf(c.Marks, c.Puzzle) }

func TestMarksFollowTheGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		rows, cols := 1+random.IntN(5), 1+random.IntN(5)
		c := outlined(random, rows, cols, Area{Rows: rows, Cols: cols})
		for _, turned := range []Case{TurnedLeft(c), TurnedRight(c), Mirrored(c), Flipped(c)} {
			if drawingOf(turned).Numbers() != turned.Puzzle {
				t.Fatalf("%v became %v, whose lines do not meet its numbers", c, turned)
			}
		}
		row, col := random.IntN(rows+1), random.IntN(cols+1)
		larger := ColumnInserted(RowInserted(c, row), col)
		if !drawingOf(larger).IsClosed() {
			t.Fatalf("inserting at %d, %d broke the lines of %v", row, col, c)
		}
		if back := RowsDeleted(ColumnsDeleted(larger, col, 1), row, 1); back != c {
			t.Fatalf("inserting and deleting at %d, %d made %v of %v", row, col, back, c)
		}
	}
}

func TestMarksMoveWithABlock(t *testing.T) {
	from, to := Area{0, 0, 2, 3}, Area{1, 2, 2, 3}
	got := Moved(outlined(rand.New(rand.NewPCG(3, 4)), 4, 5, from), from, to)
	want := outlined(rand.New(rand.NewPCG(3, 4)), 4, 5, to)
	if got.Marks == "" || got.Marks != want.Marks || Block(got.Puzzle, to) != Block(want.Puzzle, to) {
		t.Errorf("got %v, want the marks and the block of %v", got, want)
	}
}
