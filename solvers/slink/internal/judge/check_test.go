package judge_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

const checked = "2 3\n2 . 1\n3 2 0\n1 1\n0\n1 3\n. . .\n"

func TestSpoiledAnswers(t *testing.T) {
	grids, right := kindtest.Puzzles(t, slink.Kind{}, checked), kindtest.Answers(t, slink.Kind{}, checked, solvers.Judge)
	first, last, _ := strings.Cut(right, "2\nNo solution\n")
	drawn := func(number int, inside func(row, col int) bool) string {
		grid := grids[number-1]
		return string(solve.Solution{Grid: grid, Loops: []model.Drawing{slinktest.Outline(grid, inside)}}.AppendAnswer(nil, number, solvers.Judge))
	}
	kindtest.Spoil(t, slink.Kind{}, grids, right, []kindtest.Spoiling{
		{Old: last, New: drawn(3, func(_, col int) bool { return col == 1 }), Grade: solvers.Right},
		{Old: last, New: drawn(3, func(_, col int) bool { return col != 1 }), Grade: solvers.Wrong, Says: "There are 2 loops"},
		{Old: last, New: drawn(3, func(_, _ int) bool { return false }), Grade: solvers.Wrong, Says: "No loop is drawn"},
		{Old: first, New: drawn(1, func(_, col int) bool { return col == 0 }), Grade: solvers.Wrong, Says: "The number 2 at row 1, column 1 is not met: it has 3 lines."},
		{Old: "| 2     |", New: "  2     |", Grade: solvers.Wrong, Says: "right, but the loop is unfinished. Rule"},
		{Old: "2   0   #", New: "2   0 | #", Grade: solvers.Wrong, Says: "A line has a dead end"},
		{Old: last, New: drawn(3, func(_, _ int) bool { return false }), Grade: solvers.Wrong, Says: "needs more than them"},
		{Old: "No solution", New: "No soluton", Grade: solvers.Wrong, Says: `Found "No·soluton", expected "No·solution"`},
		{Old: "No solution", New: "no solution.", Grade: solvers.BadLayout, Says: `Found "no·solution.", expected "No·solution"`},
		{Old: "| 2     |", New: "| 2 |   |", Grade: solvers.Wrong, Says: "branches"},
		{Old: "| 2     |", New: "| 3     |", Grade: solvers.Wrong, Says: `shows "3", but the input has "2"`},
		{Old: first, New: "1\nNo solution\n", Grade: solvers.Wrong, Says: "but there is one"},
		{Old: "+-------+", New: "+---+---+", Grade: solvers.BadLayout, Says: "The dot at the top left corner of row 1, column 2"},
		{Old: "+-------+", New: "--------+", Grade: solvers.BadLayout, Says: `Found "-", expected "+".`},
		{Old: "#################", New: "################", Grade: solvers.BadLayout, Says: "17 wide and 9 high"},
		{Old: "#               #\n", New: "", Grade: solvers.BadLayout, Says: "The frame is wrong"},
		{Old: "#################", New: "################", Grade: solvers.BadLayout, Says: "has 16 characters, expected 17"},
		{Old: "#               #\n", New: "", Grade: solvers.BadLayout, Says: "has 8 lines, expected 9"},
		{Old: "# | 3 | 2   0   #", New: "# | 3 |", Grade: solvers.Wrong, Says: "has 7 characters, expected 17"},
		{Old: "2\nNo", New: "Case 2:\nNo", Grade: solvers.BadLayout, Says: "The case number is wrong."},
		{Old: "3\n#", New: "4\n#", Grade: solvers.BadLayout, Says: "The case number is wrong."},
		{Old: "3\n#", New: "#", Grade: solvers.BadLayout, Says: "The case number is wrong."},
		{Old: "2\nNo", New: "\n2\nNo", Grade: solvers.BadLayout, Says: "an empty line after the end"},
		{Old: "# | 3 | 2   0   #", New: "# | 3 | 2  0    #", Grade: solvers.BadLayout, Says: "2··0"},
		{Old: "| 2     |", New: "| 2   . |", Grade: solvers.BadLayout, Says: "2···.·|"},
	})
}

func TestEveryLoopIsJudgedByTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		grid, cells := slinktest.SmallGrid(random), random.Uint32()
		drawing := slinktest.Outline(grid, func(row, col int) bool { return cells>>(row*grid.Cols()+col)&1 == 1 })
		output := solve.Solution{Grid: grid, Loops: []model.Drawing{drawing}}.AppendAnswer(nil, 1, solvers.Judge)
		want := map[bool]solvers.Grade{true: solvers.Right, false: solvers.Wrong}[slinktest.Solves(grid, drawing)]
		if got := kindtest.Check(t, slink.Kind{}, []model.Grid{grid}, string(output)); got.Grade != want {
			t.Fatalf("grade %d, want %d: %v\n%s", got.Grade, want, got.Text, output)
		}
	}
}

func FuzzCheck(f *testing.F) {
	const input = "2 3\n2 . 1\n3 2 0\n"
	right := kindtest.Answers(f, slink.Kind{}, input, solvers.Judge)
	kindtest.FuzzCheck(f, slink.Kind{}, kindtest.Puzzles(f, slink.Kind{}, input),
		func(output string) bool {
			return strings.Join(strings.Fields(output), " ") == strings.Join(strings.Fields(right), " ")
		},
		right, "1\nNo solution")
}

func TestValidate(t *testing.T) {
	for text, want := range map[string]string{
		"22/22": "", "323": "sides of 2 to 20", "2./22": "1 cell is blank", "41/10": "there is a 4 at row 1, column 1",
		"32/23": "several solutions", "00/00": "no solution", "33/11": "round just two cells", ".": "the 15 rules alone",
	} {
		broken, err := slink.Kind{}.Validate(t.Context(), slinktest.GridOf(text))
		var all string
		for _, message := range broken {
			all += message.String()
		}
		if err != nil || !strings.Contains(all, want) || want == "" && all != "" {
			t.Errorf("%s: %q, %v; want %q", text, all, err, want)
		}
	}
}
