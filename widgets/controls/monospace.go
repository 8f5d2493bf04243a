package controls

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

// The measures of monospace text.
const (
	textSize   = 13
	charWidth  = 8
	lineHeight = 17
	textMargin = 8
)

// textPaper is the window's own background.
func textPaper(*paint.Palette) paint.Color {
	return color.NRGBAModel.Convert(theme.Color(theme.ColorNameBackground)).(paint.Color)
}

// drawLine draws as much of a line as falls within a width, from its top left corner.
func drawLine(s paint.Surface, text string, corner paint.Point, width float64, ink paint.Color) {
	at := corner.Add(paint.Pt(charWidth/2.0, lineHeight/2.0))
	for _, char := range text {
		if at.X > width+charWidth {
			return
		}
		if char != ' ' && at.X > -charWidth {
			s.Text(string(char), at, textSize, paint.Mono, ink)
		}
		at.X += charWidth
	}
}

// drawFocusRing shows that a text has the keyboard.
func drawFocusRing(s paint.Surface, size paint.Point, palette *paint.Palette) {
	const cornerRadius = 6
	middle := size.Times(0.5)
	paint.Outline(s, paint.RoundedBox(middle, middle.Sub(paint.Pt(1, 1)), cornerRadius), ringWidth, palette.Accent)
}

// keyScroll returns how far a key scrolls a text in a view of some height.
func keyScroll(key fyne.KeyName, height float32) fyne.Delta {
	const columnsPerKey, linesPerKey = 4, 2
	step, _ := stage.Arrow(key)
	pages := map[fyne.KeyName]float32{fyne.KeyPageUp: -1, fyne.KeyPageDown: 1}[key]
	return fyne.NewDelta(float32(columnsPerKey*charWidth*step.Col), float32(linesPerKey*lineHeight*step.Row)+pages*height)
}
