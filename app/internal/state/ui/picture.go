package ui

import (
	"image"

	"puzzlebench/solvers"
)

// A Framing is a picture on which the user moves a frame's corners.
type Framing struct {
	Picture image.Image
	Frame   *solvers.Frame
}
