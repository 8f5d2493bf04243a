package solvers

import (
	"context"

	"puzzlebench/solvers/words"
)

// A Player is a kind that can be solved by hand.
type Player[P comparable] interface {
	// IsFinished reports whether a case's marks solve its puzzle.
	IsFinished(played Case[P]) bool
	// Hint suggests what to do next in the player's own position.
	Hint(ctx context.Context, played Case[P]) (Hint, error)
}

// A Follower is a Player whose hints stay near the last move.
type Follower[P comparable] interface {
	// HintAfter is Hint for a player whose last move was made on the marks before.
	HintAfter(ctx context.Context, played Case[P], before Marks) (Hint, error)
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
}

// An Explainer is a kind that can lay a solution out as deductions.
type Explainer[P comparable] interface {
	// Explain lists the deductions.
	Explain(ctx context.Context, puzzle P) (Explanation, error)
	// Difficulty names the hardest technique that Explain would use.
	Difficulty(ctx context.Context, puzzle P) (words.Message, error)
	// Lessons shows each basic rule on a small puzzle.
	Lessons() []Lesson[P]
}

// A GradualExplainer is an Explainer whose first steps can be read while it finds the rest.
type GradualExplainer[P comparable] interface {
	// ExplainGradually is Explain, and reports the steps so far as it goes. A report
	// never changes and may be read from any goroutine. Its Ending does not apply yet.
	ExplainGradually(ctx context.Context, puzzle P, report func(Explanation)) (Explanation, error)
}

// An Explanation is a list of deductions.
type Explanation interface {
	// Len returns the number of steps.
	Len() int
	// Step returns one of them.
	Step(index int) Step
	// Figure shows the board just after a step.
	Figure(index int) Figure
	// Ending says where the steps have led.
	Ending() words.Message
}

// A Tallier is an Explainer that can say what a difficulty rests on.
type Tallier[P comparable] interface {
	// Tally says how often Explain uses each technique. It may say nothing of a very large puzzle.
	Tally(ctx context.Context, puzzle P) (words.Message, error)
}

// An Outline is an Explanation that can be read in less detail, or in more.
type Outline interface {
	// Effort says how hard a step is to see.
	Effort(index int) Effort
	// ChainFigure shows the board with only the first links of a step's chain.
	ChainFigure(index, links int) Figure
}

// An Effort is how hard a step is to see.
type Effort int

// The efforts, least first.
const (
	Trivial Effort = iota // counting
	Routine               // a pattern that can be learnt
	Hard
)

// A Step is one deduction.
type Step struct {
	Rule           string // a number or a name, for scripts
	Title          words.Message
	Place          words.Message
	Text           words.Message
	Chain          []words.Message // from a supposition to its contradiction
	Lines, Crosses []Segment       // the edges that it decides
}

// A Segment is an edge as its two dots: row, column, row, column, from 0.
type Segment [4]int

// A Lesson is a rule with a picture.
type Lesson[P comparable] struct {
	Title, Text words.Message
	Puzzle      P
	Figure      Figure
}
