package mill

import (
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
)

func TestSpoiledAnswers(t *testing.T) {
	kindtest.Spoil(t, Kind{}, kindtest.Puzzles(t, Kind{}, sample), sampleTable, []kindtest.Spoiling{
		{Old: "-+", New: "-|", Grade: solvers.Wrong, Says: `a7 is "|" but should be "+": it is in both the horizontal mill a1-a4-a7 and the vertical mill a7-d7-g7.`},
		{Old: "--", New: "-.", Grade: solvers.Wrong, Says: "a2 is \".\" but should be \"-\": it lies on the horizontal mill"},
		{Old: "o|", New: "x|", Grade: solvers.Wrong, Says: "a white piece (b in the input)"},
		{Old: "***.**", New: "******", Grade: solvers.Wrong, Says: "d4 is \"*\" but should be \".\": it is no point"},
		{Old: "..***.|", New: "..***.", Grade: solvers.Wrong, Says: "Row c has 6 characters"},
		{Old: "*..|..|\n", New: "", Grade: solvers.Wrong, Says: "6 rows"},
		{Old: ".x.x.o|", New: ". x . x . o |", Grade: solvers.BadLayout, Says: ".·x·."},
		{Old: "\n", New: "\n\n", Grade: solvers.BadLayout, Says: "an empty line"},
	})
}

func FuzzCheck(f *testing.F) {
	kindtest.FuzzCheck(f, Kind{}, kindtest.Puzzles(f, Kind{}, sample),
		func(output string) bool { return strings.Join(strings.Fields(output), "\n")+"\n" == sampleTable }, sampleTable, "é\n")
}

func TestLevelsKeepTheirPromises(t *testing.T) {
	for level, chars := range map[string]struct{ needed, banned string }{
		"any": {"ox-|", ""}, "no-mills": {"ox", "-|+"}, "horizontal": {"-", "|+"}, "disjoint": {"-|", "+"},
	} {
		for seed := range 200 {
			table := kindtest.Generate(t, Kind{}, solvers.Order{Level: level}, seed).Table().String()
			if !strings.ContainsAny(table, chars.needed) || strings.ContainsAny(table, chars.banned) {
				t.Fatalf("level %s, seed %d:\n%s", level, seed, table)
			}
		}
	}
}
