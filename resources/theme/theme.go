// Package theme is the window's colours and sizes.
package theme

import (
	"image/color"

	"fyne.io/fyne/v2"
	base "fyne.io/fyne/v2/theme"
)

// A Choice is which of the two looks to use. The zero Choice follows the system.
type Choice string

// The choices.
const (
	System Choice = ""
	Light  Choice = "light"
	Dark   Choice = "dark"
)

// Colours beyond Fyne's own: quiet text, and the backgrounds of cards.
const (
	Muted       fyne.ThemeColorName = "muted"
	SuccessTint fyne.ThemeColorName = "successTint"
	WarningTint fyne.ThemeColorName = "warningTint"
	ErrorTint   fyne.ThemeColorName = "errorTint"
)

// A colorPair is one colour in both looks, as 0xRRGGBBAA.
type colorPair struct{ light, dark uint32 }

var colors = map[fyne.ThemeColorName]colorPair{
	base.ColorNameBackground:          {0xffffffff, 0x14171dff},
	base.ColorNameOverlayBackground:   {0xffffffff, 0x1f242dff},
	base.ColorNameMenuBackground:      {0xffffffff, 0x1f242dff},
	base.ColorNameForeground:          {0x1f2633ff, 0xe9ecf2ff},
	base.ColorNamePrimary:             {0x2361c9ff, 0x6ea5ffff},
	base.ColorNameHyperlink:           {0x2361c9ff, 0x6ea5ffff},
	base.ColorNameForegroundOnPrimary: {0xffffffff, 0x0d1524ff},
	base.ColorNameButton:              {0xeef0f4ff, 0x2a303cff},
	base.ColorNameDisabledButton:      {0xf6f7f9ff, 0x1c2028ff},
	base.ColorNameDisabled:            {0xa3aab8ff, 0x5d6575ff},
	base.ColorNameHover:               {0x1f263314, 0xffffff17},
	base.ColorNameFocus:               {0x2361c938, 0x6ea5ff4d},
	base.ColorNameSelection:           {0xdfeafbff, 0x26395aff},
	base.ColorNameSeparator:           {0xe6e8ecff, 0x2a303cff},
	base.ColorNameShadow:              {0x1f26331c, 0x00000070},
	base.ColorNameInputBackground:     {0xf8f9fbff, 0x1b1f27ff},
	base.ColorNameInputBorder:         {0xaab2c0ff, 0x566074ff},
	base.ColorNamePlaceHolder:         {0x667085ff, 0x939db0ff},
	base.ColorNameScrollBar:           {0x1f26335c, 0xffffff55},
	base.ColorNameScrollBarBackground: {0x1f26330a, 0xffffff0a},
	base.ColorNameSuccess:             {0x15793bff, 0x5bd38aff},
	base.ColorNameWarning:             {0x945700ff, 0xf2bd5cff},
	base.ColorNameError:               {0xbb2525ff, 0xff8c84ff},
	Muted:                             {0x5d677bff, 0x9fa9bbff},
	SuccessTint:                       {0xe6f5ecff, 0x17301fff},
	WarningTint:                       {0xfdf3dcff, 0x352a12ff},
	ErrorTint:                         {0xfdeaeaff, 0x3a1d1dff},
}

var sizes = map[fyne.ThemeSizeName]float32{
	base.SizeNameText:            13,
	base.SizeNameCaptionText:     12,
	base.SizeNameSubHeadingText:  16,
	base.SizeNameHeadingText:     20,
	base.SizeNameInlineIcon:      18,
	base.SizeNameInputRadius:     7,
	base.SizeNameSelectionRadius: 7,
	base.SizeNameLineSpacing:     3,
}

type theme struct {
	fyne.Theme
	choice Choice
}

// New returns the theme.
func New(choice Choice) fyne.Theme { return theme{base.DefaultTheme(), choice} }

func (t theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	dark := t.choice == Dark || t.choice != Light && variant == base.VariantDark
	pair, ours := colors[name]
	hex := pair.light
	variant = base.VariantLight
	if dark {
		hex = pair.dark
		variant = base.VariantDark
	}
	if !ours {
		return t.Theme.Color(name, variant)
	}
	c := color.NRGBA{R: uint8(hex >> 24), G: uint8(hex >> 16), B: uint8(hex >> 8), A: uint8(hex)}
	if name == base.ColorNameForeground {
		// Fyne's menus give a shortcut the low byte of 95% of this alpha, which from
		// 0xffff is too faint to read. This one is as opaque, and gives 0xb0.
		const (
			to16Bits     = 0x101
			almostOpaque = 0xff76
		)
		return color.RGBA64{R: to16Bits * uint16(c.R), G: to16Bits * uint16(c.G), B: to16Bits * uint16(c.B), A: almostOpaque}
	}
	return c
}

func (t theme) Size(name fyne.ThemeSizeName) float32 {
	if size, ours := sizes[name]; ours {
		return size
	}
	return t.Theme.Size(name)
}

// ForSlider returns the program's current theme with a track that can be seen.
// Fyne gives that the colour of a text field's background.
func ForSlider() fyne.Theme { return sliderTheme{New(System)} }

type sliderTheme struct{ fyne.Theme }

func (sliderTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if name == base.ColorNameInputBackground {
		name = base.ColorNameInputBorder
	}
	return fyne.CurrentApp().Settings().Theme().Color(name, variant)
}

// Fonts returns the files of the window's regular, bold and monospace fonts.
func Fonts() [3][]byte {
	font := func(style fyne.TextStyle) []byte { return base.DefaultTheme().Font(style).Content() }
	return [...][]byte{font(fyne.TextStyle{}), font(fyne.TextStyle{Bold: true}), font(fyne.TextStyle{Monospace: true})}
}
