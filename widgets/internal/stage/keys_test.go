package stage_test

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"puzzlebench/solvers"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/scanview"
)

// Fyne's test canvas hears of no released keys, so these put every widget on one that counts them.
type (
	countingApp struct {
		fyne.App
		canvas *countingCanvas
	}
	countingDriver struct {
		fyne.Driver
		canvas *countingCanvas
	}
	countingCanvas struct {
		fyne.Canvas
		released int
	}
)

func (a countingApp) Driver() fyne.Driver { return countingDriver{a.App.Driver(), a.canvas} }

func (d countingDriver) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return d.canvas }

func (*countingCanvas) OnKeyDown() func(*fyne.KeyEvent)   { return nil }
func (*countingCanvas) SetOnKeyDown(func(*fyne.KeyEvent)) {}
func (*countingCanvas) SetOnKeyUp(func(*fyne.KeyEvent))   {}
func (c *countingCanvas) OnKeyUp() func(*fyne.KeyEvent)   { return func(*fyne.KeyEvent) { c.released++ } }

func TestEveryWidgetOfADialogPassesOnTheReleaseOfAlt(t *testing.T) {
	app := test.NewTempApp(t)
	canvas := &countingCanvas{Canvas: test.NewCanvas()}
	fyne.SetCurrentApp(countingApp{app, canvas})
	for _, widget := range []fyne.Widget{
		controls.NewButton("", nil, nil), controls.NewField(), controls.NewSelect([]string{""}), controls.NewCheck(""),
		controls.NewTextView(), scanview.NewCorners(image.NewGray(image.Rect(0, 0, 1, 1)), &solvers.Frame{}),
	} {
		canvas.released = 0
		widget.(desktop.Keyable).KeyUp(&fyne.KeyEvent{Name: desktop.KeyAltLeft})
		if canvas.released != 1 {
			t.Errorf("%T passed it on %d times", widget, canvas.released)
		}
	}
}

func TestReturnReachesTheDialogFromWidgetsThatHaveNoUseForIt(t *testing.T) {
	test.NewTempApp(t)
	for _, widget := range []fyne.Widget{
		controls.NewField(), controls.NewSelect([]string{""}), controls.NewCheck(""), controls.NewTextView(),
	} {
		heard := 0
		test.NewTempWindow(t, widget).Canvas().SetOnTypedKey(func(*fyne.KeyEvent) { heard++ })
		for _, key := range []fyne.KeyName{fyne.KeyReturn, fyne.KeyEnter, fyne.KeyLeft} {
			widget.(fyne.Focusable).TypedKey(&fyne.KeyEvent{Name: key})
		}
		if heard != 2 {
			t.Errorf("%T passed on %d keys, want Return and Enter", widget, heard)
		}
	}
}
