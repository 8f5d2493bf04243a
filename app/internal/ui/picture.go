package ui

import (
	"image"

	"puzzlebench/solvers"
)

// A Sheet is a grid that was read off a picture, for the user to correct. Its
// methods are those of proof.Sheet, which cannot be imported without Fyne.
type Sheet interface {
	Picture() image.Image
	Size() solvers.Size
	Signs() []string
	Cell(cell int) (sign int, doubtful bool)
	Correct(cell, sign int)
}

// A Framing is a picture on which the user moves a frame's corners.
type Framing struct {
	Picture image.Image
	Frame   *solvers.Frame
}
