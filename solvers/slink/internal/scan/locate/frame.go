package locate

import (
	"math"

	"puzzlebench/solvers"
)

func pointOf(pixel solvers.Pixel) point { return complex(pixel.X, pixel.Y) }

// pitchOf is the width of a frame's cells, in pixels.
func pitchOf(frame solvers.Frame) float64 {
	return length(pointOf(frame.Corners[1])-pointOf(frame.Corners[0])) / float64(frame.Size.Cols)
}

// levelled makes a frame an upright rectangle if it nearly is one, as in a screenshot.
func levelled(frame solvers.Frame) solvers.Frame {
	const slack = 0.06 // in cells
	c := frame.Corners
	left, right, top, bottom := (c[0].X+c[3].X)/2, (c[1].X+c[2].X)/2, (c[0].Y+c[1].Y)/2, (c[2].Y+c[3].Y)/2
	if max(math.Abs(c[0].X-left), math.Abs(c[1].X-right), math.Abs(c[0].Y-top), math.Abs(c[2].Y-bottom)) < slack*pitchOf(frame) {
		frame.Corners = [4]solvers.Pixel{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}}
	}
	return frame
}

// Turned gives the same frame a quarter turn on, so that its right side is read as the top.
func Turned(frame solvers.Frame) solvers.Frame {
	c := frame.Corners
	return solvers.Frame{
		Corners: [4]solvers.Pixel{c[1], c[2], c[3], c[0]},
		Size:    solvers.Size{Rows: frame.Size.Cols, Cols: frame.Size.Rows},
	}
}

// Overlap reports whether the middle of either frame lies in the other.
func Overlap(a, b solvers.Frame) bool { return surrounds(a, middleOf(b)) || surrounds(b, middleOf(a)) }

func middleOf(frame solvers.Frame) point {
	return scaled(pointOf(frame.Corners[0])+pointOf(frame.Corners[2]), 0.5)
}

func surrounds(frame solvers.Frame, place point) bool {
	for i, corner := range frame.Corners {
		edge, toPlace := pointOf(frame.Corners[(i+1)%4])-pointOf(corner), place-pointOf(corner)
		if real(edge)*imag(toPlace) < imag(edge)*real(toPlace) {
			return false
		}
	}
	return true
}

// Unstraighten gives the place in the picture of a frame that lies in the [Straighten] of another.
func Unstraighten(inner, outer solvers.Frame, cell int) solvers.Frame {
	view := perspectiveOf(outer)
	for i, corner := range inner.Corners {
		place := view.at(corner.X/float64(cell)-0.5, corner.Y/float64(cell)-0.5)
		inner.Corners[i] = solvers.Pixel{X: real(place), Y: imag(place)}
	}
	return levelled(inner)
}
