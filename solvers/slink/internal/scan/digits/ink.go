package digits

import (
	"image"
	"math"

	"puzzlebench/solvers/slink/internal/scan/digits/network"
)

const (
	paperSide  = 22 // the middle of a cell that is mostly paper
	strokeSide = 14 // the middle of a cell that any digit enters, and no edge line does

	faintestInk  = 10   // weaker marks are not amplified further, in levels of 255
	grain        = 0.12 // the share of a stroke's strength that still counts as paper
	chromaWeight = 0.15 // colour counts for less than brightness, because JPEG smears it
)

type colour [3]int

// Ink measures how far each pixel of the cell at a corner is from the cell's
// paper, relative to the strongest mark in its middle. So neither the colours
// nor the contrast matter to the network.
func Ink(picture *image.NRGBA, corner image.Point) network.Input {
	const side = network.Side
	paper := paperOf(picture, corner)
	var distances [side * side]float32
	for y := range side {
		pixels := middleRow(picture, corner, side, y)
		for x := range side {
			distances[y*side+x] = distance(pixels[4*x:], paper)
		}
	}
	stroke := max(faintestInk, strongestMark(picture, corner, paper))

	// The curve levels off, so that a black line does not drown a grey digit.
	var ink network.Input
	for i, d := range distances {
		if mark := d - grain*stroke; mark > 0 {
			ink[i] = uint8(math.MaxUint8 * mark / (mark + stroke))
		}
	}
	return ink
}

// strongestMark returns how far the middle of a cell gets from its paper.
func strongestMark(picture *image.NRGBA, corner image.Point, paper colour) (strongest float32) {
	for y := range strokeSide {
		pixels := middleRow(picture, corner, strokeSide, y)
		for x := range strokeSide {
			strongest = max(strongest, distance(pixels[4*x:], paper))
		}
	}
	return strongest
}

// middleRow returns row y of a square in the middle of a cell, at four bytes a pixel.
func middleRow(picture *image.NRGBA, corner image.Point, side, y int) []uint8 {
	inset := (Cell - side) / 2
	return picture.Pix[picture.PixOffset(corner.X+inset, corner.Y+inset+y):][:4*side]
}

// paperOf returns the median colour of a cell.
func paperOf(picture *image.NRGBA, corner image.Point) colour {
	var counts [3][256]uint16
	for y := range paperSide {
		pixels := middleRow(picture, corner, paperSide, y)
		for x := range paperSide {
			for channel := range counts {
				counts[channel][pixels[4*x+channel]]++
			}
		}
	}
	var paper colour
	for channel := range counts {
		seen := counts[channel][0]
		for seen < paperSide*paperSide/2 {
			paper[channel]++
			seen += counts[channel][paper[channel]]
		}
	}
	return paper
}

func distance(pixel []uint8, paper colour) float32 {
	r, g, b := int(pixel[0])-paper[0], int(pixel[1])-paper[1], int(pixel[2])-paper[2]
	luma := 0.299*float32(r) + 0.587*float32(g) + 0.114*float32(b)
	red, blue := float32(r)-luma, float32(b)-luma
	return float32(math.Sqrt(float64(luma*luma + chromaWeight*(red*red+blue*blue))))
}
