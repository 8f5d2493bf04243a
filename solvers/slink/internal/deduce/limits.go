package deduce

import (
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

// Counts is a set of the numbers of lines that two edges may have.
type Counts uint8

// The members of Counts.
const (
	Neither Counts = 1 << iota
	One
	Both
	anyCount = Neither | One | Both
)

// A Limit says how many lines a cell can have at one of its dots.
type Limit struct {
	Cell, Dot place
	Counts    Counts
	From      place // the cell or the dot, whichever sets the limit
}

// noteLimit adds to the next step's details what a site passes on at a corner.
// It uses only the edges in basis and the earlier limits, so that a reader can check it.
func (s *Solver) noteLimit(from place, corner int, basis []place) {
	patterns := s.Allowed(from)
	for side, step := range s.Steps {
		if slices.Contains(basis, from+step) {
			patterns &= lattice.Agreeing(lattice.OnSide(s.states[from+step], side))
		}
		patterns &= patternsWith(s.notedCounts(from, side), side)
	}
	limit := Limit{Cell: from, Dot: from + s.Diagonal(corner), Counts: countsAt(patterns, corner), From: from}
	if s.Roles[from] == lattice.Dot {
		limit.Cell, limit.Dot = limit.Dot, limit.Cell
	}
	if limit.Counts != 0 && limit.Counts != s.notedCounts(from, corner) {
		s.details.Limits = append(s.details.Limits, limit)
	}
}

// notedCounts returns what the limits noted so far allow at a site's corner.
func (s *Solver) notedCounts(site place, corner int) Counts {
	other := site + s.Diagonal(corner)
	for _, limit := range slices.Backward(s.details.Limits) {
		if limit.Cell == site && limit.Dot == other || limit.Cell == other && limit.Dot == site {
			return limit.Counts
		}
	}
	return anyCount
}

// countsAt returns the numbers of lines that some patterns have at a corner.
func countsAt(patterns lattice.Patterns, corner int) (counts Counts) {
	for _, count := range [...]Counts{Neither, One, Both} {
		if patterns&patternsWith(count, corner) != 0 {
			counts |= count
		}
	}
	return counts
}

// patternsWith returns the patterns that have one of some numbers of lines at a corner.
func patternsWith(counts Counts, corner int) (patterns lattice.Patterns) {
	states := [...]lattice.State{lattice.Cross, lattice.Line}
	for i, first := range states {
		for j, second := range states {
			if counts&(Neither<<(i+j)) != 0 {
				patterns |= lattice.Agreeing(lattice.OnSide(first, corner) | lattice.OnSide(second, (corner+1)%lattice.SideCount))
			}
		}
	}
	return patterns
}
