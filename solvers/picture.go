package solvers

import (
	"context"
	"image"

	"puzzlebench/solvers/words"
)

// A PictureReader is a kind whose puzzles can be read off a screenshot, a scan or a photo.
type PictureReader[P comparable] interface {
	// ReadPicture finds the puzzles among whatever else a picture shows, in reading
	// order and each only once. If there is none, it fails with [ErrNotInPicture].
	ReadPicture(ctx context.Context, picture image.Image) ([]Reading[P], error)
	// ReadFrame reads the puzzle in a frame that the user has placed.
	ReadFrame(ctx context.Context, picture image.Image, frame Frame) (Reading[P], error)

	// Signs lists what a cell can show, with "" for a blank.
	Signs() []string
	// SignAt returns the index of a cell's sign.
	SignAt(puzzle P, row, col int) int
	// WithSign returns the puzzle with the sign at an index in a cell.
	WithSign(puzzle P, row, col, sign int) P
	// MarkedEdges returns the lines and crosses among some marks.
	MarkedEdges(puzzle P, marks Marks) map[Spot]EdgeMark
	// WithEdge returns the marks with one edge changed.
	WithEdge(puzzle P, marks Marks, edge Spot, mark EdgeMark) Marks
}

// ErrNotInPicture says that a picture shows no puzzle of the kind.
var ErrNotInPicture = words.NewError("no grid of this puzzle was found in the picture")

// A Frame is where a grid lies in a picture.
type Frame struct {
	// Corners are the grid's outer corners: its top left as it is read, and then clockwise.
	Corners [4]Pixel
	Size    Size
}

// A Pixel is a place in a picture, from its top left corner.
type Pixel struct{ X, Y float64 }

// A Reading is a puzzle as it was read off a picture.
type Reading[P comparable] struct {
	Puzzle P
	// Marks are what a player has drawn, as in a [Case]. They are never mended to fit a solution.
	Marks Marks
	Frame Frame
	// Straightened shows the grid square and upright, with half a cell of margin all round.
	Straightened image.Image
	// Doubtful are the cells that the user should compare with the picture.
	Doubtful []DoubtfulCell
	// Warning, unless it is empty, says why the reading as a whole may be wrong.
	Warning words.Message
	// FrameWarning is what is left of it once the cells are corrected, such as that the grid is cut off.
	FrameWarning words.Message
}

// IsSure reports whether a reading can be answered with nobody looking at it first.
func (r Reading[P]) IsSure() bool { return len(r.Doubtful) == 0 && r.Warning.IsZero() }

// A DoubtfulCell is one that may have been misread.
type DoubtfulCell struct {
	Row, Col int           // from 0
	Text     words.Message // names the cell, and what else it might hold
}

// A ScanEditor is a [Reading] that the user is correcting. Its cells count in reading order.
type ScanEditor interface {
	// Picture shows the grid upright, with half a cell of margin all round.
	Picture() image.Image
	// Size returns that of the grid.
	Size() Size
	// Signs lists what a cell can hold, with "" for a blank.
	Signs() []string
	// Cell returns the index of a cell's sign, and whether it may have been misread.
	Cell(cell int) (sign int, doubtful bool)
	// Correct puts the sign with an index in a cell.
	Correct(cell, sign int)
	// MarkedEdges returns the player's lines and crosses. The caller must not change the map.
	MarkedEdges() map[Spot]EdgeMark
	// CorrectEdge puts a mark on an edge.
	CorrectEdge(edge Spot, mark EdgeMark)
}

// An EdgeMark is what a player has drawn on an edge. An edge's [Spot] is its
// middle, in half cells from the grid's top left corner.
type EdgeMark int

// The marks, in the order that a click steps through them.
const (
	BareEdge EdgeMark = iota
	LineEdge
	CrossedEdge
)
