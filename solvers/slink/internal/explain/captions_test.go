package explain_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/slinktest"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// playHardGrids visits every hint of grids that need all the techniques.
func playHardGrids(t *testing.T, visit func(grid model.Grid, hint solvers.Hint, before, after model.Drawing)) {
	grids := uniqueGrids(t, 10)
	for seed := range 6 {
		grids = append(grids, slinktest.Generated(t, "hard", 8, 8, seed), slinktest.Generated(t, "medium", 8, 8, seed))
	}
	for _, grid := range grids {
		playByHints(t, grid, func(hint solvers.Hint, before, after model.Drawing) { visit(grid, hint, before, after) })
	}
}

// A catalog is a translation that has one form for every count.
type catalog struct{ entries map[string]json.RawMessage }

func readCatalog(t *testing.T, code string) *catalog {
	t.Helper()
	var c catalog
	text, err := os.ReadFile("../../../../resources/translate/" + code + ".json")
	if err := errors.Join(err, json.Unmarshal(text, &c.entries)); err != nil {
		t.Fatal(err)
	}
	return &c
}

func (c *catalog) Translate(template string, _ int) (string, bool) {
	var forms struct{ Other string }
	entry := c.entries[template]
	found := json.Unmarshal(entry, &forms.Other) == nil || json.Unmarshal(entry, &forms) == nil
	return forms.Other, found
}

func TestHintsAreShortInEveryLanguage(t *testing.T) {
	texts := map[words.Message]bool{}
	playHardGrids(t, func(_ model.Grid, hint solvers.Hint, _, _ model.Drawing) {
		for _, stage := range hint.Stages {
			texts[stage.Text] = true
		}
	})
	for language, longest := range map[words.Language]int{nil: 110, readCatalog(t, "hr"): 125, readCatalog(t, "az"): 125} {
		for text := range texts {
			if said := text.In(language); utf8.RuneCountInString(said) > longest || strings.Contains(said, "column") {
				t.Errorf("%q is too long, or names a place", said)
			}
		}
	}
}

func TestHintsDrawWhatTheySay(t *testing.T) {
	taught := map[string]bool{}
	playHardGrids(t, func(grid model.Grid, hint solvers.Hint, _, after model.Drawing) {
		for _, stage := range hint.Stages {
			taught[stage.Lesson] = true
			text, figure := stage.Text.String(), stage.Figure
			if strings.Contains(text, "corner") && len(figure.Corners) == 0 || strings.Contains(text, "broke a rule") && len(figure.Faults) == 0 {
				t.Fatalf("%v: %q is shown as %+v", grid, text, figure)
			}
			if strings.Contains(text, "A to B") {
				checkWay(t, text, figure.Way, after)
			}
		}
		last := hint.Stages[len(hint.Stages)-1].Figure
		for _, edge := range last.Decided {
			if shown := model.DrawingOf(last.Outcome, grid).At(edge); shown != after.At(edge) {
				t.Fatalf("%v: %v is shown as %c", grid, edge, shown)
			}
		}
	})
	for _, lesson := range []string{"6", "14", "early-loop", "inside-outside", "corner-parity", "suppose"} {
		if !taught[lesson] {
			t.Errorf("no hint leads to the lesson %q", lesson)
		}
	}
}

// checkWay checks that a way has no gap, and crosses as many lines as its sentence says.
func checkWay(t *testing.T, text string, way []solvers.Spot, drawing model.Drawing) {
	t.Helper()
	var lines []solvers.Spot
	for edge, mark := range drawing.Edges() {
		if mark == model.Line {
			lines = append(lines, edge)
		}
	}
	crossed := 0
	for i, to := range way[1:] {
		from := way[i]
		edge := solvers.Spot{Row: (from.Row + to.Row) / 2, Col: (from.Col + to.Col) / 2}
		if around := model.EdgesAround(from); !slices.Contains(around[:], edge) {
			t.Fatalf("the way %v has a gap", way)
		}
		if slices.Contains(lines, edge) {
			crossed++
		}
	}
	if !strings.Contains(text, fmt.Sprintf("cross %d line", crossed)) {
		t.Fatalf("%q, but the way %v crosses %d", text, way, crossed)
	}
}

func TestNoPatternIsCitedOnAFinishedTwo(t *testing.T) {
	playHardGrids(t, func(grid model.Grid, hint solvers.Hint, before, _ model.Drawing) {
		last := hint.Stages[len(hint.Stages)-1]
		if last.Lesson != "10" && last.Lesson != "14" {
			return
		}
		if two := last.Figure.Basis[0]; before.LinesAround(two) == 2 {
			t.Errorf("%v: rule %s is cited on the finished 2 at %v", grid, last.Lesson, two)
		}
	})
}
