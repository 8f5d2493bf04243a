package window

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
)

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
	ink           color.Color // a list keeps spare rows where a change of theme does not reach them
}

func newCaption(titleSize fyne.ThemeSizeName) *caption {
	c := &caption{title: newText(base.ColorNameForeground, titleSize, true), detail: newText(theme.Muted, base.SizeNameCaptionText, false)}
	c.title.Text, c.detail.Text = " ", " " // so that a list can measure its rows
	c.Segments, c.Scroll = []widget.RichTextSegment{c.title, c.detail}, container.ScrollNone
	c.ExtendBaseWidget(c)
	return c
}

func (c *caption) set(title, detail string, titleColor, detailColor fyne.ThemeColorName) {
	ink := base.Color(titleColor)
	if c.ink != ink || c.title.Text != title || c.detail.Text != detail || c.title.Style.ColorName != titleColor || c.detail.Style.ColorName != detailColor {
		c.title.Text, c.detail.Text, c.ink = title, detail, ink
		c.title.Style.ColorName, c.detail.Style.ColorName = titleColor, detailColor
		c.Refresh()
	}
}

// newListRow returns a caption that is cut short to fit a list.
func newListRow() *caption {
	row := newCaption(base.SizeNameText)
	row.Truncation = fyne.TextTruncateEllipsis
	return row
}

// shorten cuts the middle out of a name that would push the window wider.
func shorten(name string) string {
	const kept = 22
	if chars := []rune(name); len(chars) > 2*kept+1 {
		return string(chars[:kept]) + "…" + string(chars[len(chars)-kept:])
	}
	return name
}
