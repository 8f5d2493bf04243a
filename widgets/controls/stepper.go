package controls

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
)

// A Stepper is a button that shows a number, and opens to step it or type it.
type Stepper struct {
	Button
	value, least, most int
	label              func(value int) words.Message
	changed            func(value int)
}

// NewStepper returns a stepper. It shows a new value only once changed calls
// [Stepper.SetValue].
func NewStepper(least, most int, label func(int) words.Message, changed func(int)) *Stepper {
	s := &Stepper{least: least, most: most, label: label, changed: changed}
	s.OnTapped = s.open
	s.ExtendBaseWidget(s)
	s.SetValue(least)
	return s
}

// SetValue changes the number shown.
func (s *Stepper) SetValue(value int) {
	if s.value != value {
		s.value = value
		s.SetText(translate.Message(s.label(value)))
	}
}

func (s *Stepper) open() {
	const entryWidth = 64
	driver := fyne.CurrentApp().Driver()
	var popUp *widget.PopUp
	entry := NewField()
	set := func(value int) {
		s.changed(min(max(value, s.least), s.most))
		entry.SetText(strconv.Itoa(s.value))
	}
	// Not on each key: on the way to 12, the 1 would cut the grid down.
	entry.OnSubmitted = func(text string) {
		if value, err := strconv.Atoi(strings.TrimSpace(text)); err == nil {
			set(value)
		}
		popUp.Hide()
	}
	popUp = widget.NewPopUp(container.NewHBox(
		NewButton("", theme.ContentRemoveIcon(), func() { set(s.value - 1) }),
		container.NewGridWrap(fyne.NewSize(entryWidth, entry.MinSize().Height), entry),
		NewButton("", theme.ContentAddIcon(), func() { set(s.value + 1) }),
		NewButton("", theme.ConfirmIcon(), func() { entry.OnSubmitted(entry.Text) }).Primary(),
	), driver.CanvasForObject(s))
	entry.SetText(strconv.Itoa(s.value))
	popUp.ShowAtRelativePosition(fyne.NewPos(0, s.Size().Height+theme.Padding()), s)
	popUp.Canvas.Focus(entry)
}
