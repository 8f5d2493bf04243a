package solvers

import (
	"context"

	"puzzlebench/solvers/words"
)

// A Grader is a kind that can say in a word how hard a puzzle is for a person.
type Grader[P comparable] interface {
	// Grade names the difficulty of a puzzle that has one solution.
	Grade(ctx context.Context, puzzle P) (words.Message, error)
}

// A Corrector is a [Player] that can tell right marks from wrong ones.
type Corrector[P comparable] interface {
	// KeepRight returns a case's marks unchanged if some solution agrees with
	// them, and otherwise those that one solution agrees with. It fails if the
	// puzzle has no solution.
	KeepRight(ctx context.Context, played Case[P]) (Marks, error)
}

// A GameMaker is a [Generator] with levels that are meant to be solved by hand.
type GameMaker[P comparable] interface {
	Generator[P]
	// PlayLevels lists those levels, and names the one for a first game.
	PlayLevels() (levels []Level, first string)
}
