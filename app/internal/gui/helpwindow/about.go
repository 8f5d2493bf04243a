package helpwindow

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/app/internal/core/notices"
	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/resources/help"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// ShowAbout opens a window with the program's version and its notices.
func (w *Window) ShowAbout() {
	if w.about == nil {
		w.buildAbout()
	}
	w.about.Show()
	w.about.RequestFocus()
}

func (w *Window) buildAbout() {
	const width, height = 740, 540
	text := controls.NewTextView()
	text.SetText(notices.Text, controls.TextMark{})
	heading := kit.TightColumn(
		kit.Heading(words.Text("Puzzlebench "+w.app.Metadata().Version)),
		kit.Paragraph(help.About()),
		kit.Heading(words.Say("Libraries and fonts")))
	w.about = w.app.NewWindow(translate.Say("About Puzzlebench"))
	// The sizes come first. With no width, the paragraph would wrap at each letter and stretch the window.
	size := fyne.NewSize(width, height)
	content := controls.Pad(kit.Gutter, container.NewBorder(heading, nil, nil, nil, text))
	content.Resize(size)
	w.about.Resize(size)
	w.about.SetContent(content)
	w.about.SetOnClosed(func() { w.about = nil })
	w.about.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		if event.Name == fyne.KeyEscape {
			w.about.Close()
		}
	})
	w.about.Canvas().Focus(text)
}
