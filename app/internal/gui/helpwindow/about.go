package helpwindow

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/core/notices"
	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/resources"
	"puzzlebench/resources/help"
	"puzzlebench/resources/translate"
	"puzzlebench/widgets/controls"
)

// ShowAbout opens a window with the program's icon and version, and a button for its notices.
func (w *Window) ShowAbout() {
	const width, height, iconSide = 480, 360, 96
	if w.about != nil {
		w.about.RequestFocus()
		return
	}
	icon := canvas.NewImageFromResource(fyne.NewStaticResource("puzzlebench.png", resources.Icon))
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(iconSide))
	name := &widget.TextSegment{Text: "Puzzlebench " + w.app.Metadata().Version, Style: widget.RichTextStyleSubHeading}
	name.Style.Alignment = fyne.TextAlignCenter
	purpose := kit.NewNote(help.About())
	purpose.Style.Alignment = fyne.TextAlignCenter
	button := controls.NewButton(translate.Say("Libraries and fonts"), nil, w.showNotices)
	top := kit.TightColumn(icon, widget.NewRichText(name), purpose.RichText)
	content := controls.Pad(3*kit.Gutter, container.NewBorder(top, container.NewCenter(button), nil, nil))

	w.about = w.open(translate.Say("About Puzzlebench"), content, fyne.NewSize(width, height))
	w.about.SetOnClosed(func() { w.about = nil })
	w.about.Canvas().Focus(button)
}

func (w *Window) showNotices() {
	const width, height = 740, 540
	if w.notices != nil {
		w.notices.RequestFocus()
		return
	}
	text := controls.NewTextView()
	text.SetText(notices.Text, controls.TextMark{})
	w.notices = w.open(translate.Say("Libraries and fonts"), controls.Pad(kit.Gutter, text), fyne.NewSize(width, height))
	w.notices.SetOnClosed(func() { w.notices = nil })
	w.notices.Canvas().Focus(text)
}

// open shows a new window that Escape closes.
func (w *Window) open(title string, content fyne.CanvasObject, size fyne.Size) fyne.Window {
	opened := w.app.NewWindow(title)
	// The sizes come first. With no width, a paragraph would wrap at each letter and stretch the window.
	content.Resize(size)
	opened.Resize(size)
	opened.SetContent(content)
	opened.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		if event.Name == fyne.KeyEscape {
			opened.Close()
		}
	})
	w.showFitted(opened, size)
	opened.RequestFocus()
	return opened
}
