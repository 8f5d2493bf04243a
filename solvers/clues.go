package solvers

import (
	"context"
	"math/rand/v2"

	"puzzlebench/solvers/words"
)

// A Survey is what has been proved about all of a puzzle's solutions.
type Survey struct {
	Forced  Marks  // what every solution has
	Open    []Spot // where two of them differ
	Summary words.Message
}

// A Setter is a kind that can choose the clues for the solution in a case's [Design].
type Setter[P comparable] interface {
	// Survey tells how much of a solution the clues force. It takes about a second
	// at most, and leaves out what it has not proved by then.
	Survey(ctx context.Context, puzzle P) (Survey, error)
	// ThinLevels lists the levels that a puzzle can be thinned to.
	ThinLevels() []Level
	// ThinOut removes every clue that is not locked and that a level can do without.
	ThinOut(ctx context.Context, request ClueRequest[P], level string, random *rand.Rand) (ClueChange[P], error)
	// MakeUnique adds the fewest clues that it can find to leave one solution.
	MakeUnique(ctx context.Context, request ClueRequest[P]) (ClueChange[P], error)
	// MakeEasier adds the fewest clues that it can find to do without the hardest technique.
	MakeEasier(ctx context.Context, request ClueRequest[P]) (ClueChange[P], error)
	// ShowAll adds every clue.
	ShowAll(ctx context.Context, request ClueRequest[P]) (ClueChange[P], error)
}

// A ClueRequest asks for a change to a case's clues.
type ClueRequest[P comparable] struct {
	Case Case[P]
	// Shown is the solution to keep if the case has no design that fits its
	// clues. If it is empty too, any solution is taken.
	Shown Marks
	// Symmetry is what the places of the clues are to have.
	Symmetry Symmetry
}

// A ClueChange is a case with other clues, and a sentence on what changed.
type ClueChange[P comparable] struct {
	Case Case[P]
	News words.Message
}
