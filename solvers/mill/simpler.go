package mill

import (
	"cmp"
	"context"
	"iter"
	"slices"
)

// Simpler yields positions with fewer pieces, and then with fewer black ones.
func (Kind) Simpler(ctx context.Context, position Position) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		candidates := slices.Concat(position.parts(), position.whitened())
		slices.SortStableFunc(candidates, compareSimplicity)
		seen := map[Position]bool{}
		for _, candidate := range candidates {
			if seen[candidate] || compareSimplicity(candidate, position) >= 0 {
				continue
			}
			seen[candidate] = true
			if ctx.Err() != nil || !yield(candidate) {
				return
			}
		}
	}
}

func compareSimplicity(a, b Position) int {
	return cmp.Or(cmp.Compare(a.pieces(), b.pieces()), cmp.Compare(a.count(Black), b.count(Black)))
}

// parts returns the position with some pieces taken off: in long strides,
// since each try may cost a time-out, and then one by one.
func (p Position) parts() []Position {
	const half = Points / 2
	var top, bottom Position
	copy(top[:half], p[:half])
	copy(bottom[half:], p[half:])
	parts := []Position{{}, top, bottom, p.only(White), p.only(Black)}
	for _, mill := range p.Mills() {
		parts = append(parts, Position{}.with(p[mill[0]], mill[:]...), p.with(Empty, mill[:]...))
	}
	for point := range Points {
		parts = append(parts, p.with(Empty, point))
	}
	return parts
}

// only returns the position with the pieces of one colour.
func (p Position) only(colour Piece) Position {
	for point, piece := range p {
		if piece != colour {
			p[point] = Empty
		}
	}
	return p
}

// whitened returns the position with its colours swapped, and with each black piece made white.
func (p Position) whitened() []Position {
	whitened := []Position{p.ColoursSwapped()}
	for point := range Points {
		if p[point] == Black {
			whitened = append(whitened, p.with(White, point))
		}
	}
	return whitened
}
