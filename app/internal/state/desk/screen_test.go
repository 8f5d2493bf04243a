package desk_test

import (
	"errors"
	"slices"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A screen keeps what a real one would show.
type screen struct {
	dialogs   []*dialog // the topmost last
	notice    words.Message
	alarm     words.Message
	clipboard string
	isSmall   bool // the clipboard holds nothing
}

type dialog struct {
	ui.Dialog
	screen  *screen
	refusal error
}

func (s *screen) Show(described ui.Dialog) ui.OpenDialog {
	shown := &dialog{Dialog: described, screen: s}
	s.dialogs = append(s.dialogs, shown)
	return shown
}

func (s *screen) IsBlocked() bool                      { return len(s.dialogs) > 0 }
func (s *screen) Notify(_ ui.Tone, news words.Message) { s.notice = news }
func (s *screen) Clipboard() string                    { return s.clipboard }
func (s *screen) SetAlarm(trouble words.Message)       { s.alarm = trouble }
func (s *screen) Language() words.Language             { return nil }

func (s *screen) top() *dialog { return s.dialogs[len(s.dialogs)-1] }

func (d *dialog) SetProgress(float64) {}

func (d *dialog) Update(text words.Message) { d.Text = text }

func (d *dialog) Close() {
	d.screen.dialogs = slices.DeleteFunc(d.screen.dialogs, func(open *dialog) bool { return open == d })
}

func (d *dialog) texts() []words.Message {
	texts := append([]words.Message{d.Title, d.Text, words.Of(d.refusal), words.Text(words.Of(d.Cause).String() + ".")}, d.List...)
	if fault, atLine := errors.AsType[*solvers.LineError](d.Cause); atLine {
		texts = append(texts, words.Text(fault.Text))
	}
	return texts
}

func (d *dialog) buttons() []ui.Action {
	var buttons []ui.Action
	for _, choice := range d.Choices {
		buttons = append(buttons, ui.Action{Label: choice.Label, Disabled: choice.Disabled, Run: func() { d.refusal = choice.Make(d) }})
	}
	return buttons
}

func (d *dialog) field(label string) ui.Field {
	return d.Form[slices.IndexFunc(d.Form, func(field ui.Field) bool { return field.Label.String() == label })]
}

func (s *screen) SetClipboard(text string) error {
	if s.isSmall {
		return errors.New("too long")
	}
	s.clipboard = text
	return nil
}
