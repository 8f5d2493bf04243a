package controls

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// openPicker shows a picker at 6 x 6, which warns of any size with fewer rows.
func openPicker(t *testing.T) (*SizePicker, fyne.Canvas) {
	test.NewTempApp(t)
	warning := func(size solvers.Size) words.Message {
		if size.Rows < 6 {
			return words.Text("Too low")
		}
		return words.Message{}
	}
	var picker *SizePicker
	picker = NewSizePicker(50, warning, func(size solvers.Size) { picker.SetValue(size) })
	picker.SetValue(solvers.Size{Rows: 6, Cols: 6})
	window := test.NewTempWindow(t, container.NewVBox(picker))
	window.Resize(fyne.NewSize(600, 600))
	test.Tap(picker)
	return picker, window.Canvas()
}

func inPopUp[T fyne.CanvasObject](canvas fyne.Canvas) (all []T) {
	for _, object := range test.LaidOutObjects(canvas.Overlays().Top()) {
		if found, ok := object.(T); ok {
			all = append(all, found)
		}
	}
	return all
}

func TestTypingASize(t *testing.T) {
	const refused = "6 × 6"
	for typed, want := range map[string]string{
		"8x8": "8 × 8", "12": "12 × 12", " 7 50 ": "7 × 50", "3 × 4": "3 × 4", "9х10": "9 × 10", "5*2": "5 × 2",
		"x": refused, "0x4": refused, "51x4": refused, "-3": refused, "1x2x3": refused, "99999999999999999999": refused,
	} {
		picker, canvas := openPicker(t)
		test.Type(canvas.Focused(), typed)
		if picker.Text != refused {
			t.Errorf("%q was taken before Return", typed)
		}
		canvas.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		if open := canvas.Overlays().Top() != nil; picker.Text != want || open != (want == refused) {
			t.Errorf("%q gave %s, want %s; still open: %v", typed, picker.Text, want, open)
		}
	}
}

func TestPointingAtASize(t *testing.T) {
	at := fyne.NewPos(chartRuler+8.5*chartPitch, chartRuler+7.5*chartPitch)
	for name, gesture := range map[string]func(*sizeChart){
		"click": func(chart *sizeChart) { test.TapAt(chart, at) },
		"drag": func(chart *sizeChart) {
			chart.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: at}})
			chart.DragEnd()
		},
	} {
		picker, canvas := openPicker(t)
		gesture(inPopUp[*sizeChart](canvas)[0])
		if picker.Text != "8 × 9" || canvas.Overlays().Top() != nil {
			t.Errorf("a %s gave %s, want 8 × 9 and the pop-up closed", name, picker.Text)
		}
	}
}

func TestEscapeLeavesASizeThatWasWarnedOf(t *testing.T) {
	picker, canvas := openPicker(t)
	test.Type(canvas.Focused(), "2x9")
	if labels := inPopUp[*widget.Label](canvas); labels[0].Text != "2 rows × 9 columns" || labels[1].Text != "Too low" {
		t.Errorf("the pop-up says %q and %q", labels[0].Text, labels[1].Text)
	}
	canvas.Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	if picker.Text != "6 × 6" || canvas.Overlays().Top() != nil {
		t.Errorf("Escape left %s, want 6 × 6 and the pop-up closed", picker.Text)
	}
}
