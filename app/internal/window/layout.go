package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"
)

// gutter is the margin round the window's parts.
const gutter = 8

func tightColumn(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(0), objects...)
}

// tightBorder is a border container without Fyne's gaps, for parts that a
// separator divides. Top or bottom may be nil.
func tightBorder(top, bottom, middle fyne.CanvasObject) *fyne.Container {
	var above, below float32
	if top != nil {
		above = -base.Padding()
	}
	if bottom != nil {
		below = -base.Padding()
	}
	return container.NewBorder(top, bottom, nil, nil, container.New(layout.NewCustomPaddedLayout(above, below, 0, 0), middle))
}

// atLeast gives an object a minimum size.
func atLeast(width, height float32, object fyne.CanvasObject) *fyne.Container {
	return container.NewStack(gap(width, height), object)
}

func gap(width, height float32) fyne.CanvasObject {
	space := &canvas.Rectangle{}
	space.SetMinSize(fyne.NewSize(width, height))
	return space
}

// newShare stacks two parts. The top one is as tall as what it scrolls, up to
// a share of the height.
func newShare(share float32, top *container.Scroll, bottom fyne.CanvasObject) *fyne.Container {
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
	height := float32(int(min(l.top.Content.MinSize().Height+1, size.Height*l.share)))
	l.top.Resize(fyne.NewSize(size.Width, height))
	l.bottom.Move(fyne.NewPos(0, height))
	l.bottom.Resize(fyne.NewSize(size.Width, size.Height-height))
}
