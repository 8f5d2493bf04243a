package solvers

import (
	"context"
	"math/rand/v2"

	"puzzlebench/solvers/words"
)

// A Generator is the part of a [Kind] that makes puzzles.
type Generator[P comparable] interface {
	// Offer says what can be asked for.
	Offer() Offer
	// Generate makes a puzzle, proved to be of the level. It depends only on
	// the order and on random.
	Generate(ctx context.Context, order Order, random *rand.Rand) (P, error)
}

// An Offer is what a [Generator] can make.
type Offer struct {
	Levels    []Level // the default first
	FirstGame string  // the level of a player's first puzzle
	Size      Size    // the default; zero if puzzles have no size
	MaxSide   int
	// Symmetries has [NoSymmetry] first. It is empty if puzzles have no pattern of clues.
	Symmetries []Symmetry
}

// A Level is a promise about a puzzle.
type Level struct {
	Name     string // as commands spell it
	Title    words.Message
	Playable bool // it is meant to be solved by hand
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
