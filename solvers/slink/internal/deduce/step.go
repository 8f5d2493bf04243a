// Package deduce solves Slitherlink as a person would, one named deduction at
// a time, always by the simplest technique that gets anywhere.
package deduce

import "puzzlebench/solvers/slink/internal/lattice"

type place = lattice.Place

// noPlace is a corner of the margin, and so no part of the grid.
const noPlace place = 0

// A Rule is the reason for a step. 1 to 15 are the statement's own.
type Rule int

// The statement's rules, which have the same numbers there.
const (
	zeroClue Rule = iota + 1
	clueNeedsTheRest
	clueHasItsLines
	threesSideBySide
	threesOnDiagonal
	onlyWayOn
	dotHasItsLines
	noWayOn
	shutCornerOfThree
	shutCornerOfTwo
	shutCornerOfOne
	enteredCornerOfThree
	threeAndOneOnDiagonal
	enteredCornerOfTwo
	enteredCornerOfOne
)

// anyRule is for a solver that is not held to one rule.
const anyRule Rule = 0

// The techniques beyond the statement's rules, and then the ways to fail.
const (
	EarlyLoop Rule = enteredCornerOfOne + 1 + iota
	ClosedLoop
	Sides       // two neighbours are known to be on the same side, or not
	SidesOfClue // two of a number's neighbours are
	CornerParity
	Supposition
	Search

	TooManyLines
	TooFewEdges
	DeadEnd
	Branch
	ShortLoop
	CornerClash
	NoLine
	Exhausted
)

// IsFailure reports whether a step by this rule is a contradiction.
func (r Rule) IsFailure() bool { return r >= TooManyLines }

// A Tier is a group of techniques of about the same difficulty.
type Tier int

// The tiers, simplest first.
const (
	Statement Tier = iota // the 15 rules
	Loops
	Regions // inside and outside, and corner parity
	Suppositions
	Searches
)

// Tier returns how hard a rule is to see.
func (r Rule) Tier() Tier {
	switch r {
	case EarlyLoop, ClosedLoop, ShortLoop, NoLine:
		return Loops
	case Sides, SidesOfClue, CornerParity, CornerClash:
		return Regions
	case Supposition:
		return Suppositions
	case Search, Exhausted:
		return Searches
	}
	return Statement
}

// A Move decides one edge.
type Move struct {
	Edge  place
	State lattice.State
}

// A Step is one deduction, or the contradiction that ends them.
type Step struct {
	Rule  Rule
	At    place   // where to look
	Basis []place // the clues, dots and known edges that it rests on
	Moves []Move
	// Chain leads from the opposite of a Supposition's move to a failure.
	Chain []Step
}
