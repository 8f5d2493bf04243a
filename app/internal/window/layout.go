package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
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

// newText returns a run of text in one of the theme's colours.
func newText(color fyne.ThemeColorName, size fyne.ThemeSizeName, bold bool) *widget.TextSegment {
	return &widget.TextSegment{Style: widget.RichTextStyle{ColorName: color, SizeName: size, TextStyle: fyne.TextStyle{Bold: bold}}}
}

// A note is a wrapped paragraph.
type note struct {
	*widget.RichText
	text *widget.TextSegment
}

func newNote(text string) note {
	n := note{text: newText(theme.Muted, base.SizeNameText, false)}
	n.text.Text, n.RichText = text, widget.NewRichText(n.text)
	n.Wrapping = fyne.TextWrapWord
	return n
}

func (n note) set(text string, color fyne.ThemeColorName) {
	if n.text.Text != text || n.text.Style.ColorName != color {
		n.text.Text, n.text.Style.ColorName = text, color
		n.Refresh()
	}
}

func paragraph(text words.Message) fyne.CanvasObject {
	n := newNote(translate.Message(text))
	n.text.Style.ColorName = base.ColorNameForeground
	return n.RichText
}

func heading(text words.Message) fyne.CanvasObject {
	n := newNote(translate.Message(text))
	n.text.Style = widget.RichTextStyleSubHeading
	return n.RichText
}

// A caption is a bold line with a quiet one under it.
type caption struct {
	widget.RichText
	title, detail *widget.TextSegment
}

func newCaption(titleSize fyne.ThemeSizeName) *caption {
	c := &caption{title: newText(base.ColorNameForeground, titleSize, true), detail: newText(theme.Muted, base.SizeNameCaptionText, false)}
	c.title.Text, c.detail.Text = " ", " " // so that a list can measure its rows
	c.Segments, c.Scroll = []widget.RichTextSegment{c.title, c.detail}, container.ScrollNone
	c.ExtendBaseWidget(c)
	return c
}

func (c *caption) set(title, detail string, titleColor, detailColor fyne.ThemeColorName) {
	if c.title.Text != title || c.detail.Text != detail || c.title.Style.ColorName != titleColor || c.detail.Style.ColorName != detailColor {
		c.title.Text, c.detail.Text = title, detail
		c.title.Style.ColorName, c.detail.Style.ColorName = titleColor, detailColor
		c.Refresh()
	}
}

// newCaptionList returns a list of captions.
func newCaptionList(length func() int, update func(int, *caption)) *widget.List {
	list := widget.NewList(length,
		func() fyne.CanvasObject {
			row := newCaption(base.SizeNameText)
			row.Truncation = fyne.TextTruncateEllipsis
			return row
		},
		func(i widget.ListItemID, row fyne.CanvasObject) { update(i, row.(*caption)) })
	list.HideSeparators = true
	return list
}
