package golden

import (
	"image"
	"testing"

	"puzzlebench/resources/theme"
	"puzzlebench/widgets/paint"
)

// Legible draws a picture with both palettes, and holds each text's contrast against what it is written on.
func Legible(t *testing.T, size paint.Point, draw func(paint.Surface, *paint.Palette)) {
	t.Helper()
	for _, palette := range []*paint.Palette{paint.Light(), paint.Dark()} {
		raster := paint.NewRaster(theme.Fonts())
		draw(proofreader{raster, t, raster.Start(int(size.X), int(size.Y), 1, palette.Paper)}, palette)
	}
}

// A proofreader checks text instead of writing it.
type proofreader struct {
	paint.Surface
	t      *testing.T
	pixels *image.RGBA
}

func (p proofreader) Text(text string, centre paint.Point, _ float64, _ paint.Font, ink paint.Color) {
	ground := p.pixels.RGBAAt(int(centre.X), int(centre.Y))
	if ratio := paint.Contrast(ink, ground); ground.A > 0 && ratio < paint.LeastContrast {
		p.t.Errorf("%q in %v on %v has a contrast of %.2f", text, ink, ground, ratio)
	}
}
