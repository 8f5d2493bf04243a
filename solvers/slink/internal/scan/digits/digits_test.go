package digits

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

// gridOf shows a sign in the last cell of a ruled 2 by 3 grid, in a pixel font
// that the network was not trained on.
func gridOf(sign rune, paper, ink color.Color) *image.NRGBA {
	const zoom = 2
	small := image.NewNRGBA(image.Rect(0, 0, 4*Cell/zoom, 3*Cell/zoom))
	draw.Draw(small, small.Rect, image.NewUniform(paper), image.Point{}, draw.Src)
	pen := font.Drawer{Dst: small, Src: image.NewUniform(ink), Face: basicfont.Face7x13, Dot: fixed.P(3*Cell/zoom-3, 2*Cell/zoom+4)}
	pen.DrawString(string(sign))
	grid := image.NewNRGBA(image.Rect(0, 0, 4*Cell, 3*Cell))
	for y := range grid.Rect.Dy() {
		for x := range grid.Rect.Dx() {
			grid.Set(x, y, small.At(x/zoom, y/zoom))
			if (x+Cell/2+2)%Cell < 4 || (y+Cell/2+2)%Cell < 4 {
				grid.Set(x, y, color.Black)
			}
		}
	}
	return grid
}

func TestReadsEachClassInAnyColours(t *testing.T) {
	schemes := map[string][2]color.Color{
		"black on white": {color.White, color.Black},
		"white on dark":  {color.Gray{30}, color.White},
		"greyed out":     {color.White, color.Gray{235}},
		"red on green":   {color.NRGBA{0, 130, 0, 255}, color.NRGBA{255, 0, 0, 255}},
	}
	classes := map[rune]int{'0': Zero, '1': One, '2': Two, '3': Three, '4': Four, ' ': Blank, '5': Other, '7': Other, '8': Other, 'K': Other}
	for name, scheme := range schemes {
		for sign, want := range classes {
			if odds := Read(gridOf(sign, scheme[0], scheme[1]), 1, 2); odds.Likeliest() != want {
				t.Errorf("%q, %s: got odds %.3f, want class %d", sign, name, odds, want)
			}
		}
	}
}

func TestBlankStaysBlankUnderNoise(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for noise := range 15 {
		grid := gridOf(' ', color.Gray{200}, color.Black)
		for i := 0; i < len(grid.Pix); i += 4 {
			level := uint8(max(0, min(float64(grid.Pix[i])+float64(noise)*random.NormFloat64(), 255)))
			copy(grid.Pix[i:], []uint8{level, level, level})
		}
		if odds := Read(grid, 1, 2); odds[Blank] < 0.9 {
			t.Errorf("noise of %d levels: got odds %.3f", noise, odds)
		}
	}
}

func TestFaintDigitIsNotBlank(t *testing.T) {
	for _, sign := range "0123" {
		if odds := Read(gridOf(sign, color.White, color.Gray{247}), 1, 2); odds[Blank] > 0.1 {
			t.Errorf("%q: got odds %.3f", sign, odds)
		}
	}
}

func TestARingRoundADigitIsNotRead(t *testing.T) {
	for sign, want := range map[rune]int{'0': Zero, '1': One, '2': Two, '3': Three} {
		grid := gridOf(sign, color.White, color.Black)
		for degrees := range 360 {
			sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
			for _, radius := range []float64{11.5, 12.5} {
				grid.Set(int(3*Cell+radius*cos), int(2*Cell+radius*sin), color.NRGBA{200, 40, 40, 255})
			}
		}
		if odds := Read(grid, 1, 2); odds.Likeliest() != want {
			t.Errorf("%q: got odds %.3f", sign, odds)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for name, sign := range map[string]rune{"blank": ' ', "digit": '3'} {
		grid := gridOf(sign, color.White, color.Black)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Read(grid, 1, 2)
			}
		})
	}
}
