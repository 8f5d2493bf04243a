package paint

import (
	"image"
	"math"
)

const sharpCrossWidth = 0.4 // of the reach

// SharpCross draws an X that stays one when it is only a few pixels wide.
func SharpCross(s Surface, centre Point, reach float64, ink Color) {
	raster, hasPixels := s.(*Raster)
	if !hasPixels {
		Cross(s, centre, reach, reach*sharpCrossWidth, ink)
		return
	}
	pixels := max(raster.pixel(reach), 1)
	mask := raster.cross(pixels)
	raster.stamp(mask, raster.square(centre, mask.Rect.Dx()).Min, ink)
}

// cross returns an X whose arms run through whole pixels.
func (r *Raster) cross(reach int) *image.Alpha {
	if r.crosses[reach] == nil {
		size := 2*reach + 1
		mask := image.NewAlpha(image.Rect(0, 0, size, size))
		width := max(float64(reach)*sharpCrossWidth*math.Sqrt2, 1) // along a row
		for i := range mask.Pix {
			x := math.Abs(float64(i%size - reach))
			y := math.Abs(float64(i/size - reach))
			cover := (width+1)/2 - math.Abs(x-y)
			mask.Pix[i] = uint8(opaque * min(max(cover, 0), 1))
		}
		r.crosses[reach] = mask
	}
	return r.crosses[reach]
}
