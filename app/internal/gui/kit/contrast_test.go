package kit

import (
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/theme"
	"puzzlebench/widgets/paint"
)

func TestTextHasEnoughContrast(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.New(theme.Light))
	for _, look := range []theme.Choice{theme.Light, theme.Dark} {
		colorOf := func(name fyne.ThemeColorName) color.Color { return theme.New(look).Color(name, base.VariantLight) }
		check := func(ink fyne.ThemeColorName, ground ...fyne.ThemeColorName) {
			layers := []color.Color{colorOf(base.ColorNameBackground)}
			for _, name := range ground {
				layers = append(layers, colorOf(name))
			}
			if ratio := paint.Contrast(colorOf(ink), layers...); ratio < paint.LeastContrast {
				t.Errorf("%s: %s on %v has a contrast of %.2f", look, ink, ground, ratio)
			}
		}
		for tone, colors := range toneColors {
			card := NewCard(NewCaption(base.SizeNameText, base.SizeNameText))
			card.Set(ui.Card{Tone: tone})
			check(card.caption.shown.TitleColor, colors.background)
			check(card.caption.shown.DetailColor, colors.background)

			// Lists, the status line, dialogs, menus and fields.
			for _, ink := range []fyne.ThemeColorName{QuietColor(tone), colors.text} {
				check(ink)
				check(ink, base.ColorNameSelection)
				check(ink, base.ColorNameHover)
				check(ink, base.ColorNameOverlayBackground)
				check(ink, base.ColorNameMenuBackground)
				check(ink, base.ColorNameInputBackground)
			}
		}
		check(base.ColorNamePlaceHolder, base.ColorNameInputBackground)
		check(base.ColorNameHyperlink)
		for _, state := range []fyne.ThemeColorName{base.ColorNameHover, base.ColorNameFocus} {
			check(base.ColorNameForeground, base.ColorNameButton, state)
			check(base.ColorNameForegroundOnPrimary, base.ColorNamePrimary, state)
		}
	}
}
