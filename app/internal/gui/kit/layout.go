// Package kit holds the small Fyne parts that the views are built from: text,
// cards, layouts, and the controls that stand for actions.
package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Gutter is the margin round the window's parts.
const Gutter = 8

// TightColumn stacks objects with no gaps between them.
func TightColumn(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(0), objects...)
}

// TightBorder is a border container without Fyne's gaps, for parts that a
// separator divides. Top or bottom may be nil or hidden.
func TightBorder(top, bottom, middle fyne.CanvasObject) *fyne.Container {
	parts := slices.DeleteFunc([]fyne.CanvasObject{middle, top, bottom}, func(part fyne.CanvasObject) bool { return part == nil })
	return container.New(tightBorder{top, bottom, middle}, parts...)
}

type tightBorder struct{ top, bottom, middle fyne.CanvasObject }

// roomFor returns the least size of a part, or none if it is missing or hidden.
func roomFor(part fyne.CanvasObject) fyne.Size {
	if part == nil || !part.Visible() {
		return fyne.Size{}
	}
	return part.MinSize()
}

func (b tightBorder) MinSize(parts []fyne.CanvasObject) fyne.Size {
	return layout.NewCustomPaddedVBoxLayout(0).MinSize(parts)
}

func (b tightBorder) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	place := func(part fyne.CanvasObject, y, height float32) {
		if part != nil {
			part.Move(fyne.NewPos(0, y))
			part.Resize(fyne.NewSize(size.Width, height))
		}
	}
	above, below := roomFor(b.top).Height, roomFor(b.bottom).Height
	place(b.top, 0, above)
	place(b.middle, above, size.Height-above-below)
	place(b.bottom, size.Height-below, below)
}

// AtLeast gives an object a minimum size.
func AtLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.NewStack(Gap(width, height), object)
}

// Gap returns an empty space.
func Gap(width, height float32) fyne.CanvasObject {
	space := &canvas.Rectangle{}
	space.SetMinSize(fyne.NewSize(width, height))
	return space
}

// NewShare stacks two parts. The top one is as tall as what it scrolls, up to
// a share of the height, and takes no room while it is hidden. With the bottom one hidden, it may take all.
func NewShare(share float32, top *container.Scroll, bottom fyne.CanvasObject) *fyne.Container {
	return container.New(shareLayout{share, top, bottom}, top, bottom)
}

type shareLayout struct {
	share  float32
	top    *container.Scroll
	bottom fyne.CanvasObject
}

func (l shareLayout) MinSize([]fyne.CanvasObject) fyne.Size {
	return l.top.MinSize().Max(l.bottom.MinSize())
}

func (l shareLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	l.top.Resize(fyne.NewSize(size.Width, l.top.Size().Height)) // so that its text wraps before it is measured
	most := size.Height
	if l.bottom.Visible() {
		most *= l.share
	}
	height := float32(int(min(l.top.Content.MinSize().Height+1, most)))
	if !l.top.Visible() {
		height = 0
	}
	l.top.Resize(fyne.NewSize(size.Width, height))
	l.bottom.Move(fyne.NewPos(0, height))
	l.bottom.Resize(fyne.NewSize(size.Width, size.Height-height))
}
