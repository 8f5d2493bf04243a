package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/scanview"
)

const (
	dialogWidth = 460
	buttonWidth = 84
)

// A dialog blocks the window until one of its buttons is pressed. Unlike
// Fyne's own, it can be answered from the keyboard.
type dialog struct {
	bar     *progressBar
	shell   *Shell
	popUp   *widget.PopUp
	text    kit.Note        // gives way to the reason for refusing a choice
	card    *kit.Card       // may be nil
	picture scanview.Widget // may be nil
	preview *preview        // may be nil
	choices []ui.Choice
	focused fyne.Focusable // has the keyboard at first; may be nil
}

// Show implements [ui.Screen].
func (s *Shell) Show(described ui.Dialog) ui.OpenDialog {
	d := &dialog{bar: newProgressBar(), shell: s, text: kit.NewNote(described.Text), choices: described.Choices}
	row, preferred := d.buttons()
	body := d.body(described)
	d.picture = newPicture(described)
	if d.picture != nil {
		body = besidePicture(d.picture, body)
		d.focused = d.picture
	}
	if described.Preview != nil {
		d.preview = newPreview(described.Preview)
		body = d.preview.beside(body)
	}
	content := container.NewBorder(kit.Heading(described.Title), controls.Pad(kit.Gutter, row), nil, nil, body)
	d.popUp = widget.NewModalPopUp(kit.AtLeast(dialogWidth, 0, controls.Pad(kit.Gutter, content)), s.native.Canvas())
	s.dialogs = append(s.dialogs, d)
	d.popUp.Show()
	d.fit()
	if d.focused == nil {
		d.focused = preferred
	}
	s.native.Canvas().Focus(d.focused)
	return d
}

// fit is called once the text has wrapped.
func (d *dialog) fit() {
	if d.picture == nil {
		d.popUp.Resize(d.popUp.MinSize())
		return
	}
	const margin = 3 * kit.Gutter
	d.popUp.Resize(d.shell.native.Canvas().Size().SubtractWidthHeight(margin, margin))
}

// Update implements [ui.OpenDialog].
func (d *dialog) Update(text words.Message) {
	d.text.Set(text, base.ColorNameForeground)
	if d.picture != nil {
		d.picture.Refresh()
	}
	if d.preview != nil {
		d.preview.update()
	}
}

// SetCard implements [ui.OpenDialog].
func (d *dialog) SetCard(card ui.Card) {
	d.card.Set(card)
	d.popUp.Refresh() // the card's height may have changed
}

// noDefault is the default's index where every choice is aside.
const noDefault = -1

// defaultIndex returns that of the last choice that is not aside.
func (d *dialog) defaultIndex() int {
	for i, choice := range slices.Backward(d.choices) {
		if !choice.Aside {
			return i
		}
	}
	return noDefault
}

// buttons also returns the default's button, or nil.
func (d *dialog) buttons() (row fyne.CanvasObject, preferred fyne.Focusable) {
	box := container.NewHBox(layout.NewSpacer())
	for i, choice := range d.choices {
		button := controls.NewButton(translate.Message(choice.Label), nil, func() { d.choose(choice) })
		button.SetEnabled(!choice.Disabled)
		if i == d.defaultIndex() {
			preferred = button.Primary()
		}
		box.Add(kit.AtLeast(buttonWidth, 0, button))
	}
	return box, preferred
}

func (d *dialog) body(described ui.Dialog) fyne.CanvasObject {
	body := container.NewVBox()
	if !described.Card.Title.IsZero() {
		d.card = kit.NewCard(kit.NewCaption(base.SizeNameText, base.SizeNameText))
		d.card.Set(described.Card)
		body.Add(d.card.Content)
	}
	if described.Form != nil {
		form, focused := newForm(described.Form)
		body.Add(form)
		d.focused = focused
	} else {
		d.text.Style.ColorName = base.ColorNameForeground
	}
	if described.Form != nil || !described.Text.IsZero() {
		body.Add(d.text.RichText)
	}
	if described.Cause != nil {
		body.Add(newCause(described.Cause))
	}
	if described.List != nil {
		body.Add(newList(described.List))
	}
	if described.Progress {
		body.Add(d.bar.start())
	}
	return body
}

func (d *dialog) choose(choice ui.Choice) {
	if err := choice.Make(d); err != nil {
		d.text.Set(words.Text(translate.Sentence(words.Of(err))), base.ColorNameError)
		d.fit()
	}
}

func (d *dialog) typedKey(key fyne.KeyName) {
	switch key {
	case fyne.KeyEscape:
		d.choose(d.choices[0])
	case fyne.KeyReturn, fyne.KeyEnter:
		if i := d.defaultIndex(); i != noDefault {
			d.choose(d.choices[i])
		}
	}
}

// SetProgress implements [ui.OpenDialog].
func (d *dialog) SetProgress(share float64) { d.bar.set(share) }

// Close implements [ui.OpenDialog].
func (d *dialog) Close() {
	d.bar.stopSweeping()
	d.popUp.Hide()
	d.shell.dialogs = slices.DeleteFunc(d.shell.dialogs, func(open *dialog) bool { return open == d })
	kit.DropHiddenFocus(d.shell.native.Canvas())
}
