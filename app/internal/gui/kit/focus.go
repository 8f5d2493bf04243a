package kit

import "fyne.io/fyne/v2"

// DropHiddenFocus takes the keyboard from a control that is out of sight, which
// Fyne would let it keep. It goes to no other, where the next key would be a surprise.
func DropHiddenFocus(canvas fyne.Canvas) {
	focused, isObject := canvas.Focused().(fyne.CanvasObject)
	if !isObject {
		return
	}
	driver := fyne.CurrentApp().Driver()
	if driver.CanvasForObject(focused) == nil {
		return // it is yet to be drawn
	}
	// Fyne gives what is hidden the same place as what is in no window.
	nowhere := driver.AbsolutePositionForObject(Gap(0, 0))
	if driver.AbsolutePositionForObject(focused) == nowhere {
		canvas.Unfocus()
	}
}

// FirstButton returns a button, or the one that a row from [NewRow] starts with.
func FirstButton(control Control) fyne.Focusable {
	if row, isRow := control.Content.(*fyne.Container); isRow {
		return row.Objects[0].(fyne.Focusable)
	}
	return control.Content.(fyne.Focusable)
}
