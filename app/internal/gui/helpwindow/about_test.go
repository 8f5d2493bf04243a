package helpwindow

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzlebench/app/internal/core/notices"
	"puzzlebench/widgets/controls"
)

func TestAboutKeepsTheNoticesBehindAButton(t *testing.T) {
	w := New(test.NewTempApp(t), nil, func(window fyne.Window, _ fyne.Size) { window.Show() })
	w.ShowAbout()
	button, ok := w.about.Canvas().Focused().(*controls.Button)
	if !ok || w.notices != nil {
		t.Fatal("About does not start with the button alone")
	}
	test.Tap(button)
	view, ok := w.notices.Canvas().Focused().(*controls.TextView)
	if !ok || view.Text() != notices.Text {
		t.Fatal("the notices do not have the keyboard")
	}
	view.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	button.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	if w.notices != nil || w.about != nil {
		t.Error("Escape left a window open")
	}
}
