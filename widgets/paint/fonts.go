package paint

import (
	"image"
	"image/draw"

	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Fonts are a TrueType file for each [Font].
type Fonts [Mono + 1][]byte

// A glyphCache draws each character once for each size.
type glyphCache struct {
	fonts  Fonts
	parsed [Mono + 1]*opentype.Font
	glyphs map[glyphKey]glyph
}

type glyphKey struct {
	char       rune
	font, size int16
}

type glyph struct {
	mask    *image.Alpha // placed about the start of the baseline
	advance float64
}

func (c *glyphCache) get(char rune, font Font, size int) glyph {
	const mostGlyphs = 2000 // zooming passes through many sizes
	key := glyphKey{char, int16(font), int16(size)}
	drawn, ok := c.glyphs[key]
	if !ok {
		if c.glyphs == nil || len(c.glyphs) >= mostGlyphs {
			c.glyphs = map[glyphKey]glyph{}
		}
		drawn = c.draw(char, font, size)
		c.glyphs[key] = drawn
	}
	return drawn
}

func (c *glyphCache) draw(char rune, font Font, size int) glyph {
	const (
		pointsPerInch = 72 // so that a size is in pixels
		unitsPerPixel = 64 // of a fixed.Int26_6
	)
	if c.parsed[font] == nil {
		c.parsed[font] = must(opentype.Parse(c.fonts[font]))
	}
	face := must(opentype.NewFace(c.parsed[font], &opentype.FaceOptions{Size: float64(size), DPI: pointsPerInch}))
	box, shape, from, advance, _ := face.Glyph(fixed.Point26_6{}, char)
	mask := image.NewAlpha(box)
	if shape != nil {
		draw.Draw(mask, box, shape, from, draw.Src)
	}
	return glyph{mask, float64(advance) / unitsPerPixel}
}

// must is for the fonts, which are built into the program.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
