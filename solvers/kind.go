// Package solvers says what a puzzle is, and holds what the puzzles' own
// packages share: line reading, errors with positions, and figures for a board.
//
// [Kind] is all that a puzzle must offer. What only some can do is an optional
// interface beside it.
package solvers

import (
	"context"
	"iter"

	"puzzlebench/solvers/words"
)

// A Kind is one sort of puzzle, whose immutable values are of type P.
type Kind[P comparable] interface {
	// Traits describes the kind.
	Traits() Traits
	// Recognizes reports whether line could open a file of this kind.
	Recognizes(line Line) bool
	// Read yields the cases of a file one at a time. An error is the last thing yielded.
	Read(lines *Lines) iter.Seq2[Case[P], error]
	// AppendInput appends one puzzle in the judge's input format.
	AppendInput(text []byte, puzzle P) []byte
	// Solve fails only if ctx ends first or the puzzle is a draft.
	Solve(ctx context.Context, puzzle P) (Solution, error)

	Checker[P]
	Generator[P]
	Tester[P]
}

// Traits are the fixed facts about a [Kind].
type Traits struct {
	Name    string        // as commands spell it
	Title   words.Message // as people say it
	Rules   words.Message // in a few sentences, for a printed page
	Blank   string        // a new case, in the input format
	Single  bool          // a file holds exactly one case
	EndMark string        // follows the last case of an input file
	Layouts []Layout      // of the output, the default first

	// LayoutTitles name the layouts for people, if there are several.
	LayoutTitles map[Layout]words.Message
	// AnswerLegend and InputLegend explain signs that do not speak for themselves. They may be empty.
	AnswerLegend, InputLegend words.Message
	// CaseName heads the case with a number, counted from 1, on a printed page.
	CaseName func(number int) words.Message
	Contest  Contest
}

// A Layout is one way of printing answers.
type Layout string

// Judge is the layout of the contest's own files. Every kind has it.
const Judge Layout = "judge"

// A Solvability says how many solutions a puzzle has. It is empty for a kind in
// which the question does not arise.
type Solvability string

// The values.
const (
	None    Solvability = "none"
	Unique  Solvability = "unique"
	Several Solvability = "several"
)

// SolvabilityOf returns the value for a number of solutions.
func SolvabilityOf(solutions int) Solvability {
	byCount := [...]Solvability{None, Unique, Several}
	return byCount[min(solutions, len(byCount)-1)]
}

// A Solution is all that solving one puzzle found out.
type Solution interface {
	// Outcome gives the result in figures.
	Outcome() Outcome
	// Describe gives the result in words.
	Describe() Description
	// AppendAnswer appends the output for the case with that number.
	AppendAnswer(text []byte, number int, layout Layout) []byte
	// Figure draws one of the Outcome().Found solutions; 0 is the answer.
	Figure(index int) Figure
}

// An Outcome is a result in figures.
type Outcome struct {
	Verdict Solvability
	Found   int  // solutions that can be shown
	Counted bool // Found is the exact number of solutions
	Remark  bool // the answer hides the solvability, so it should be told beside it
	// Open says that the puzzle has several solutions and room for more clues, as
	// it has while it is being entered. Empty says that it has no clue at all.
	Open, Empty bool
}

// A Description is a result in words.
type Description struct {
	Title  words.Message // the headline
	Detail words.Message // a sentence under it
	Brief  words.Message // a few words for a list
	// Progress says how far the entering has come, if the outcome is Open.
	Progress words.Message
}

// A Drafter is a kind whose puzzles can be short of what the judge expects.
type Drafter[P comparable] interface {
	// Lacks says what a puzzle is short of, if anything, and whether that
	// keeps it from being written and solved.
	Lacks(puzzle P) (what words.Message, blocking bool)
	// Blank returns a puzzle of the same size with nothing entered.
	Blank(like P) P
}

// A Diagnoser is a kind that can say why a puzzle has no solution.
type Diagnoser[P comparable] interface {
	// Diagnose returns ways to see what is wrong, for the user to step through, the likeliest first.
	Diagnose(ctx context.Context, puzzle P) ([]Cause[P], error)
}

// A Cause is one way to see why a puzzle has no solution.
type Cause[P comparable] struct {
	Text   words.Message
	Figure Figure
	// IsNearMiss says that the figure is nearly a solution, and so would give the answer away.
	IsNearMiss bool
	// Question, unless it is zero, asks whether the user meant the puzzle Mended, which has one solution.
	Question words.Message
	Mended   P
}
