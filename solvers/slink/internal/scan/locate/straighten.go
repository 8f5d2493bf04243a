package locate

import (
	"image"
	"image/color"
	"math"

	"puzzlebench/solvers"
)

// mostSamples limits how many samples along each side are averaged into one pixel.
const mostSamples = 5

// Straighten draws the grid in a frame upright, with cells of so many pixels and half a cell of
// margin all round. The picture's edge is extended outwards, and what is transparent is white.
func Straighten(picture image.Image, frame solvers.Frame, cell int) *image.NRGBA {
	return Magnify(picture, frame, cell, Lens{Zoom: 1})
}

// A Lens enlarges the same part of every cell.
type Lens struct {
	Zoom        float64
	Right, Down float64 // from the middle of the cell to that of the part, in cells
}

// Magnify is like [Straighten], but fills each cell with the part of it that a lens shows.
func Magnify(picture image.Image, frame solvers.Frame, cell int, lens Lens) *image.NRGBA {
	straight := image.NewNRGBA(image.Rect(0, 0, (frame.Size.Cols+1)*cell, (frame.Size.Rows+1)*cell))
	if picture.Bounds().Empty() {
		return straight
	}
	source := sampler{coloursOf(picture), picture.Bounds().Size()}
	view := perspectiveOf(frame)
	step := 1 / (float64(cell) * lens.Zoom)
	inGrid := func(pixel int) float64 {
		middle := (pixel + cell/2) / cell
		return float64(middle) - 0.5 + float64(pixel-middle*cell)*step
	}
	for y := range straight.Rect.Dy() {
		row := inGrid(y) + lens.Down
		for x := range straight.Rect.Dx() {
			column := inGrid(x) + lens.Right
			corner := view.at(column, row)
			straight.SetNRGBA(x, y, source.average(corner, view.at(column+step, row)-corner, view.at(column, row+step)-corner))
		}
	}
	return straight
}

// A sampler reads a picture between its pixels.
type sampler struct {
	colour colourAt
	size   image.Point
}

// average is the mean colour of a parallelogram.
func (s sampler) average(corner, across, down point) color.NRGBA {
	const blendBelow = 3 // so many samples along each side are smooth without blending, which is slow
	columns, rows := samplesAlong(across), samplesAlong(down)
	var sum [3]float64
	for row := 0.5; row < rows; row++ {
		for column := 0.5; column < columns; column++ {
			place := corner + scaled(across, column/columns) + scaled(down, row/rows)
			if min(rows, columns) < blendBelow {
				s.addTo(&sum, place)
				continue
			}
			r, g, b := s.colour(int(within(real(place), 0, float64(s.size.X-1))), int(within(imag(place), 0, float64(s.size.Y-1))))
			sum = [3]float64{sum[0] + float64(r), sum[1] + float64(g), sum[2] + float64(b)}
		}
	}
	mean := func(total float64) uint8 { return uint8(total/(rows*columns) + 0.5) }
	return color.NRGBA{R: mean(sum[0]), G: mean(sum[1]), B: mean(sum[2]), A: white}
}

func samplesAlong(step point) float64 { return within(math.Round(length(step)), 1, mostSamples) }

// addTo adds the colour at a place, blended from the four pixels around it.
func (s sampler) addTo(sum *[3]float64, place point) {
	x := within(real(place)-0.5, 0, float64(s.size.X-1))
	y := within(imag(place)-0.5, 0, float64(s.size.Y-1))
	left, top := int(x), int(y)
	right, bottom := min(left+1, s.size.X-1), min(top+1, s.size.Y-1)
	dx, dy := x-float64(left), y-float64(top)
	add := func(x, y int, weight float64) {
		r, g, b := s.colour(x, y)
		sum[0] += weight * float64(r)
		sum[1] += weight * float64(g)
		sum[2] += weight * float64(b)
	}
	add(left, top, (1-dx)*(1-dy))
	add(right, top, dx*(1-dy))
	add(left, bottom, (1-dx)*dy)
	add(right, bottom, dx*dy)
}

// within clamps a value. NaN, which a frame with no area gives, becomes the least.
func within(value, least, most float64) float64 {
	if value > most {
		return most
	}
	if value > least {
		return value
	}
	return least
}
