package solvers

import (
	"context"
	"math/rand/v2"

	"puzzlebench/solvers/words"
)

// A Generator is a kind that can make puzzles.
type Generator[P comparable] interface {
	// Offer says what can be asked for.
	Offer() Offer
	// Generate makes a puzzle, proved to be of the level. It depends only on
	// the order and on random.
	Generate(ctx context.Context, order Order, random *rand.Rand) (P, error)
}

// An Offer is what a [Generator] can make.
type Offer struct {
	Levels  []Level // the default first
	Size    Size    // the default; zero if puzzles have no size
	MaxSide int
	// Symmetries has [NoSymmetry] first. It is empty if puzzles have no pattern of clues.
	Symmetries []Symmetry
}

// A Level is a promise about a puzzle.
type Level struct {
	Name  string // as commands spell it
	Title words.Message
}

// A Size is a number of rows and columns.
type Size struct{ Rows, Cols int }

// An Order asks for one puzzle.
type Order struct {
	Level    string
	Size     Size
	Symmetry Symmetry
}

// UnknownLevel is the error for a level that is not on offer.
func UnknownLevel(name string) error { return words.Say("there is no level {level}", Quote(name)) }

// A Thinner is a kind whose puzzles can do with fewer clues.
type Thinner[P comparable] interface {
	// ThinLevels lists the levels that a puzzle can be thinned to.
	ThinLevels() []Level
	// Thin removes every clue that a level can do without.
	Thin(ctx context.Context, puzzle P, level string, random *rand.Rand) (P, error)
}
