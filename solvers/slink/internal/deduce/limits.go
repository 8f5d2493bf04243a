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
}

// noteLimit adds to the next step's details that a site lost some patterns to its neighbour at a corner.
func (s *Solver) noteLimit(site place, corner int, lost lattice.Patterns) {
	neighbour := site + s.Diagonal(corner)
	possible := countsAt(s.parity.patterns[neighbour], lattice.OppositeSide(corner))
	limit := Limit{Cell: site, Dot: neighbour, Counts: possible | anyCount&^countsAt(lost, corner)}
	if s.Roles[site] == lattice.Dot {
		limit.Cell, limit.Dot = neighbour, site
	}
	if limit.Counts != anyCount && possible != 0 && !slices.Contains(s.details.Limits, limit) {
		s.details.Limits = append(s.details.Limits, limit)
	}
}

// countsAt returns the numbers of lines that some patterns have at a corner.
func countsAt(patterns lattice.Patterns, corner int) (counts Counts) {
	states := [...]lattice.State{lattice.Cross, lattice.Line}
	for i, first := range states {
		for j, second := range states {
			pair := lattice.OnSide(first, corner) | lattice.OnSide(second, (corner+1)%lattice.SideCount)
			if patterns&lattice.Agreeing(pair) != 0 {
				counts |= Neither << (i + j)
			}
		}
	}
	return counts
}
