package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Segments are a row of choices, of which one is on.
type Segments struct {
	widget.BaseWidget
	buttons []*Button
}

// NewSegments returns segments with the first one on. A tap changes nothing
// until chosen calls [Segments.Select].
func NewSegments(labels []string, chosen func(index int)) *Segments {
	s := &Segments{}
	for i, label := range labels {
		s.buttons = append(s.buttons, NewButton(label, nil, func() { chosen(i) }))
	}
	s.ExtendBaseWidget(s)
	s.Select(0)
	return s
}

// Select turns one segment on.
func (s *Segments) Select(index int) {
	for i, button := range s.buttons {
		importance := widget.LowImportance
		if i == index {
			importance = widget.HighImportance
		}
		if button.Importance != importance {
			button.Importance = importance
			button.Refresh()
		}
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Segments) CreateRenderer() fyne.WidgetRenderer {
	row := container.New(layout.NewCustomPaddedHBoxLayout(0))
	for _, button := range s.buttons {
		row.Add(button)
	}
	return widget.NewSimpleRenderer(container.NewStack(NewPanel(theme.ColorNameButton), row))
}
