package render

import (
	"strings"

	"puzzlebench/widgets/paint"
)

const lineSpacing = 1.4 // against the size of the letters

// shorten cuts the end off a text that is wider than width.
func (p *pdf) shorten(text string, width, size float64, font paint.Font) string {
	p.useFont(font, size)
	fits := func(text string) bool { return p.GetStringWidth(printable(text)) <= width }
	if fits(text) {
		return text
	}
	for end := range text {
		// The second ellipsis keeps room for one more letter, so the first cut that fails this still fits.
		if !fits(text[:end] + "……") {
			return text[:end] + "…"
		}
	}
	return text
}

// addParagraph sets centred text above the next row.
func (f *flow) addParagraph(text string, size float64, font paint.Font, ink paint.Color) {
	const longest = 3.5 * textWidth // about four lines, since few are full
	text = strings.Join(strings.Fields(text), " ")
	if text == "" {
		return
	}
	text = f.shorten(text, longest, size, font)
	lineHeight := size * lineSpacing
	spaceAbove := (lineHeight - size) / 2 // fpdf sets the letters in the middle of a line
	f.useInk(ink)
	f.SetXY(sideMargin, f.top-spaceAbove)
	f.MultiCell(textWidth, lineHeight, printable(text), "", "C", false)
	f.top = f.GetY() + spaceAbove
}
