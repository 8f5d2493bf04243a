package mill

import (
	"slices"
	"testing"

	"puzzlebench/solvers/internal/kindtest"
)

// A mutant is a faulty contestant, and the most pieces that it may take to show the fault.
type mutant struct {
	contestant
	pieces int
}

func mutants() (all []mutant) {
	for pieces, slips := range map[int][]string{
		0: {"reads before it counts", "centre is a point", "empty mills"},
		1: {
			"last piece lost", "b is black", "w is white", "b anywhere in the line", "c anywhere in the line",
			"rows for columns", "rows from the bottom", "zero for o",
		},
		3: {
			"any colours", "white only", "black only down", "ends only", "third piece of any colour", "sum of 3 or 6",
			"stops short", "whole column", "gaps left out", "pieces stay",
		},
		4:  {"exactly three in the row", "pieces come in order"},
		5:  {"draws over the pieces", "no crossings", "crossings only at corners", "no crossings on the inner square"},
		6:  {"one mill each way", "joins the halves of row d", "joins the halves of column 4"},
		10: {"count of one digit"},
		19: {"room for 18 pieces"},
		24: {"room for 23 pieces"},
	} {
		for _, slip := range slips {
			all = append(all, mutant{contestant{slip: slip, lines: contestantsLines}, pieces})
		}
	}
	withLines := func(slip string, lines []string) {
		all = append(all, mutant{contestant{slip: slip, lines: lines}, len(Line{})})
	}
	for i, line := range contestantsLines {
		withLines("forgets "+line, slices.Delete(slices.Clone(contestantsLines), i, i+1))
	}
	for _, line := range []string{
		"d2d3d5", "d3d5d6", "b4c4e4", "c4e4f4", "d1d3d5", "a4c4g4", // across the centre
		"a1b2c3", "e5f6g7", "a4a7d7", "d2f2f4", // diagonal, and round a corner
	} {
		withLines("takes "+line, append(slices.Clone(contestantsLines), line))
	}
	return all
}

func TestSuitePassesARightProgram(t *testing.T) {
	program := kindtest.Contestant[Position]{Kind: Kind{}, Program: contestant{lines: contestantsLines}.solve}
	for seed, suite := range kindtest.Suites(t, Kind{}, 20) {
		if test, found := program.FirstFailure(t, suite); found {
			t.Errorf("seed %d: fails %s", seed, test.Name)
		}
	}
}

func TestSuiteCatchesEverySlipAndShrinksIt(t *testing.T) {
	suites := kindtest.Suites(t, Kind{}, 20)
	for _, m := range mutants() {
		t.Run(m.slip, func(t *testing.T) {
			program := kindtest.Contestant[Position]{Kind: Kind{}, Program: m.solve}
			for seed, suite := range suites {
				test, found := program.FirstFailure(t, suite)
				if !found {
					t.Fatalf("seed %d: not caught", seed)
				}
				if shrunk, _ := program.Shrink(t, test.Puzzles); shrunk[0].pieces() > m.pieces {
					t.Fatalf("seed %d: %s shrinks to more than %d pieces:\n%s", seed, test.Name, m.pieces, shrunk[0].Table())
				}
			}
		})
	}
}
