package controls

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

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
