package mill

import "puzzlebench/solvers"

// lastIndex is that of the bottom row, and of the right column.
const lastIndex = Size - 1

// Turned returns the position after a number of quarters of a clockwise turn.
func (p Position) Turned(quarters int) Position {
	const fullTurn = 4
	for range (quarters%fullTurn + fullTurn) % fullTurn {
		p = p.moved(func(from solvers.Spot) solvers.Spot { return solvers.Spot{Row: from.Col, Col: lastIndex - from.Row} })
	}
	return p
}

// Mirrored returns the position with its columns in reverse order.
func (p Position) Mirrored() Position {
	return p.moved(func(from solvers.Spot) solvers.Spot { return solvers.Spot{Row: from.Row, Col: lastIndex - from.Col} })
}

// moved takes each piece to where a symmetry of the board sends it.
func (p Position) moved(symmetry func(from solvers.Spot) solvers.Spot) Position {
	var moved Position
	for from := range Points {
		to, _ := PointAt(symmetry(from.Spot())) // a symmetry sends points to points
		moved[to] = p[from]
	}
	return moved
}

// ColoursSwapped returns the position with white for black, and black for white.
func (p Position) ColoursSwapped() Position {
	for point, piece := range p {
		switch piece {
		case White:
			p[point] = Black
		case Black:
			p[point] = White
		}
	}
	return p
}
