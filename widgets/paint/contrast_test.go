package paint

import (
	"image/color"
	"math"
	"testing"
)

func TestContrastIsWCAGs(t *testing.T) {
	for ink, want := range map[Color]float64{rgb(0): 21, rgb(0x767676): 4.54, rgb(0xff0000): 4, {A: 0xff - 0x76}: 4.54} {
		if got := Contrast(ink, color.White); math.Abs(got-want) > 0.01 {
			t.Errorf("%v on white has %v, want %v", ink, got, want)
		}
	}
}

func TestDigitsAndBadgesHaveEnoughContrast(t *testing.T) {
	for _, p := range []*Palette{Light(), Dark()} {
		for ink, grounds := range map[Color][]Color{
			p.Ink:   append(p.Digits[:], p.Hub, p.Faint),
			p.Paper: {p.Accent, p.Good, p.Fault, p.Trial},
		} {
			for _, ground := range grounds {
				if ratio := Contrast(ink, ground); ratio < LeastContrast {
					t.Errorf("%v on %v has a contrast of %.2f", ink, ground, ratio)
				}
			}
		}
	}
}
