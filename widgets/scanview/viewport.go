// Package scanview holds the widgets in which a user checks what was read off a
// picture: one to correct cells, and one to place a grid's corners.
package scanview

import (
	"image"
	"math"

	"puzzlebench/widgets/internal/stage"
	"puzzlebench/widgets/paint"
)

// A viewport shows a picture fitted to a widget, and lets it be zoomed and moved.
type viewport struct {
	size   func() paint.Point // the widget's
	extent paint.Point        // the picture's, in its own pixels
	zoom   float64            // 1 fits the whole
	centre paint.Point        // the picture's pixel in the widget's middle
}

func newViewport(picture image.Image, size func() paint.Point) viewport {
	extent := paint.Pt(float64(picture.Bounds().Dx()), float64(picture.Bounds().Dy()))
	return viewport{size: size, extent: extent, zoom: 1, centre: extent.Times(0.5)}
}

func (v *viewport) scale() float64 {
	const filled = 0.96 // leaves room for a handle at the very edge
	return v.zoom * filled * min(v.size().X/v.extent.X, v.size().Y/v.extent.Y)
}

func (v *viewport) toScreen(pixel paint.Point) paint.Point {
	return pixel.Sub(v.centre).Times(v.scale()).Add(v.size().Times(0.5))
}

func (v *viewport) toPicture(at paint.Point) paint.Point {
	return at.Sub(v.size().Times(0.5)).Times(1 / v.scale()).Add(v.centre)
}

// within returns the picture's pixel that is nearest to a place.
func (v *viewport) within(pixel paint.Point) paint.Point {
	return paint.Pt(min(max(pixel.X, 0), v.extent.X), min(max(pixel.Y, 0), v.extent.Y))
}

// scroll zooms, and keeps still what is under the pointer.
func (v *viewport) scroll(at, notches paint.Point) {
	const perNotch, mostZoom = 1.25, 16
	before := v.toPicture(at)
	v.zoom = min(max(v.zoom*math.Pow(perNotch, notches.Y), 1), mostZoom)
	v.centre = v.within(v.centre.Add(before.Sub(v.toPicture(at))))
	if v.zoom == 1 {
		v.centre = v.extent.Times(0.5)
	}
}

// typed zooms on a pixel for + and -.
func (v *viewport) typed(char rune, pixel paint.Point) {
	notches := map[rune]float64{'+': 1, '=': 1, '-': -1}[char]
	v.scroll(v.toScreen(pixel), paint.Pt(0, notches))
}

func (v *viewport) pan(press stage.Press) stage.Drag {
	held := v.toPicture(press.At)
	return func(to paint.Point, _ bool) {
		if v.zoom > 1 {
			v.centre = v.within(v.centre.Add(held.Sub(v.toPicture(to))))
		}
	}
}

// reveal brings a pixel to the middle if it is out of sight.
func (v *viewport) reveal(pixel paint.Point) {
	at := v.toScreen(pixel)
	if at.X < 0 || at.Y < 0 || at.X > v.size().X || at.Y > v.size().Y {
		v.centre = pixel
	}
}

func (v *viewport) draw(s paint.Surface, picture image.Image) {
	if raster, isRaster := s.(*paint.Raster); isRaster {
		raster.Picture(picture, v.toScreen(paint.Point{}), v.toScreen(v.extent))
	}
}
