package controls

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Tips is the layer over a window's content in which controls without a label explain
// themselves. It is no pop-up, since that would take the next click.
type Tips struct {
	widget.BaseWidget
	bubble *fyne.Container
	text   *widget.Label
	owner  fyne.CanvasObject // of the tip that is showing
}

// NewTips returns a layer with no tip showing. It must be the last thing in its window.
func NewTips() *Tips {
	t := &Tips{text: &widget.Label{SizeName: theme.SizeNameCaptionText}}
	t.bubble = container.NewStack(NewPanel(theme.ColorNamePlaceHolder), Pad(1, container.NewStack(NewPanel(theme.ColorNameBackground), t.text)))
	t.bubble.Hide()
	t.ExtendBaseWidget(t)
	return t
}

// CreateRenderer implements fyne.Widget.
func (t *Tips) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout(t.bubble))
}

// MinSize implements fyne.Widget.
func (t *Tips) MinSize() fyne.Size { return fyne.Size{} }

// tipsOf returns the layer of the window that a control is in, or nil if that has none.
func tipsOf(control fyne.CanvasObject) *Tips {
	canvas := fyne.CurrentApp().Driver().CanvasForObject(control)
	if canvas == nil {
		return nil
	}
	last := canvas.Content()
	for {
		box, isBox := last.(*fyne.Container)
		if !isBox || len(box.Objects) == 0 {
			tips, _ := last.(*Tips)
			return tips
		}
		last = box.Objects[len(box.Objects)-1]
	}
}

// showTip puts a text under a control, or over it if there is no room.
func showTip(control fyne.CanvasObject, text string) {
	const gap = 4
	t := tipsOf(control)
	if t == nil || text == "" {
		return
	}
	t.owner = control
	t.text.SetText(text)
	t.bubble.Show()
	size := t.bubble.MinSize()
	driver := fyne.CurrentApp().Driver()
	corner := driver.AbsolutePositionForObject(control).Subtract(driver.AbsolutePositionForObject(t))
	at := corner.AddXY((control.Size().Width-size.Width)/2, control.Size().Height+gap)
	if at.Y+size.Height > t.Size().Height {
		at.Y = corner.Y - gap - size.Height
	}
	at.X = max(min(at.X, t.Size().Width-size.Width-gap), gap)
	t.bubble.Resize(size)
	t.bubble.Move(at)
	t.Refresh()
}

func hideTip(control fyne.CanvasObject) {
	if t := tipsOf(control); t != nil && t.owner == control {
		t.owner = nil
		t.bubble.Hide()
		t.Refresh()
	}
}

// Text returns the tip that is showing, if there is one.
func (t *Tips) Text() string {
	if t.owner == nil {
		return ""
	}
	return t.text.Text
}
