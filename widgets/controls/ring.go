package controls

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

const ringWidth = 2

// A ringRenderer rings a widget while it has the keyboard. Fyne's own sign of
// focus is a faint tint, which a selection or a primary colour hides.
type ringRenderer struct {
	fyne.WidgetRenderer
	focused *bool
	ring    *canvas.Rectangle
}

func newRingRenderer(inner fyne.WidgetRenderer, focused *bool) *ringRenderer {
	r := &ringRenderer{WidgetRenderer: inner, focused: focused, ring: &canvas.Rectangle{StrokeWidth: ringWidth}}
	r.refreshRing()
	return r
}

// Objects asks each time, since a button that is given an icon gains an object.
func (r *ringRenderer) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.ring)
}

func (r *ringRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.ring.Resize(size)
}

func (r *ringRenderer) Refresh() {
	r.WidgetRenderer.Refresh()
	r.refreshRing()
}

func (r *ringRenderer) refreshRing() {
	r.ring.Hidden = !*r.focused
	r.ring.StrokeColor = theme.Color(theme.ColorNameForeground)
	r.ring.CornerRadius = theme.Size(theme.SizeNameInputRadius)
}
