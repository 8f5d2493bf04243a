// Package mill finds the mills in a position of Nine Men's Morris and draws
// the position as the judge wants it.
package mill

import (
	"slices"

	"puzzlebench/solvers"
)

// Size is the number of rows, and of columns, that the points stand in.
const Size = 7

// A Point is one of the board's 24 points, numbered in reading order.
type Point int

// Points is the number of points.
const Points Point = 24

var pointNames = [Points]string{
	"a1", "a4", "a7", "b2", "b4", "b6", "c3", "c4", "c5", "d1", "d2", "d3",
	"d5", "d6", "d7", "e3", "e4", "e5", "f2", "f4", "f6", "g1", "g4", "g7",
}

// String returns the point's row letter and column number, or "?" if it is out of range.
func (p Point) String() string {
	if !p.isValid() {
		return "?"
	}
	return pointNames[p]
}

func (p Point) isValid() bool { return 0 <= p && p < Points }

// Spot returns the point's row and column, counted from 0. A point out of
// range is off the board.
func (p Point) Spot() solvers.Spot {
	if !p.isValid() {
		return solvers.Spot{Row: -1, Col: -1}
	}
	return solvers.Spot{Row: int(pointNames[p][0] - 'a'), Col: int(pointNames[p][1] - '1')}
}

// PointAt returns the point in a row and column, if there is one.
func PointAt(spot solvers.Spot) (Point, bool) { return pointNamed(spotName(spot)) }

func spotName(spot solvers.Spot) string {
	return string([]rune{'a' + rune(spot.Row), '1' + rune(spot.Col)})
}

func pointNamed(name string) (Point, bool) {
	i := slices.Index(pointNames[:], name)
	return Point(i), i >= 0
}

// A Line is three points that can hold a mill, in reading order.
type Line [3]Point

// Lines returns the 16 lines, the horizontal ones first.
func Lines() [16]Line {
	return [...]Line{
		{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {9, 10, 11}, {12, 13, 14}, {15, 16, 17}, {18, 19, 20}, {21, 22, 23},
		{0, 9, 21}, {3, 10, 18}, {6, 11, 15}, {1, 4, 7}, {16, 19, 22}, {8, 12, 17}, {5, 13, 20}, {2, 14, 23},
	}
}

func (l Line) String() string { return l[0].String() + "-" + l[1].String() + "-" + l[2].String() }

func (l Line) isHorizontal() bool { return l[0].Spot().Row == l[2].Spot().Row }

// spots returns the places from the line's first point to its last, gaps included.
func (l Line) spots() []solvers.Spot {
	var spots []solvers.Spot
	first, last := l[0].Spot(), l[2].Spot()
	for row := first.Row; row <= last.Row; row++ {
		for col := first.Col; col <= last.Col; col++ {
			spots = append(spots, solvers.Spot{Row: row, Col: col})
		}
	}
	return spots
}

// A Piece is what stands on a point.
type Piece uint8

// The pieces.
const (
	Empty Piece = iota
	White
	Black
)

// A Position is what stands on each point.
type Position [Points]Piece

// Mills returns the lines that hold three pieces of one colour.
func (p Position) Mills() []Line {
	var mills []Line
	for _, line := range Lines() {
		if p[line[0]] != Empty && p[line[0]] == p[line[1]] && p[line[1]] == p[line[2]] {
			mills = append(mills, line)
		}
	}
	return mills
}

func (p Position) count(piece Piece) int {
	count := 0
	for _, standing := range p {
		if standing == piece {
			count++
		}
	}
	return count
}

// pieces counts the pieces of both colours.
func (p Position) pieces() int { return len(p) - p.count(Empty) }

// with returns the position with a piece on each of some points.
func (p Position) with(piece Piece, points ...Point) Position {
	for _, point := range points {
		p[point] = piece
	}
	return p
}
