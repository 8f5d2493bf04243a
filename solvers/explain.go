package solvers

import (
	"context"

	"puzzlebench/solvers/words"
)

// An Explainer is a kind that can lay a solution out as deductions.
type Explainer[P comparable] interface {
	// Explain lists the deductions, and reports those so far as it goes. A report
	// never changes and may be read from any goroutine. Its Ending does not apply yet.
	Explain(ctx context.Context, puzzle P, report func(Explanation)) (Explanation, error)
	// Tally says how often Explain uses each technique. It may say nothing of a very large puzzle.
	Tally(ctx context.Context, puzzle P) (words.Message, error)
	// Lessons shows each basic rule on a small puzzle.
	Lessons() []Lesson[P]
}

// An Explanation is a list of deductions.
type Explanation interface {
	// Len returns the number of steps.
	Len() int
	// Step returns one of them.
	Step(index int) Step
	// Figure shows the board just after a step.
	Figure(index int) Figure
	// ChainFigure shows the board with only the first links of a step's chain.
	ChainFigure(index, links int) Figure
	// Effort says how hard a step is to see.
	Effort(index int) Effort
	// Ending says where the steps have led.
	Ending() words.Message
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
	Name        string // as in [Step.Rule]
	Title, Text words.Message
	Puzzle      P
	Figure      Figure
}
