package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
)

// toneColors are the text's and the background's.
var toneColors = map[ui.Tone]struct{ text, background fyne.ThemeColorName }{
	ui.Plain:    {base.ColorNameForeground, base.ColorNameButton},
	ui.Helpful:  {base.ColorNamePrimary, base.ColorNameSelection},
	ui.Good:     {base.ColorNameSuccess, theme.SuccessTint},
	ui.Doubtful: {base.ColorNameWarning, theme.WarningTint},
	ui.Bad:      {base.ColorNameError, theme.ErrorTint},
}

// QuietColor returns the colour of secondary text in a tone.
func QuietColor(tone ui.Tone) fyne.ThemeColorName {
	if tone == ui.Plain {
		return theme.Muted
	}
	return toneColors[tone].text
}

// A Note is a wrapped paragraph. Put its RichText in a container.
type Note struct {
	*widget.RichText
	Style *widget.RichTextStyle
	text  *widget.TextSegment
}

// NewNote returns a paragraph in the quiet colour.
func NewNote(text words.Message) Note {
	segment := &widget.TextSegment{Text: translate.Message(text)}
	segment.Style = widget.RichTextStyle{ColorName: theme.Muted, SizeName: base.SizeNameText}
	n := Note{RichText: widget.NewRichText(segment), Style: &segment.Style, text: segment}
	n.Wrapping = fyne.TextWrapWord
	return n
}

// NewSmallNote is [NewNote] in the size of a caption.
func NewSmallNote(text words.Message) Note {
	n := NewNote(text)
	n.Style.SizeName = base.SizeNameCaptionText
	return n
}

// Set changes the text, at no cost if it is so already.
func (n Note) Set(message words.Message, color fyne.ThemeColorName) {
	text := translate.Message(message)
	if n.text.Text == text && n.Style.ColorName == color {
		return
	}
	n.text.Text = text
	n.Style.ColorName = color
	n.Refresh()
}

// Paragraph returns body text.
func Paragraph(text words.Message) fyne.CanvasObject {
	n := NewNote(text)
	n.Style.ColorName = base.ColorNameForeground
	return n.RichText
}

// Heading returns a line to stand over paragraphs.
func Heading(text words.Message) fyne.CanvasObject {
	n := NewNote(text)
	*n.Style = widget.RichTextStyleSubHeading
	return n.RichText
}

// A Caption is a bold line with a quieter one under it.
type Caption struct {
	widget.RichText
	title, detail *widget.TextSegment
	shown         CaptionText
	ink           color.Color // a list keeps spare rows where a change of theme does not reach them
}

// CaptionText is what a [Caption] shows.
type CaptionText struct {
	Title, Detail           string
	TitleColor, DetailColor fyne.ThemeColorName
}

// NewCaption returns a caption that wraps.
func NewCaption(titleSize, detailSize fyne.ThemeSizeName) *Caption {
	const blank = " " // so that it can be measured
	c := &Caption{
		title:  &widget.TextSegment{Text: blank, Style: widget.RichTextStyle{SizeName: titleSize, TextStyle: fyne.TextStyle{Bold: true}}},
		detail: &widget.TextSegment{Text: blank, Style: widget.RichTextStyle{SizeName: detailSize}},
	}
	c.Segments = []widget.RichTextSegment{c.title, c.detail}
	c.Scroll = container.ScrollNone
	c.Wrapping = fyne.TextWrapWord
	c.ExtendBaseWidget(c)
	return c
}

// Set changes the text, at no cost if it is so already.
func (c *Caption) Set(text CaptionText) {
	ink := base.Color(text.TitleColor)
	if c.shown == text && c.ink == ink {
		return
	}
	c.shown = text
	c.ink = ink
	c.title.Text = text.Title
	c.title.Style.ColorName = text.TitleColor
	c.detail.Text = text.Detail
	c.detail.Style.ColorName = text.DetailColor
	c.Refresh()
}

// NewListRow returns a caption that is cut short to fit a list.
func NewListRow() *Caption {
	row := NewCaption(base.SizeNameText, base.SizeNameCaptionText)
	row.Wrapping = fyne.TextWrapOff
	row.Truncation = fyne.TextTruncateEllipsis
	return row
}

// NewListLine is [NewListRow] with only the title, for a list that is short of room.
func NewListLine() *Caption {
	row := NewListRow()
	row.title.Style.TextStyle.Bold = false
	row.Segments = []widget.RichTextSegment{row.title}
	return row
}

// SetRow shows a card as a row of a list, with the tone in its second line.
func (c *Caption) SetRow(card ui.Card) {
	c.Set(CaptionText{
		Title: translate.Message(card.Title), TitleColor: base.ColorNameForeground,
		Detail: translate.Message(card.Detail), DetailColor: QuietColor(card.Tone),
	})
}
