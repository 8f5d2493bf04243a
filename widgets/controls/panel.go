package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Pad puts the same margin all round an object.
func Pad(margin float32, object fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(margin, margin, margin, margin), object)
}

// SetVisible shows or hides an object, at no cost if it is so already.
func SetVisible(object fyne.CanvasObject, visible bool) {
	switch {
	case visible == object.Visible():
	case visible:
		object.Show()
	default:
		object.Hide()
	}
}

// A Panel is a rounded patch in one of the theme's colours.
type Panel struct {
	widget.BaseWidget
	color fyne.ThemeColorName
	patch canvas.Rectangle
}

// NewPanel returns a panel.
func NewPanel(color fyne.ThemeColorName) *Panel {
	p := &Panel{color: color}
	p.ExtendBaseWidget(p)
	return p
}

// SetColor changes the panel's colour.
func (p *Panel) SetColor(color fyne.ThemeColorName) {
	if p.color != color {
		p.color = color
		p.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	p.applyTheme()
	return widget.NewSimpleRenderer(&p.patch)
}

// Refresh implements fyne.Widget.
func (p *Panel) Refresh() {
	p.applyTheme()
	p.BaseWidget.Refresh()
}

func (p *Panel) applyTheme() {
	p.patch.FillColor = theme.Color(p.color)
	p.patch.CornerRadius = theme.Size(theme.SizeNameInputRadius)
}
