// Package hexpaint draws hexagon tiles and their board.
package hexpaint

import (
	"math"
	"slices"

	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/paint"
)

// flat is a hexagon's distance from centre to side, as a share of its radius.
const flat = 0.8660254

// hub is the share of the radius that holds the letter.
const hub = 0.27

// As shares of a tile's radius.
const (
	digitDistance = 0.59
	digitSize     = 0.33
	letterSize    = 0.3
	strokeShare   = 0.02
)

// How outlines and empty places look.
const (
	rimStrokes     = 1.1 // times the stroke width
	hubStrokes     = 0.8
	rimOpacity     = 0.8
	vacancyOpacity = 0.45
)

// A Hex is where a tile lies.
type Hex struct {
	Centre paint.Point
	Radius float64 // to a corner
}

func (h Hex) strokeWidth() float64 { return max(h.Radius*strokeShare, 1) }

// sixths turns a count of sides into a share of a full turn.
func sixths(count float64) float64 { return count / hexagon.Sides }

// Corners returns the corners, from the top side's left one clockwise.
func (h Hex) Corners() []paint.Point {
	corners := make([]paint.Point, hexagon.Sides)
	for i := range corners {
		corners[i] = h.Centre.Toward(sixths(float64(i)-0.5), h.Radius)
	}
	return corners
}

// Sector returns the part of the tile that belongs to a side, short of the hub.
func (h Hex) Sector(side int) []paint.Point {
	const hubStep = 0.17 // in sides: two more corners round off the inner end
	at := func(corner, radius float64) paint.Point {
		return h.Centre.Toward(sixths(float64(side)+corner), radius*h.Radius)
	}
	return []paint.Point{at(-0.5, hub), at(-0.5, 1), at(0.5, 1), at(0.5, hub), at(hubStep, hub), at(-hubStep, hub)}
}

// SideAt returns the side whose triangle holds a point.
func (h Hex) SideAt(at paint.Point) (side int, ok bool) {
	step := at.Sub(h.Centre)
	turn := math.Atan2(step.X, -step.Y) / (2 * math.Pi)
	side = (int(math.Round(turn*hexagon.Sides)) + hexagon.Sides) % hexagon.Sides
	outward := paint.Point{}.Toward(sixths(float64(side)), 1)
	return side, step.X*outward.X+step.Y*outward.Y <= h.Radius*flat
}

// HubHolds reports whether a point is on the letter in the middle.
func (h Hex) HubHolds(at paint.Point) bool { return at.Distance(h.Centre) <= h.Radius*hub }

// Arrowhead draws a tip on the hub that points at a side.
func (h Hex) Arrowhead(s paint.Surface, palette *paint.Palette, side int) {
	const halfWidth, length = 0.3, 0.4 // in sides, and as a share of the radius
	at := func(offset, radius float64) paint.Point {
		return h.Centre.Toward(sixths(float64(side)+offset), radius*h.Radius)
	}
	s.Polygon([]paint.Point{at(-halfWidth, hub), at(0, length), at(halfWidth, hub), at(0, hub)}, paint.Faded(palette.Ink, rimOpacity))
}

// MarkFault outlines a side, and puts the sign of a mistake on its edge.
func (h Hex) MarkFault(s paint.Surface, palette *paint.Palette, side int) {
	const width, smallestBadge = 2.5, 5.5 // pixels
	paint.Outline(s, h.Sector(side), width, palette.Fault)
	edge := h.Centre.Toward(sixths(float64(side)), h.Radius*spacing/2)
	paint.FaultBadge(s, palette, edge, max(h.Radius*badgeRadius, smallestBadge))
}

// Tile draws a tile with its letter in the middle.
func (h Hex) Tile(s paint.Surface, palette *paint.Palette, name string, tile hexagon.Tile) {
	for side, digit := range tile {
		fill := palette.Hub
		ink := palette.Muted
		if digit != hexagon.Unset {
			fill = palette.Digits[digit]
			ink = palette.Ink
		}
		s.Polygon(h.Sector(side), fill)
		s.Text(digit.String(), h.Centre.Toward(sixths(float64(side)), h.Radius*digitDistance), h.Radius*digitSize, paint.Bold, ink)
	}
	corners := h.Corners()
	stroke := h.strokeWidth()
	seam := palette.Hub
	if slices.Contains(tile[:], hexagon.Unset) {
		seam = palette.Faint
	}
	for i := range hexagon.Sides / 2 {
		s.Line(stroke, seam, corners[i], corners[i+hexagon.Sides/2])
	}
	rim := paint.Faded(palette.Ink, rimOpacity)
	paint.Outline(s, corners, stroke*rimStrokes, rim)
	s.Disc(h.Centre, h.Radius*hub, palette.Hub)
	paint.Outline(s, paint.Circle(h.Centre, h.Radius*hub), stroke*hubStrokes, rim)
	s.Text(name, h.Centre, h.Radius*letterSize, paint.Bold, palette.Ink)
}

// Ghost draws a tile that is not there yet, paler than one that is.
func (h Hex) Ghost(s paint.Surface, palette *paint.Palette, name string, tile hexagon.Tile) {
	const opacity, size = 0.4, 0.88
	pale := *palette
	for digit, fill := range pale.Digits {
		pale.Digits[digit] = paint.Faded(fill, opacity)
	}
	s.Polygon(h.Corners(), palette.Paper)
	Hex{h.Centre, h.Radius * size}.Tile(s, &pale, name, tile)
}

// Vacancy draws the place of a tile that is not there, with a label.
func (h Hex) Vacancy(s paint.Surface, palette *paint.Palette, label string) {
	s.Polygon(h.Corners(), paint.Faded(palette.Faint, vacancyOpacity))
	paint.Outline(s, h.Corners(), h.strokeWidth(), palette.Faint)
	s.Text(label, h.Centre, h.Radius*letterSize, paint.Regular, palette.Muted)
}
