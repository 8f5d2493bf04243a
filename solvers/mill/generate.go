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

// A position starts with some pieces at random. Mills are rare among those, so
// a few are added.
const (
	leastScattered = 4
	mostScattered  = 18
	mostAddedMills = 4
)

// Generate draws positions until one is of the level.
func (Kind) Generate(_ context.Context, order solvers.Order, random *rand.Rand) (Position, error) {
	fits, ok := levels[order.Level]
	if !ok {
		return Position{}, solvers.UnknownLevel(order.Level)
	}
	for {
		if position := randomPosition(random); fits(position) {
			return position, nil
		}
	}
}

func randomPosition(random *rand.Rand) (position Position) {
	colours := [...]Piece{White, Black}
	points := random.Perm(int(Points))
	scattered := leastScattered + random.IntN(mostScattered-leastScattered+1)
	for _, point := range points[:scattered] {
		position[point] = colours[random.IntN(len(colours))]
	}
	lines := Lines()
	for range random.IntN(mostAddedMills + 1) {
		line := lines[random.IntN(len(lines))]
		piece := colours[random.IntN(len(colours))]
		for _, point := range line {
			position[point] = piece
		}
	}
	return position
}
