package window

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// A dialog blocks the window until one of its buttons is pressed. Unlike
// Fyne's own, it can be answered from the keyboard.
type dialog struct {
	popUp   *widget.PopUp
	buttons []*controls.Button
}

// A choice is one of a dialog's buttons. Pressing it closes the dialog first.
type choice struct {
	label string
	then  func() // may be nil
	aside bool   // never the default
}

func cancelChoice() choice { return choice{label: translate.Say("Cancel")} }

func okChoice(then func()) choice { return choice{label: translate.Say("OK"), then: then} }

// showDialog makes the last choice that is not aside the default, and the first the one for Escape.
func (w *Window) showDialog(title words.Message, body fyne.CanvasObject, choices ...choice) *dialog {
	const width = 460
	d := &dialog{}
	row := container.NewHBox(layout.NewSpacer())
	var preferred *controls.Button
	for _, c := range choices {
		button := controls.NewButton(c.label, nil, func() {
			if w.closeDialog(d); c.then != nil {
				c.then()
			}
		})
		if d.buttons = append(d.buttons, button); !c.aside {
			preferred = button
		}
		row.Add(atLeast(84, 0, button))
	}
	content := controls.Pad(gutter, container.NewBorder(heading(title), controls.Pad(gutter, row), nil, nil, body))

	d.popUp = widget.NewModalPopUp(atLeast(width, 0, content), w.native.Canvas())
	w.dialogs = append(w.dialogs, d)
	d.popUp.Show()
	d.popUp.Resize(d.popUp.MinSize()) // again, now that the text has wrapped
	w.native.Canvas().Focus(preferred.Primary())
	preferred.Refresh()
	return d
}

func (w *Window) closeDialog(d *dialog) {
	d.popUp.Hide()
	defer w.dropHiddenFocus()
	w.dialogs = slices.DeleteFunc(w.dialogs, func(open *dialog) bool { return open == d })
}

// isBlocked reports whether a dialog or a pop-up has the user's attention.
func (w *Window) isBlocked() bool { return w.native.Canvas().Overlays().Top() != nil }

func (w *Window) escape() {
	switch top := w.native.Canvas().Overlays().Top(); {
	case top == nil:
	case len(w.dialogs) > 0 && top == fyne.CanvasObject(w.dialogs[len(w.dialogs)-1].popUp):
		w.dialogs[len(w.dialogs)-1].buttons[0].OnTapped()
	default:
		top.Hide()
	}
}

func (w *Window) ask(title, text words.Message, choices ...choice) {
	w.showDialog(title, paragraph(text), choices...)
}

// report says what could not be done and why, showing the line if one is at fault.
func (w *Window) report(title words.Message, err error, choices ...choice) {
	body := container.NewVBox(paragraph(words.Text(translate.Sentence(words.Of(err)))))
	if fault, ok := errors.AsType[*solvers.LineError](err); ok && strings.TrimSpace(fault.Text) != "" {
		line := controls.NewTextView()
		line.SetText(excerpt(fault.Text), controls.TextMark{Width: len([]rune(excerpt(fault.Text)))})
		body.Add(atLeast(0, 46, line))
	}
	w.showDialog(title, body, choices...)
}

func excerpt(line string) string {
	const longest = 2 * 1024
	return solvers.Visible(line[:min(len(line), longest)])
}
