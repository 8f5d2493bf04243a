package solve_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
)

func diagnose(t testing.TB, grid model.Grid) []solvers.Cause[model.Grid] {
	t.Helper()
	causes, err := slink.Kind{}.Diagnose(t.Context(), grid)
	if err != nil || len(causes) == 0 {
		t.Fatalf("%v: %d causes, %v", grid, len(causes), err)
	}
	return causes
}

// everyCorrection tries each other number in each numbered cell, ringed or not, against every loop.
func everyCorrection(grid model.Grid) map[model.Grid]bool {
	loops := slinktest.EveryLoop(slink.Kind{}.Blank(grid))
	all := map[model.Grid]bool{}
	for i, char := range grid.Chars() {
		for number := range model.MaxClue + 1 {
			mended := grid.With(i/grid.Cols(), i%grid.Cols(), number)
			fitting := slices.DeleteFunc(slices.Clone(loops), func(loop model.Drawing) bool { return !slinktest.Solves(mended, loop) })
			if char != model.BlankChar && len(fitting) == 1 {
				all[mended] = true
			}
		}
	}
	return all
}

func TestCorrectionsAgainstExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	seen := map[int]int{} // grids with no correction, one, and more
	for seen[0] < 20 || seen[1] < 20 || seen[2] < 20 {
		grid := slinktest.SmallGrid(random)
		if slinktest.SolvabilityOf(t, grid) != solvers.None {
			continue
		}
		want := everyCorrection(grid)
		seen[min(len(want), 2)]++
		causes := diagnose(t, grid)
		got := map[model.Grid]bool{}
		for _, cause := range causes {
			if cause.Question.IsZero() {
				continue
			}
			got[cause.Mended] = true
			suggestion := cause.Figure.Suggestion
			row, col := model.CellAt(suggestion.At)
			if grid.With(row, col, model.Clue(suggestion.Number)) != cause.Mended || !slices.Contains(cause.Figure.Faults, suggestion.At) {
				t.Fatalf("%v: the figure suggests %v for %v", grid, suggestion, cause.Mended)
			}
		}
		if !maps.Equal(got, want) || len(causes) != max(len(want), 1) {
			t.Fatalf("%v: %d causes offer %v, want %v", grid, len(causes), got, want)
		}
	}
}

// A slip is a puzzle with one number mistyped, so that it has no solution.
type slip struct{ meant, typed model.Grid }

// slipsIn plants so many errors in each puzzle. It leaves out those that still have a solution.
func slipsIn(t testing.TB, puzzles []model.Grid, each int) (slips []slip) {
	const contestNumbers = 4
	random := rand.New(rand.NewPCG(11, 12))
	for _, meant := range puzzles {
		for range each {
			row, col := random.IntN(meant.Rows()), random.IntN(meant.Cols())
			for meant.At(row, col) == model.Blank {
				row, col = random.IntN(meant.Rows()), random.IntN(meant.Cols())
			}
			typed := meant.With(row, col, (meant.At(row, col)+1+model.Clue(random.IntN(contestNumbers-1)))%contestNumbers)
			solution, err := solve.Solve(t.Context(), typed)
			if err != nil {
				t.Fatal(err)
			}
			if len(solution.Loops) == 0 {
				slips = append(slips, slip{meant, typed})
			}
		}
	}
	return slips
}

func (s slip) rankAmong(causes []solvers.Cause[model.Grid]) int {
	return slices.IndexFunc(causes, func(cause solvers.Cause[model.Grid]) bool { return cause.Mended == s.meant })
}

func generated(t testing.TB, level string, side, count int) (puzzles []model.Grid) {
	for seed := range count {
		puzzles = append(puzzles, slinktest.Generated(t, level, side, side, seed))
	}
	return puzzles
}

func TestThePuzzleThatWasMeantIsOffered(t *testing.T) {
	puzzles := slices.Concat(generated(t, "contest", 20, 3), generated(t, "hard", 10, 3), generated(t, "contest", 150, 1))
	for _, slip := range slipsIn(t, puzzles, 5) {
		if slip.rankAmong(diagnose(t, slip.typed)) < 0 {
			t.Errorf("%v is not offered for %v", slip.meant, slip.typed)
		}
	}
}

// BenchmarkDiagnose sets finding the rings and the corrections beside solving the
// puzzle that was meant, and tells how good the corrections are.
func BenchmarkDiagnose(b *testing.B) {
	published := func(b *testing.B) []model.Grid {
		return kindtest.Puzzles(b, slink.Kind{}, kindtest.Shared(b, "slitherlink/published.in"))
	}
	for _, family := range []struct {
		name  string
		slips func(b *testing.B) []slip
	}{
		{"full20x20", func(b *testing.B) []slip { return slipsIn(b, generated(b, "contest", 20, 50), 20) }},
		{"hard20x20", func(b *testing.B) []slip { return slipsIn(b, generated(b, "hard", 20, 10), 20) }},
		{"published", func(b *testing.B) []slip { return slipsIn(b, published(b), 1) }},
		{"publishedUpTo20x20", func(b *testing.B) []slip {
			isLarger := func(grid model.Grid) bool { return grid.Rows()*grid.Cols() > 20*20 }
			return slipsIn(b, slices.DeleteFunc(published(b), isLarger), 2)
		}},
	} {
		b.Run(family.name, func(b *testing.B) {
			slips := family.slips(b)
			b.Run("diagnose", func(b *testing.B) { measureDiagnosis(b, slips) })
			b.Run("solve", func(b *testing.B) {
				for b.Loop() {
					for _, slip := range slips {
						_, _ = solve.Solve(b.Context(), slip.meant)
					}
				}
				b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(slips)), "ms/grid")
			})
		})
	}
}

func measureDiagnosis(b *testing.B, slips []slip) {
	var offered, first, choices, mostChoices float64
	var slowest time.Duration
	for b.Loop() {
		for _, slip := range slips {
			start := time.Now()
			causes := diagnose(b, slip.typed)
			slowest = max(slowest, time.Since(start))
			rank := slip.rankAmong(causes)
			if rank == 0 {
				first++
			}
			if rank >= 0 {
				offered++
				choices += float64(len(causes))
				mostChoices = max(mostChoices, float64(len(causes)))
			}
		}
	}
	runs := float64(b.N * len(slips))
	b.ReportMetric(float64(len(slips)), "grids")
	b.ReportMetric(b.Elapsed().Seconds()*1000/runs, "ms/grid")
	b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
	b.ReportMetric(100*offered/runs, "%offered")
	b.ReportMetric(100*first/runs, "%first")
	b.ReportMetric(choices/offered, "choices")
	b.ReportMetric(mostChoices, "most-choices")
}
