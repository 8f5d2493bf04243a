package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// A tone is how good some news is. It always comes with words that say so.
type tone struct{ text, background fyne.ThemeColorName }

var (
	plain   = tone{base.ColorNameForeground, base.ColorNameButton}
	helpful = tone{base.ColorNamePrimary, base.ColorNameSelection}
	good    = tone{base.ColorNameSuccess, theme.SuccessTint}
	doubt   = tone{base.ColorNameWarning, theme.WarningTint}
	bad     = tone{base.ColorNameError, theme.ErrorTint}
)

// A card is a headline and a sentence on a tinted patch.
type card struct {
	content *fyne.Container
	patch   *controls.Panel
	caption *caption
}

// newCard returns a card, with any controls at its right.
func newCard(titleSize fyne.ThemeSizeName, beside ...fyne.CanvasObject) *card {
	c := &card{patch: controls.NewPanel(plain.background), caption: newCaption(titleSize)}
	c.caption.Wrapping = fyne.TextWrapWord
	inside := container.NewBorder(nil, nil, nil, container.NewCenter(container.NewHBox(beside...)), c.caption)
	c.content = container.NewStack(c.patch, container.New(layout.NewCustomPaddedLayout(2, 2, 6, 6), inside))
	return c
}

func (c *card) set(t tone, title, detail words.Message) {
	c.patch.SetColor(t.background)
	// The spaces keep an empty card as tall as a full one.
	c.caption.set(translate.Message(title)+" ", translate.Message(detail)+" ", t.text, theme.Muted)
}
