package solvers

import (
	"context"

	"puzzlebench/solvers/words"
)

// A Player is a kind that can be solved by hand.
type Player[P comparable] interface {
	// IsFinished reports whether a case's marks solve its puzzle.
	IsFinished(played Case[P]) bool
	// Hint suggests what to do next, for a player whose last move was made on the marks before.
	Hint(ctx context.Context, played Case[P], before Marks) (Hint, error)
	// KeepRight returns a case's marks unchanged if some solution agrees with
	// them, and otherwise those that one solution agrees with. It fails if the
	// puzzle has no solution.
	KeepRight(ctx context.Context, played Case[P]) (Marks, error)
	// Difficulty says how hard a puzzle with one solution is for a person.
	Difficulty(ctx context.Context, puzzle P) (Difficulty, error)
}

// A Difficulty is how hard a puzzle is.
type Difficulty struct {
	Name   words.Message // a word or two
	Reason words.Message // a sentence that starts with the name; it may be empty
}

// A Hint gives away a little more at each stage, and at last makes a move.
type Hint struct {
	Stages  []HintStage
	Mistake bool  // the move takes back something of the player's
	Marks   Marks // after the move; as they were, if there is none to make
}

// A HintStage is one thing to say and show.
type HintStage struct {
	Title, Text words.Message
	Figure      Figure
	Lesson      string // the name of the [Lesson] that teaches it, if there is one
}
