package helpwindow

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzlebench/app/internal/core/notices"
	"puzzlebench/widgets/controls"
)

func TestAboutShowsTheNoticesUntilEscape(t *testing.T) {
	w := New(test.NewTempApp(t), nil)
	w.ShowAbout()
	view, ok := w.about.Canvas().Focused().(*controls.TextView)
	if !ok || view.Text() != notices.Text {
		t.Fatal("the notices do not have the keyboard")
	}
	view.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	if w.about != nil {
		t.Error("Escape left the window open")
	}
}
