package mill

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Offer lists the statement's scoring groups.
func (Kind) Offer() solvers.Offer {
	return solvers.Offer{Levels: []solvers.Level{
		{Name: "any", Title: words.Say("Any position")},
		{Name: "no-mills", Title: words.Say("No mills")},
		{Name: "horizontal", Title: words.Say("Only horizontal mills")},
		{Name: "disjoint", Title: words.Say("No point in two mills")},
	}}
}

// A group that is about mills gets at least one, or it would test nothing.
var levels = map[string]func(Position) bool{
	"any":      func(Position) bool { return true },
	"no-mills": func(p Position) bool { return len(p.Mills()) == 0 },
	"horizontal": func(p Position) bool {
		return len(p.Mills()) > 0 && !slices.ContainsFunc(p.Mills(), func(mill Line) bool { return !mill.isHorizontal() })
	},
	"disjoint": func(p Position) bool {
		return len(p.Mills()) > 0 && !strings.ContainsRune(p.Table().String(), Crossing)
	},
}

// Generate draws positions until one is of the level.
func (Kind) Generate(_ context.Context, order solvers.Order, random *rand.Rand) (Position, error) {
	fits, ok := levels[order.Level]
	if !ok {
		return Position{}, solvers.UnknownLevel(order.Level)
	}
	colour := func() Piece { return White + Piece(random.IntN(2)) }
	for {
		var position Position
		for _, point := range random.Perm(int(Points))[:4+random.IntN(15)] {
			position[point] = colour()
		}
		// Mills are rare among scattered pieces.
		for range random.IntN(5) {
			all := Lines()
			line, piece := all[random.IntN(len(all))], colour()
			position[line[0]], position[line[1]], position[line[2]] = piece, piece, piece
		}
		if fits(position) {
			return position, nil
		}
	}
}
