// Package deduce solves Slitherlink as a person would, one named deduction at
// a time, always by the simplest technique that gets anywhere.
package deduce

import (
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

type place = lattice.Place

// noPlace is a corner of the margin, and so no part of the grid.
const noPlace place = 0

// A Rule is the reason for a step. 1 to 15 are the statement's own.
type Rule int

// The statement's rules, which have the same numbers there.
const (
	ZeroClue Rule = iota + 1
	ClueNeedsTheRest
	ClueHasItsLines
	ThreesSideBySide
	ThreesOnDiagonal
	OnlyWayOn
	DotHasItsLines
	NoWayOn
	ShutCornerOfThree
	ShutCornerOfTwo
	ShutCornerOfOne
	EnteredCornerOfThree
	ThreeAndOneOnDiagonal
	EnteredCornerOfTwo
	EnteredCornerOfOne
)

// anyRule is for a solver that is not held to one rule.
const anyRule Rule = 0

// The techniques beyond the statement's rules, and then the ways to fail.
const (
	EarlyLoop Rule = EnteredCornerOfOne + 1 + iota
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
	Door   // the loop is needed in two parts that only one edge or dot joins
	NoDoor // or that nothing joins
	Exhausted
)

// IsFailure reports whether a step by this rule is a contradiction.
func (r Rule) IsFailure() bool { return r >= TooManyLines }

// IsCounting reports whether a rule only counts the edges of one number or dot.
func (r Rule) IsCounting() bool {
	switch r {
	case ZeroClue, ClueNeedsTheRest, ClueHasItsLines, OnlyWayOn, DotHasItsLines, NoWayOn:
		return true
	}
	return false
}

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
	case EarlyLoop, ClosedLoop, ShortLoop, NoLine, Door, NoDoor:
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
	Details
}

// Details are what only some rules have to tell.
type Details struct {
	// Chain leads from the opposite of a Supposition's move to a failure.
	Chain []Step
	// Compared are the two cells of Sides or SidesOfClue. If they Differ, just one is inside the loop.
	Compared [2]place
	Differ   bool
	// Crossed are the known edges on a way from the second of them to the first.
	// Where two in a row share no cell, the way goes round the outside of the grid.
	Crossed []Move
	// Limits lead up to a step by corner parity, causes first.
	Limits []Limit
}

// DrawsLine reports whether any of the step's moves is a line.
func (s Step) DrawsLine() bool {
	return slices.ContainsFunc(s.Moves, func(move Move) bool { return move.State == lattice.Line })
}

// neededBy returns the steps that lead to some places, with only the moves that do.
func neededBy(steps []Step, basis []place) (kept []Step) {
	needed := map[place]bool{}
	need := func(places []place) {
		for _, p := range places {
			needed[p] = true
		}
	}
	need(basis)
	for _, step := range slices.Backward(steps) {
		step.Moves = slices.DeleteFunc(step.Moves, func(m Move) bool { return !needed[m.Edge] })
		if len(step.Moves) > 0 || step.Rule.IsFailure() {
			kept = append(kept, step)
			need(step.Basis)
		}
	}
	slices.Reverse(kept)
	return kept
}
