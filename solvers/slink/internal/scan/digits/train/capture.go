package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"

	"golang.org/x/image/draw"

	"puzzlebench/solvers/slink/internal/scan/digits"
)

// capture spoils the canvas as a camera or a file might, and scales it to a cell.
// The noise stays weak enough for ink of the given contrast to be seen.
func (p *painter) capture(contrast float64) (*image.NRGBA, error) {
	if p.chance(0.5) {
		for range 1 + p.IntN(p.side/14) {
			p.blur(p.between(0.1, 0.6) * float64(p.side) / digits.Cell)
		}
	}
	noise := pick(p.dice, 0, 0, p.between(0, min(16, contrast/7)))
	slope := pick(p.dice, 0, 0, min(20, contrast/3))
	var source image.Image = p.expose(noise, p.around(slope), p.around(slope))
	if p.chance(0.25) {
		var file bytes.Buffer
		quality := int(p.between(max(30, 100-contrast/2), 96))
		err := jpeg.Encode(&file, source, &jpeg.Options{Quality: quality})
		if err != nil {
			return nil, err
		}
		source, err = jpeg.Decode(&file)
		if err != nil {
			return nil, err
		}
	}
	cell := image.NewRGBA(image.Rect(0, 0, digits.Cell, digits.Cell))
	if p.side == digits.Cell {
		draw.Draw(cell, cell.Rect, source, image.Point{}, draw.Src)
	} else {
		draw.ApproxBiLinear.Scale(cell, cell.Rect, source, source.Bounds(), draw.Src, nil)
	}
	return (*image.NRGBA)(cell), nil // the two are alike when opaque
}

// blur gives each pixel a share of its neighbours, along rows and then along columns.
func (c *canvas) blur(share float64) {
	for _, steps := range [][2]int{{1, c.side}, {c.side, 1}} {
		along, across := steps[0], steps[1]
		for line := range c.side {
			before := c.pixels[line*across]
			for i := range c.side - 1 {
				at := line*across + i*along
				here, after := c.pixels[at], &c.pixels[at+along]
				for channel, level := range here {
					c.pixels[at][channel] += share * ((before[channel]+after[channel])/2 - level)
				}
				before = here
			}
		}
	}
}

// expose adds noise, and light that changes by so many levels across and down the cell.
func (p *painter) expose(noise, across, down float64) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, p.side, p.side))
	for i := range p.pixels {
		light := (across*float64(i%p.side) + down*float64(i/p.side)) / float64(p.side)
		if noise > 0 {
			light += noise * p.NormFloat64()
		}
		for channel, level := range &p.pixels[i] {
			picture.Pix[4*i+channel] = uint8(max(0, min(int(level+light), math.MaxUint8)))
		}
		picture.Pix[4*i+3] = math.MaxUint8
	}
	return picture
}
