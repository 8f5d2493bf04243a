package mill

import (
	"fmt"
	"math/rand/v2"

	"puzzlebench/solvers"
)

// AppendInput appends the count of pieces and a line for each, in reading order.
func (Kind) AppendInput(text []byte, position Position) []byte {
	return appendPieces(text, position, position.occupied())
}

// AppendTest is [Kind.AppendInput] with the pieces in a mixed order.
func (Kind) AppendTest(text []byte, position Position) []byte {
	const pieceKinds = 3
	var seed uint64
	for _, piece := range position {
		seed = seed*pieceKinds + uint64(piece)
	}
	points := position.occupied()
	random := rand.New(rand.NewPCG(seed, 0))
	random.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	return appendPieces(text, position, points)
}

func (p Position) occupied() []Point {
	var points []Point
	for point, piece := range p {
		if piece != Empty {
			points = append(points, Point(point))
		}
	}
	return points
}

func appendPieces(text []byte, position Position, points []Point) []byte {
	letters := [...]string{White: whiteLetter, Black: blackLetter}
	text = fmt.Appendln(text, len(points))
	for _, point := range points {
		text = fmt.Appendln(text, point, letters[position[point]])
	}
	return text
}

func (s solution) AppendAnswer(text []byte, _ int, _ solvers.Layout) []byte {
	return append(text, s.Table().String()...)
}
