package window

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/document"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
)

// A statusBar says what a click would do or, for a while, what just happened.
type statusBar struct {
	content    fyne.CanvasObject
	post       document.Post
	line, file note
	advice     string
	notice     document.Job // running while a notice shows
}

func newStatusBar(post document.Post) *statusBar {
	s := &statusBar{post: post, line: newNote(" "), file: newNote(" ")}
	s.line.Wrapping, s.line.Truncation = fyne.TextWrapOff, fyne.TextTruncateEllipsis
	s.file.Wrapping = fyne.TextWrapOff
	s.line.text.Style.SizeName, s.file.text.Style.SizeName = base.SizeNameCaptionText, base.SizeNameCaptionText
	s.content = container.NewBorder(nil, nil, gap(0, 0), container.NewHBox(s.file.RichText, gap(0, 0)), s.line.RichText)
	return s
}

func (s *statusBar) advise(advice words.Message) {
	if s.advice = translate.Message(advice); !s.notice.IsRunning() {
		s.line.set(s.advice, theme.Muted)
	}
}

// notify shows a notice for long enough to be read.
func (s *statusBar) notify(t tone, notice words.Message) {
	text := translate.Message(notice)
	s.line.set(text, t.text)
	reading := 2*time.Second + time.Duration(len(text))*70*time.Millisecond
	document.After(&s.notice, s.post, reading, func() { s.line.set(s.advice, theme.Muted) })
}
