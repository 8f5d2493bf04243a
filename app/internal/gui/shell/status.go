package shell

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// A statusBar says what a click would do or, for a while, what just happened.
type statusBar struct {
	content    fyne.CanvasObject
	room       fyne.CanvasObject // that the window keeps free for it; hidden while the bar is tucked away
	frame      *fyne.Container   // that lays out both
	line, file kit.Note
	advice     words.Message
	alarm      words.Message // stands in place of the advice
	notice     *job.Job      // running while a notice shows
}

func newStatusBar(post job.Post) *statusBar {
	s := &statusBar{line: newStatusNote(), file: newStatusNote(), notice: job.New(post)}
	s.line.Truncation = fyne.TextTruncateEllipsis
	texts := container.NewBorder(nil, nil, kit.Gap(0, 0), container.NewHBox(s.file.RichText, kit.Gap(0, 0)), s.line.RichText)
	s.content = container.NewStack(controls.NewPanel(base.ColorNameBackground), kit.TightColumn(widget.NewSeparator(), texts))
	s.room = kit.Gap(0, s.content.MinSize().Height)
	return s
}

func newStatusNote() kit.Note {
	note := kit.NewSmallNote(words.Text(" "))
	note.Wrapping = fyne.TextWrapOff
	return note
}

// TuckStatus gives the line's room to the content, or takes it back. Tucked
// away, the line lies over the content while it has a notice or an alarm.
func (s *statusBar) TuckStatus(tucked bool) {
	if s.room.Visible() == tucked {
		controls.SetVisible(s.room, !tucked)
		s.showIfNeeded()
		s.frame.Refresh()
	}
}

func (s *statusBar) showIfNeeded() {
	if needed := s.room.Visible() || s.notice.IsRunning() || !s.alarm.IsZero(); needed != s.content.Visible() {
		controls.SetVisible(s.content, needed)
		s.frame.Refresh()
	}
}

// ShowFile names the open file.
func (s *statusBar) ShowFile(label words.Message) { s.file.Set(label, theme.Muted) }

// Advise says what a click would do.
func (s *statusBar) Advise(advice words.Message) {
	s.advice = advice
	s.showStanding()
}

// SetAlarm implements [ui.Screen].
func (s *statusBar) SetAlarm(trouble words.Message) {
	s.alarm = trouble
	s.showStanding()
}

// showStanding shows what the line says between notices.
func (s *statusBar) showStanding() {
	switch {
	case s.notice.IsRunning():
	case s.alarm.IsZero():
		s.line.Set(s.advice, theme.Muted)
	default:
		s.line.Set(s.alarm, kit.QuietColor(ui.Bad))
	}
	s.showIfNeeded()
}

// Notify implements [ui.Screen].
func (s *statusBar) Notify(tone ui.Tone, news words.Message) {
	const toNotice, perLetter = 2 * time.Second, 70 * time.Millisecond
	s.line.Set(news, kit.QuietColor(tone))
	letters := time.Duration(len(translate.Message(news)))
	s.notice.After(toNotice+letters*perLetter, s.showStanding)
	s.showIfNeeded()
}
