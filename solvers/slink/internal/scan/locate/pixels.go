package locate

import (
	"image"
	"image/color"
)

const white = 255

// A colourAt gives a pixel, counted from the picture's top left corner, as it looks on white.
type colourAt func(x, y int) (r, g, b uint8)

// coloursOf reads the usual kinds of picture without allocating for each pixel.
func coloursOf(picture image.Image) colourAt {
	left, top := picture.Bounds().Min.X, picture.Bounds().Min.Y
	switch p := picture.(type) {
	case *image.YCbCr:
		return func(x, y int) (r, g, b uint8) {
			c := p.COffset(left+x, top+y)
			return color.YCbCrToRGB(p.Y[y*p.YStride+x], p.Cb[c], p.Cr[c])
		}
	case *image.Gray:
		return func(x, y int) (r, g, b uint8) {
			grey := p.Pix[y*p.Stride+x]
			return grey, grey, grey
		}
	case image.RGBA64Image:
		return func(x, y int) (r, g, b uint8) { return onWhite(p.RGBA64At(left+x, top+y).RGBA()) }
	}
	return func(x, y int) (r, g, b uint8) { return onWhite(picture.At(left+x, top+y).RGBA()) }
}

func onWhite(red, green, blue, alpha uint32) (r, g, b uint8) {
	const toByte = 8
	paper := 0xffff - alpha
	return uint8((red + paper) >> toByte), uint8((green + paper) >> toByte), uint8((blue + paper) >> toByte)
}
