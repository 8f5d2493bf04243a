package scanview

import (
	"image"
	"maps"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"puzzlebench/solvers"
	"puzzlebench/widgets/paint"
)

// row is a sheet of three cells, the last of them doubtful.
type row []int

func (row) Picture() image.Image        { return image.NewGray(image.Rect(0, 0, 40, 20)) }
func (row) Size() solvers.Size          { return solvers.Size{Rows: 1, Cols: 3} }
func (row) Signs() []string             { return []string{"", "0", "1"} }
func (r row) Cell(cell int) (int, bool) { return r[cell], cell == 2 }
func (r row) Correct(cell, sign int)    { r[cell] = sign }

func (row) MarkedEdges() map[solvers.Spot]solvers.EdgeMark { return nil }
func (row) CorrectEdge(solvers.Spot, solvers.EdgeMark)     {}

// A markedRow also keeps its edges.
type markedRow struct {
	row
	edges map[solvers.Spot]solvers.EdgeMark
}

func (r markedRow) MarkedEdges() map[solvers.Spot]solvers.EdgeMark       { return r.edges }
func (r markedRow) CorrectEdge(edge solvers.Spot, mark solvers.EdgeMark) { r.edges[edge] = mark }

func TestCorrectingEdgesByKeysAndClicks(t *testing.T) {
	test.NewTempApp(t)
	sheet := markedRow{row{0, 0, 0}, map[solvers.Spot]solvers.EdgeMark{}}
	c := NewCells(sheet).(*cells)
	show(t, c)
	for _, pixel := range []paint.Point{{X: 10, Y: 6}, {X: 14, Y: 10}, {X: 16, Y: 11}, {X: 1, Y: 5}} { // the last is off the grid
		c.MouseDown(mouseAt(c.toScreen(pixel)))
		c.MouseUp(mouseAt(c.toScreen(pixel)))
	}
	c.key(fyne.KeyRight, fyne.KeyModifierShift)
	want := map[solvers.Spot]solvers.EdgeMark{{Col: 1}: solvers.LineEdge, {Row: 1, Col: 2}: solvers.CrossedEdge, {Row: 1, Col: 6}: solvers.LineEdge}
	if !maps.Equal(sheet.edges, want) || !slices.Equal(sheet.row, row{0, 0, 0}) {
		t.Errorf("the sheet is %v", sheet)
	}
}

func show(t *testing.T, w Widget) {
	window := test.NewTempWindow(t, w)
	window.SetPadded(false)
	window.Resize(fyne.NewSquareSize(400))
}

func mouseAt(at paint.Point) *desktop.MouseEvent {
	position := fyne.NewPos(float32(at.X), float32(at.Y))
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: position}, Button: desktop.MouseButtonPrimary}
}

func TestCorrectingCellsByKeysAndClicks(t *testing.T) {
	test.NewTempApp(t)
	sheet := row{0, 0, 0}
	c := NewCells(sheet).(*cells)
	show(t, c)
	c.TypedRune('1') // the cursor starts on the doubtful cell
	middle := mouseAt(paint.Pt(200, 200))
	c.MouseDown(middle)
	c.MouseUp(middle)
	if !slices.Equal(sheet, row{0, 1, 2}) {
		t.Errorf("the cells are %v", sheet)
	}
	c.TypedRune('n')
	c.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
	if sheet[2] != 0 {
		t.Errorf("after blanking the doubtful cell they are %v", sheet)
	}
}

func TestDraggingACorner(t *testing.T) {
	test.NewTempApp(t)
	frame := solvers.Frame{Corners: [4]solvers.Pixel{{X: 10, Y: 10}, {X: 90, Y: 10}, {X: 90, Y: 90}, {X: 10, Y: 90}}}
	c := NewCorners(image.NewGray(image.Rect(0, 0, 100, 100)), &frame).(*corners)
	show(t, c)
	target := paint.Pt(70, 60)
	c.MouseDown(mouseAt(c.toScreen(c.corner(2))))
	c.MouseMoved(mouseAt(c.toScreen(target)))
	c.MouseUp(mouseAt(c.toScreen(target)))
	if c.corner(2).Distance(target) > 0.1 {
		t.Errorf("the corners are %v", frame.Corners)
	}
}

func TestTheMiddleCutPassesWhereTheDiagonalsCross(t *testing.T) {
	test.NewTempApp(t)
	frame := solvers.Frame{Corners: [4]solvers.Pixel{{X: 40, Y: 0}, {X: 60, Y: 0}, {X: 90, Y: 100}, {X: 10, Y: 100}}}
	c := NewCorners(image.NewGray(image.Rect(0, 0, 100, 100)), &frame).(*corners)
	show(t, c)
	if got := c.toPicture(c.cuts(1, 2)[1][0]); got.Distance(paint.Pt(66, 20)) > 0.1 {
		t.Errorf("the middle row line starts at %v", got)
	}
}

func TestARingsNumberStaysOnTheWidget(t *testing.T) {
	size := paint.Pt(400, 300)
	for _, ring := range []paint.Point{{}, {X: size.X}, size, {Y: size.Y}} {
		label := labelBeside(ring, size)
		if min(label.X, label.Y, size.X-label.X, size.Y-label.Y) < handleRadius {
			t.Errorf("the ring at %v has its number at %v", ring, label)
		}
	}
}

func TestEscapeAndReturnReachTheWindowOnce(t *testing.T) {
	test.NewTempApp(t)
	for _, w := range []Widget{NewCells(row{0, 0, 0}), NewCorners(row{}.Picture(), &solvers.Frame{})} {
		var heard []fyne.KeyName
		test.NewTempWindow(t, w).Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) { heard = append(heard, event.Name) })
		for _, key := range []fyne.KeyName{fyne.KeyEscape, fyne.KeyLeft, fyne.KeyReturn} {
			w.TypedKey(&fyne.KeyEvent{Name: key})
		}
		if !slices.Equal(heard, []fyne.KeyName{fyne.KeyEscape, fyne.KeyReturn}) {
			t.Errorf("%T passed on %v", w, heard)
		}
	}
}
