package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/widgets/controls"
)

// A Slider is Fyne's, but lets the window have its own keys.
type Slider struct{ widget.Slider }

// NewSlider returns a slider that moves in whole steps.
func NewSlider(least, most float64) *Slider {
	s := &Slider{widget.Slider{Min: least, Max: most, Step: 1}}
	s.ExtendBaseWidget(s)
	return s
}

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(event *fyne.KeyEvent) {
	s.Slider.TypedKey(event)
	controls.PassWindowKey(s, event)
}
