package controls

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzlebench/solvers/words"
)

func TestTypingIntoAStepper(t *testing.T) {
	test.NewTempApp(t)
	var stepper *Stepper
	var heard []int
	stepper = NewStepper(1, 20, func(n int) words.Message { return words.Count(n, "{n} row", "{n} rows") }, func(n int) {
		heard = append(heard, n)
		stepper.SetValue(n)
	})
	canvas := test.NewTempWindow(t, stepper).Canvas()
	for i, step := range []struct{ typed, want string }{{"12", "12 rows"}, {"99", "20 rows"}, {"0", "1 row"}} {
		test.Tap(stepper)
		test.Type(canvas.Focused(), step.typed)
		canvas.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		if stepper.Text != step.want || len(heard) != i+1 || canvas.Overlays().Top() != nil {
			t.Errorf("typing %s gave %q, by way of %v", step.typed, stepper.Text, heard)
		}
	}
}

func TestDraggingASidebar(t *testing.T) {
	test.NewTempApp(t)
	side, main := NewPanel(""), NewPanel("")
	both := NewSidebar(Right, 200, side, main).Content
	window := test.NewTempWindow(t, both)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(800, 100))
	test.Drag(window.Canvas(), fyne.NewPos(600, 50), -100, 0)
	window.Resize(fyne.NewSize(1000, 100))
	if side.Size().Width != 300 || main.Size().Width != 700 {
		t.Errorf("the sidebar is %v wide beside %v, want 300 beside 700", side.Size().Width, main.Size().Width)
	}
}
