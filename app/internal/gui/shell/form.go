package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/translate"
	"puzzlebench/widgets/controls"
)

// newForm returns controls that edit the fields' values.
// Focused is the one that asks for the keyboard, or nil.
func newForm(fields []ui.Field) (content fyne.CanvasObject, focused fyne.Focusable) {
	form := container.New(layout.NewFormLayout())
	for _, field := range fields {
		label := translate.Message(field.Label)
		switch {
		case field.Text != nil:
			form.Add(widget.NewLabel(label))
			entry := newTextField(field)
			form.Add(entry)
			if field.Focused {
				focused = entry
			}
		case field.Chosen != nil:
			form.Add(widget.NewLabel(label))
			form.Add(newListField(field))
		case field.Checked != nil:
			form.Add(widget.NewLabel(""))
			form.Add(newCheckField(field))
		}
	}
	return container.NewPadded(form), focused
}

func newTextField(field ui.Field) *controls.Field {
	entry := controls.NewField()
	entry.Text = *field.Text
	entry.PlaceHolder = translate.Message(field.Placeholder)
	entry.OnChanged = func(text string) {
		*field.Text = text
		if field.OnTyped != nil {
			field.OnTyped()
		}
	}
	return entry
}

func newListField(field ui.Field) fyne.CanvasObject {
	var options []string
	for _, option := range field.Options {
		options = append(options, translate.Message(option))
	}
	list := controls.NewSelect(options)
	list.Selected = options[*field.Chosen]
	list.OnChanged = func(string) {
		*field.Chosen = list.SelectedIndex()
		if field.OnChosen != nil {
			field.OnChosen()
		}
	}
	return list
}

func newCheckField(field ui.Field) fyne.CanvasObject {
	box := controls.NewCheck(translate.Message(field.Label))
	box.Checked = *field.Checked
	box.OnChanged = func(checked bool) { *field.Checked = checked }
	return box
}
