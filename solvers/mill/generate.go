package mill

import (
	"context"
	"math/rand/v2"

	"puzzlebench/solvers"
)

// Offer lists the statement's scoring groups, the unrestricted one first.
func (k Kind) Offer() solvers.Offer {
	subtasks := k.Subtasks()
	offer := solvers.Offer{Levels: []solvers.Level{subtasks[unrestricted].Level}}
	for _, subtask := range subtasks[:unrestricted] {
		offer.Levels = append(offer.Levels, subtask.Level)
	}
	return offer
}

// A group that is about mills gets at least one, or it would test nothing.
var levels = map[string]func(Position) bool{
	"any":        func(Position) bool { return true },
	"no-mills":   func(p Position) bool { return p.subtask() == noMills },
	"horizontal": func(p Position) bool { return p.subtask() == onlyHorizontal },
	"disjoint":   func(p Position) bool { return p.subtask() == onlyHorizontal || p.subtask() == noCrossings },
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
	points := random.Perm(int(Points))
	pieces := leastScattered + random.IntN(mostScattered-leastScattered+1)
	for _, point := range points[:pieces] {
		position[point] = randomColour(random)
	}
	lines := Lines()
	for range random.IntN(mostAddedMills + 1) {
		line := lines[random.IntN(len(lines))]
		piece := randomColour(random)
		for _, point := range line {
			position[point] = piece
		}
	}
	return position
}

var colours = [...]Piece{White, Black}

func randomColour(random *rand.Rand) Piece { return colours[random.IntN(len(colours))] }
