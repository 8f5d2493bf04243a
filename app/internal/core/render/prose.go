package render

import (
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"puzzlebench/widgets/paint"
)

// A style is a size in points and a font.
type style struct {
	size float64
	font paint.Font
}

// A typesetter measures text, so that lines break alike on every surface.
type typesetter struct {
	typefaces [paint.Bold + 1]*sfnt.Font
	buffer    sfnt.Buffer
}

func newTypesetter(fonts paint.Fonts) (t *typesetter, err error) {
	t = &typesetter{}
	for i := range t.typefaces {
		if t.typefaces[i], err = sfnt.Parse(fonts[i]); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func (t *typesetter) width(text string, in style) float64 {
	const em = fixed.Int26_6(1000)
	typeface := t.typefaces[in.font]
	var width fixed.Int26_6
	for _, letter := range printable(text) {
		// The fonts are built in, and a letter that they lack has the glyph of a box.
		glyph, _ := typeface.GlyphIndex(&t.buffer, letter)
		advance, _ := typeface.GlyphAdvance(&t.buffer, glyph, em, font.HintingNone)
		width += advance
	}
	return in.size * float64(width) / float64(em)
}

// fitting returns how many bytes of a text fit in a width.
func (t *typesetter) fitting(text string, width float64, in style) int {
	for end, letter := range text {
		if width -= t.width(string(letter), in); width < 0 {
			return end
		}
	}
	return len(text)
}

// shorten cuts the end off a text that is wider than width.
func (t *typesetter) shorten(text string, width float64, in style) string {
	if t.fitting(text, width, in) == len(text) {
		return text
	}
	return text[:t.fitting(text, width-t.width("…", in), in)] + "…"
}

// wrap breaks a text into lines, at spaces where it can, and cuts off what is over mostLines.
func (t *typesetter) wrap(text string, width float64, in style, mostLines int) (lines []string) {
	text = strings.Join(strings.Fields(text), " ")
	for text != "" {
		end := t.fitting(text, width, in)
		if end == len(text) || len(lines) == mostLines-1 {
			return append(lines, t.shorten(text, width, in))
		}
		if space := strings.LastIndexByte(text[:end+1], ' '); space > 0 {
			end = space
		}
		lines = append(lines, text[:end])
		text = strings.TrimSpace(text[end:])
	}
	return lines
}

// centre writes one line about a point, no wider than width.
func (t *typesetter) centre(s paint.Surface, text string, at paint.Point, width float64, in style) {
	s.Text(printable(t.shorten(text, width, in)), at, in.size, in.font, paint.Print().Ink)
}
