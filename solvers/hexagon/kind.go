package hexagon

import (
	"context"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

var (
	_ solvers.Kind[Set]      = Kind{}
	_ solvers.Drafter[Set]   = Kind{}
	_ solvers.Player[Set]    = Kind{}
	_ solvers.Diagnoser[Set] = Kind{}
)

// Kind is the puzzle as the window and the commands see it.
type Kind struct{}

// Traits describes the puzzle.
func (Kind) Traits() solvers.Traits {
	return solvers.Traits{
		Name:    "hexagon",
		Title:   words.Say("Hexagons"),
		Rules:   words.Say("Lay the seven tiles, one in the centre and six around it, so that touching sides show the same digit. A tile may be turned, but not flipped."),
		Blank:   strings.Repeat("??????\n", Tiles),
		Layouts: []solvers.Layout{solvers.Judge, UVa},
		LayoutTitles: map[solvers.Layout]words.Message{
			solvers.Judge: words.Say("As in the original contest"),
			UVa:           words.Say("As on the UVa Online Judge"),
		},
		CaseName: func(number int) words.Message { return words.Say("Set {number}", number) },
	}
}

// Solve is [Solve], which is too quick to need cancelling.
func (k Kind) Solve(_ context.Context, set Set) (solvers.Solution, error) {
	if what, blocking := k.Lacks(set); blocking {
		return nil, what
	}
	return Solve(set), nil
}

// Lacks tells of unset sides.
func (Kind) Lacks(set Set) (what words.Message, blocking bool) {
	if set.isComplete() {
		return words.Message{}, false
	}
	return words.Count(set.unsetSides(), "{n} side has no digit yet.", "{n} sides have no digit yet."), true
}

// Blank returns a set with no digits.
func (Kind) Blank(Set) (blank Set) {
	for tile := range blank {
		for side := range blank[tile] {
			blank[tile][side] = Unset
		}
	}
	return blank
}
