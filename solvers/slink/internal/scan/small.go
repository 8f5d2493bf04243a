package scan

import (
	"context"
	"image"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/scan/digits"
	"puzzlebench/solvers/slink/internal/scan/locate"
)

// readAnySize reads a frame, and again through a lens if its digits are smaller than the network knows.
func readAnySize(ctx context.Context, picture image.Image, frame solvers.Frame) (*cellOdds, error) {
	plain, err := readUpright(ctx, picture, frame)
	if err != nil {
		return nil, err
	}
	lens, needed := lensFor(plain)
	if !needed {
		return plain, nil
	}
	enlarged := locate.Magnify(picture, plain.Frame, digits.Cell, lens)
	const near = digits.Cell / 2
	right, bottom := float64(enlarged.Rect.Dx()-near), float64(enlarged.Rect.Dy()-near)
	inner := solvers.Frame{Corners: [4]solvers.Pixel{{X: near, Y: near}, {X: right, Y: near}, {X: right, Y: bottom}, {X: near, Y: bottom}}, Size: plain.Frame.Size}
	odds, err := readUpright(ctx, enlarged, inner)
	if err != nil {
		return nil, err
	}
	// Small digits may have been read the wrong way up at first.
	frame = plain.Frame
	for range slices.Index(inner.Corners[:], odds.Frame.Corners[0]) {
		frame = locate.Turned(frame)
	}
	odds.Frame, odds.Straightened = frame, locate.Straighten(picture, frame, digits.Cell)
	return odds, nil
}

// lensFor measures the usual mark in a grid's cells, and gives the lens that brings it to the usual size of a digit.
func lensFor(odds *cellOdds) (lens locate.Lens, needed bool) {
	const fewestMarks, tiny, small, usual = 3, 3, 10, 15 // the sizes are in pixels
	var sizes, across, down []int
	for i := range odds.Cells {
		middle := image.Pt(i%odds.Frame.Size.Cols+1, i/odds.Frame.Size.Cols+1).Mul(digits.Cell)
		box := markAround(odds.Straightened, middle)
		if size := max(box.Dx(), box.Dy()); size >= tiny {
			sizes, across, down = append(sizes, size), append(across, box.Min.X+box.Max.X), append(down, box.Min.Y+box.Max.Y)
		}
	}
	if len(sizes) < fewestMarks || median(sizes) > small {
		return locate.Lens{}, false
	}
	const twoCells = 2 * digits.Cell
	return locate.Lens{Zoom: usual / float64(median(sizes)), Right: float64(median(across)) / twoCells, Down: float64(median(down)) / twoCells}, true
}

// markAround bounds what stands out in a cell, counting from its middle.
func markAround(straight *image.NRGBA, middle image.Point) (box image.Rectangle) {
	const reach, leastContrast, inkShare = 10, 150, 0.35
	const side = 2 * reach
	levels := make([]int, side*side)
	for i := range levels {
		colour := straight.NRGBAAt(middle.X+i%side-reach, middle.Y+i/side-reach)
		levels[i] = int(colour.R) + int(colour.G) + int(colour.B)
	}
	paper := median(levels)
	contrast := max(slices.Max(levels)-paper, paper-slices.Min(levels))
	if contrast < leastContrast {
		return box
	}
	for i, level := range levels {
		if float64(max(level-paper, paper-level)) > inkShare*float64(contrast) {
			box = box.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%side-reach, i/side-reach)))
		}
	}
	return box
}

func median(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }
