package desktest

import (
	"errors"
	"slices"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A screen keeps what a real one would show.
type screen struct {
	Dialogs []*Dialog // the topmost last
	Notice  words.Message
	alarm   words.Message
	Copied  string
	// CopiedOther is on the clipboard while no text is: a picture, or a list of files.
	CopiedOther []byte
	IsSmall     bool // the clipboard holds nothing
}

// A Dialog is one that is open.
type Dialog struct {
	ui.Dialog
	screen  *screen
	refusal error
}

func (s *screen) Show(described ui.Dialog) ui.OpenDialog {
	shown := &Dialog{Dialog: described, screen: s}
	s.Dialogs = append(s.Dialogs, shown)
	return shown
}

func (s *screen) IsBlocked() bool { return len(s.Dialogs) > 0 }

func (s *screen) Notify(_ ui.Tone, news words.Message) { s.Notice = news }

func (s *screen) Clipboard() string { return s.Copied }

func (s *screen) SetAlarm(trouble words.Message) { s.alarm = trouble }

func (s *screen) Language() words.Language { return nil }

// Top returns the topmost dialog.
func (s *screen) Top() *Dialog { return s.Dialogs[len(s.Dialogs)-1] }

// SetProgress implements ui.OpenDialog.
func (d *Dialog) SetProgress(float64) {}

// Update implements ui.OpenDialog.
func (d *Dialog) Update(text words.Message) { d.Text = text }

// SetCard implements ui.OpenDialog.
func (d *Dialog) SetCard(card ui.Card) { d.Card = card }

// Close implements ui.OpenDialog.
func (d *Dialog) Close() {
	d.screen.Dialogs = slices.DeleteFunc(d.screen.Dialogs, func(open *Dialog) bool { return open == d })
}

func (d *Dialog) texts() []words.Message {
	texts := append([]words.Message{d.Title, d.Card.Title, d.Card.Detail, d.Text, words.Of(d.refusal), words.Text(words.Of(d.Cause).String() + ".")}, d.List...)
	if fault, atLine := errors.AsType[*solvers.LineError](d.Cause); atLine {
		texts = append(texts, words.Text(fault.Text))
	}
	return texts
}

// Buttons returns the dialog's buttons.
func (d *Dialog) Buttons() []ui.Action {
	var buttons []ui.Action
	for _, choice := range d.Choices {
		buttons = append(buttons, ui.Action{Label: choice.Label, Disabled: choice.Disabled, Run: func() { d.refusal = choice.Make(d) }})
	}
	return buttons
}

// Field finds a field of the dialog's form.
func (d *Dialog) Field(label string) ui.Field {
	return d.Form[slices.IndexFunc(d.Form, func(field ui.Field) bool { return field.Label.String() == label })]
}

func (s *screen) SetClipboard(text string) error {
	if s.IsSmall {
		return errors.New("too long")
	}
	s.Copied = text
	return nil
}
