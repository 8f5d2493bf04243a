// Package stage is the part that all drawn widgets share: one raster the size
// of the widget, and Fyne's input events turned into gestures.
package stage

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/resources/theme"
	"puzzlebench/widgets/paint"
)

// A Draw function paints a widget of a size.
type Draw func(s paint.Surface, size paint.Point, palette *paint.Palette)

// NewRaster returns an object that draw paints whenever it is refreshed, at
// the screen's own resolution, over the background that paper picks.
func NewRaster(paper func(*paint.Palette) paint.Color, draw Draw) *canvas.Raster {
	surface := paint.NewRaster(theme.Fonts())
	raster := &canvas.Raster{ScaleMode: canvas.ImageScalePixels}
	raster.Generator = func(width, height int) image.Image {
		size := SizeOf(raster)
		palette := currentPalette()
		picture := surface.Start(width, height, float64(width)/max(size.X, 1), paper(palette))
		if width > 0 && height > 0 {
			draw(surface, size, palette)
		}
		return picture
	}
	return raster
}

// Paper is the background of boards.
func Paper(palette *paint.Palette) paint.Color { return palette.Paper }

func currentPalette() *paint.Palette {
	const halfBright = 0x8000
	if _, green, _, _ := base.Color(base.ColorNameBackground).RGBA(); green < halfBright {
		return paint.Dark()
	}
	return paint.Light()
}

// PointOf returns a position, a size or a distance in a painter's terms.
func PointOf(v fyne.Vector2) paint.Point {
	x, y := v.Components()
	return paint.Pt(float64(x), float64(y))
}

// SizeOf returns an object's size in a painter's terms.
func SizeOf(object fyne.CanvasObject) paint.Point { return PointOf(object.Size()) }

// Focus gives a widget the keyboard.
func Focus(object interface {
	fyne.CanvasObject
	fyne.Focusable
},
) {
	if canvas := fyne.CurrentApp().Driver().CanvasForObject(object); canvas != nil {
		canvas.Focus(object)
	}
}
