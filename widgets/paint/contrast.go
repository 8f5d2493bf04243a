package paint

import (
	"image/color"
	"math"
)

// LeastContrast is what WCAG's level AA asks of text.
const LeastContrast = 4.5

// Contrast returns WCAG's ratio, from 1 to 21, between an ink and its ground.
// The ground is given in layers: an opaque one, and then any that lie on it.
func Contrast(ink color.Color, ground ...color.Color) float64 {
	const flare = 0.05
	var under shade
	for _, layer := range ground {
		under = under.coveredBy(layer)
	}
	a, b := under.luminance()+flare, under.coveredBy(ink).luminance()+flare
	return max(a/b, b/a)
}

// A shade is red, green and blue, each from 0 to 1.
type shade [3]float64

func (s shade) coveredBy(layer color.Color) shade {
	red, green, blue, alpha := layer.RGBA()
	for i, channel := range [...]uint32{red, green, blue} {
		s[i] = (float64(channel) + s[i]*float64(math.MaxUint16-alpha)) / math.MaxUint16
	}
	return s
}

func (s shade) luminance() (sum float64) {
	const knee, slope, offset, gamma = 0.04045, 12.92, 0.055, 2.4 // of sRGB
	for i, weight := range [...]float64{0.2126, 0.7152, 0.0722} {
		if s[i] <= knee {
			sum += weight * s[i] / slope
		} else {
			sum += weight * math.Pow((s[i]+offset)/(1+offset), gamma)
		}
	}
	return sum
}
