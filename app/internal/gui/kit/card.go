package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/translate"
	"puzzlebench/widgets/controls"
)

// A Card shows a [ui.Card] on a tinted patch.
type Card struct {
	Content fyne.CanvasObject
	patch   *controls.Panel
	caption *Caption
}

// NewCard returns a card round a caption, with any controls at its right.
func NewCard(caption *Caption, beside ...fyne.CanvasObject) *Card {
	const above, aside = 2, 6
	c := &Card{patch: controls.NewPanel(toneColors[ui.Plain].background), caption: caption}
	inside := container.NewBorder(nil, nil, nil, container.NewCenter(container.NewHBox(beside...)), caption)
	c.Content = container.NewStack(c.patch, container.New(layout.NewCustomPaddedLayout(above, above, aside, aside), inside))
	return c
}

// Set changes what the card says.
func (c *Card) Set(card ui.Card) {
	colors := toneColors[card.Tone]
	c.patch.SetColor(colors.background)
	// The spaces keep an empty card as tall as a full one.
	c.caption.Set(CaptionText{
		Title: translate.Message(card.Title) + " ", TitleColor: colors.text,
		Detail: translate.Message(card.Detail) + " ", DetailColor: base.ColorNameForeground,
	})
}
