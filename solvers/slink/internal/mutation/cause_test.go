package mutation

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

func (j jury) finding(s slip, grid slink.Grid) solvers.Finding {
	return kindtest.Check(j.t, slink.Kind{}, []slink.Grid{grid}, run(s, string(slink.Kind{}.AppendInput(nil, grid))+"0 0\n"))
}

var namedRule = regexp.MustCompile(`(\d+) \(`)

// blamed returns the rules that a finding calls missing.
func blamed(finding solvers.Finding) (numbers []string) {
	list, _, found := strings.Cut(finding.Text.String(), "seems to be missing")
	if !found {
		return nil
	}
	for _, match := range namedRule.FindAllStringSubmatch(list, -1) {
		numbers = append(numbers, match[1])
	}
	return numbers
}

func TestTheMissingRuleIsNamed(t *testing.T) {
	j := newJury(t)
	suite := j.suite(0)
	for rule := 1; rule < len(forms); rule++ {
		without := slip{skips: func(p *pattern, _ site) bool { return p.rule == rule }}
		expectNamed := func(grid slink.Grid) solvers.Finding {
			got := j.finding(without, grid)
			named := blamed(got)
			if got.Grade != solvers.Wrong || !slices.Contains(named, strconv.Itoa(rule)) || got.IsVague != (len(named) > 1) ||
				len(got.Figure.Basis) == 0 || len(got.Figure.Decided) == 0 {
				t.Fatalf("without rule %d, on %v: %+v", rule, grid, got)
			}
			return got
		}
		failing, alone := 0, 0
		for _, test := range suite {
			for _, grid := range test.Puzzles {
				if j.fails(without, []slink.Grid{grid}) {
					failing++
					if !expectNamed(grid).IsVague {
						alone++
					}
				}
			}
		}
		if alone == 0 {
			t.Errorf("no case tells rule %d from the others", rule)
		}
		smallest := j.shrink(without, slices.Clone(j.firstFault(without, suite)))[0]
		t.Logf("rule %d is named alone in %d of %d cases; the smallest names %v", rule, alone, failing, blamed(expectNamed(smallest)))
	}
}

func TestOnePassIsToldWhatAppliesNext(t *testing.T) {
	order := solvers.Order{Level: "contest", Size: solvers.Size{Rows: mostSide, Cols: mostSide}}
	got := newJury(t).finding(slip{mostPasses: 1}, kindtest.Generate(t, slink.Kind{}, order, 0))
	if !strings.Contains(got.Text.String(), "applies next") || got.IsVague || len(got.Figure.Decided) == 0 {
		t.Errorf("%+v", got)
	}
}

// One line short of the loop is the slowest, since each replay goes nearly to the end.
func BenchmarkCheck(b *testing.B) {
	for _, side := range []int{5, 20, 100, 500} {
		grid := kindtest.Generate(b, slink.Kind{}, solvers.Order{Level: "contest", Size: solvers.Size{Rows: side, Cols: side}}, 0)
		solution, err := solve.Solve(b.Context(), grid)
		if err != nil {
			b.Fatal(err)
		}
		loop := solution.Loops[0]
		edges := grid.Review(loop).Loops[0]
		for name, drawing := range map[string]model.Drawing{"right": loop, "unfinished": loop.With(model.Cross, edges[len(edges)/2])} {
			var answer []solvers.Line
			for text := range strings.Lines(string(solve.Solution{Grid: grid, Loops: []model.Drawing{drawing}}.AppendAnswer(nil, 1, solvers.Judge))) {
				answer = append(answer, solvers.Line{Number: len(answer) + 1, Text: strings.TrimSpace(text)})
			}
			b.Run(fmt.Sprint(name, side), func(b *testing.B) {
				for b.Loop() {
					if _, err := (slink.Kind{}).Check(b.Context(), 1, grid, answer, solvers.Judge); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
