package hexagon

import (
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
)

func TestSpoiledAnswers(t *testing.T) {
	sets, right := kindtest.Puzzles(t, Kind{}, nuts+hopeless), kindtest.Answers(t, Kind{}, nuts+hopeless, solvers.Judge)
	kindtest.Spoil(t, Kind{}, sets, right, []kindtest.Spoiling{
		{Old: "C    235146", New: "D    235146", Grade: solvers.Wrong, Says: "Tile D is used twice, on pegs 0 and 1."},
		{Old: "456123", New: "456132", Grade: solvers.Wrong, Says: "is no turn of tile A, which is 123456."},
		{Old: "456123", New: "432165", Grade: solvers.Wrong, Says: "mirror image"},
		{Old: "456123", New: "123456", Grade: solvers.Wrong, Says: "pegs 3 and 4 disagree: 5 against 2"},
		{Old: " 3    B    143652\n", New: "", Grade: solvers.Wrong, Says: "no row for peg 3"},
		{Old: " 3    B", New: " 2    B", Grade: solvers.Wrong, Says: "Peg 2 is given twice"},
		{Old: "143652", New: "14365", Grade: solvers.Wrong, Says: "peg 3 has 5 digits, expected 6"},
		{Old: "143652", New: "14365x", Grade: solvers.Wrong, Says: "expected a peg"},
		{Old: "**", New: "*", Grade: solvers.BadLayout, Says: "has 35 characters, expected 36"},
		{Old: " 3 ", New: " 3\u00a0", Grade: solvers.BadLayout, Says: "invisible character U+00A0"},
		{Old: strings.Split(right, "*")[0], New: "No solutions possible\n\n", Grade: solvers.Wrong, Says: "but there is one"},
		{Old: " 3    B", New: " 3\tB", Grade: solvers.BadLayout, Says: `Found "·3»B····143652", expected "·3····B····143652"`},
		{Old: "\nPEG", New: "PEG", Grade: solvers.BadLayout, Says: "expected an empty line"},
		{Old: "solutions", New: "solution", Grade: solvers.BadLayout, Says: "No·solutions·possible"},
		{Old: asterisks + "\n", New: "", Grade: solvers.BadLayout, Says: "The answer stops here"},
	})
}

func TestAMisspellingIsBlamedOnItsOwnLine(t *testing.T) {
	slips := [][2]string{
		{"solutions ", "solution "}, {"solution", "soluton"}, {"No sol", "no Sol"}, {"No ", "Not "}, {"possible", "posible"}, {"possible", "possible."},
		{"PEG", "PGE"}, {"PEG", "Peg"}, {"HEX", "HEKS"}, {"POSITION", "POZITION"}, {"PEG ", "PEG"}, {"PEG ", "PEG  "},
	}
	for _, input := range []string{hopeless, nuts, hopeless + nuts, nuts + hopeless} {
		sets := kindtest.Puzzles(t, Kind{}, input)
		for layout, style := range styles {
			var right []byte
			for _, set := range sets {
				right = style.appendAnswer(right, set, Solve(set).first)
			}
			for _, slip := range slips {
				before, after, found := strings.Cut(string(right), slip[0])
				if !found {
					continue
				}
				output := before + slip[1] + after
				got := kindtest.Check(t, Kind{}, sets, output)
				if got.At.Line != 1+strings.Count(before, "\n") || !strings.HasPrefix(got.Text.String(), "Found") || strings.Contains(got.Text.String(), "empty") {
					t.Errorf("%s, line %d: %v\n%s", layout, got.At.Line, got.Text, output)
				}
			}
		}
	}
}

func TestAnyPlacementInAnyLayoutIsRight(t *testing.T) {
	sets := kindtest.Puzzles(t, Kind{}, hopeless+"112233\n121323\n123123\n132132\n113322\n123321\n131232\n")
	for board := range Solve(sets[1]).Boards() {
		turned := Board{board[0]}.Turn(0, 1)
		for side := range Sides {
			turned[1+wrap(side+1)] = board.Turn(1+side, 1)[1+side]
		}
		for layout, style := range styles {
			output := style.appendAnswer(style.appendAnswer(nil, sets[0], Board{}), sets[1], turned)
			if got := kindtest.Check(t, Kind{}, sets, string(output)); got.Grade != solvers.Right {
				t.Fatalf("%s: %v\n%s", layout, got.Text, output)
			}
		}
	}
}

func TestTheStatementsSampleIsRight(t *testing.T) {
	sets := kindtest.Puzzles(t, Kind{}, kindtest.Shared(t, "judge/hexagon-sample.in"))
	kindtest.Spoil(t, Kind{}, sets, kindtest.Shared(t, "judge/hexagon-sample.answer"), nil)
}

func FuzzCheck(f *testing.F) {
	kindtest.FuzzCheck(f, Kind{}, kindtest.Puzzles(f, Kind{}, nuts),
		func(output string) bool {
			return strings.Contains(output, " D ") && strings.Contains(output, asterisks)
		},
		kindtest.Answers(f, Kind{}, nuts, UVa), "No solution\n*\n")
}

func TestLevelsKeepTheirPromises(t *testing.T) {
	for _, level := range (Kind{}).Offer().Levels[:3] {
		for seed := range 40 {
			set, different := kindtest.Generate(t, Kind{}, solvers.Order{Level: level.Name}, seed), map[string]bool{}
			backtrack(set, func(board Board) { different[appearance(set, board)] = true })
			if got := solvers.SolvabilityOf(len(different)); string(got) != level.Name {
				t.Errorf("level %s, seed %d: %v is %s", level.Name, seed, set, got)
			}
		}
	}
}

func TestStressSetsStallBacktracking(t *testing.T) {
	set := kindtest.Generate(t, Kind{}, solvers.Order{Level: stress}, 1)
	placements := backtrack(set, func(Board) { t.Fatalf("%v has a solution", set) })
	if want := Tiles + plainPlacements(set); placements < want || want < stallingPlacements {
		t.Errorf("backtracking made %d placements, and %d were promised", placements, want)
	}
}
