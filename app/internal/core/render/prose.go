package render

import (
	"strings"

	"puzzlebench/widgets/paint"
)

const lineSpacing = 1.4 // against the size of the letters

// wrap breaks text between words into lines as wide as the page.
func (p *pdf) wrap(text string, size float64, font paint.Font) []string {
	p.useFont(font, size)
	var lines []string
	for _, word := range strings.Fields(text) {
		if last := len(lines) - 1; last >= 0 && p.fits(lines[last]+" "+word) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// shorten cuts the end off a line that is wider than the page.
func (p *pdf) shorten(line string, size float64, font paint.Font) string {
	p.useFont(font, size)
	if p.fits(line) {
		return line
	}
	for end := range line {
		// The second ellipsis keeps room for one more letter, so the first cut that fails this still fits.
		if !p.fits(line[:end] + "……") {
			return line[:end] + "…"
		}
	}
	return line
}

func (p *pdf) fits(line string) bool { return p.GetStringWidth(printable(line)) <= textWidth }

// addParagraph sets centred text above the next row.
func (f *flow) addParagraph(text string, size float64, font paint.Font, ink paint.Color) {
	const mostLines = 4
	lines := f.wrap(text, size, font)
	if len(lines) > mostLines {
		lines = append(lines[:mostLines-1], strings.Join(lines[mostLines-1:], " "))
	}
	for _, line := range lines {
		f.Text(f.shorten(line, size, font), paint.Pt(pageWidth/2, f.top+size/2), size, font, ink)
		f.top += size * lineSpacing
	}
}
