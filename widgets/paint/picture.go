package paint

import (
	"image"

	"golang.org/x/image/draw"
)

// Picture draws a picture stretched between two corners.
func (r *Raster) Picture(picture image.Image, topLeft, bottomRight Point) {
	target := image.Rect(r.pixel(topLeft.X), r.pixel(topLeft.Y), r.pixel(bottomRight.X), r.pixel(bottomRight.Y))
	draw.ApproxBiLinear.Scale(r.image, target, picture, picture.Bounds(), draw.Src, nil)
}
