package edit_test

import (
	"strings"
	"testing"

	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/resources/examples"
)

func TestFirstStartShowsSolvedExamples(t *testing.T) {
	r := desktest.New(t)
	for _, tab := range []struct{ title, kind, answer string }{{"Hexagons", "hexagon", "162453"}, {"Slink", "slink", "+---"}, {"Mill", "mill", "4 mills"}} {
		r.Choose("View", tab.title)
		r.Sees(tab.answer)
		for _, example := range examples.Of(tab.kind) {
			r.Choose("Puzzle", "Examples", example.Title.String())
		}
		r.Sees("(not saved)")
	}
}

func TestPasteAddsCasesButReplacesAPosition(t *testing.T) {
	r := desktest.New(t)
	r.PasteText("1 1\n4\n")
	r.PasteText(desktest.TwoGrids)
	r.PasteText("0\n")
	r.Sees("No mills")
	if r.Slink.State.Doc.Len() != 3 || r.Mill.State.Doc.Len() != 1 {
		t.Errorf("%d grids and %d positions, want 3 and 1", r.Slink.State.Doc.Len(), r.Mill.State.Doc.Len())
	}
}

func TestTheFirstPasteReplacesTheExample(t *testing.T) {
	r := desktest.New(t)
	for _, input := range []string{desktest.TwoGrids, strings.Replace(desktest.Nuts, "123456", "123455", 1), "1\na1 b\n"} {
		r.PasteText(input)
		held := []string{r.Hexagons.Snapshot()().Files[0].Input, r.Slink.Snapshot()().Files[0].Input, r.Mill.Snapshot()().Files[0].Input}[r.Front()]
		if held != input || r.Says("your own cases") {
			t.Errorf("pasted %q, and the tab holds %q", input, held)
		}
	}
}

func TestAPasteAfterOwnCasesOffersToReplaceThem(t *testing.T) {
	r := desktest.New(t)
	r.PasteText("1 1\n4\n")
	r.PasteText(desktest.TwoGrids)
	r.Sees("the pasted ones start at number 2.")
	r.Tap("Replace my cases")
	if got := r.Slink.Snapshot()().Files[0].Input; got != desktest.TwoGrids || r.Says("your own cases") {
		t.Errorf("the tab holds %q", got)
	}
	r.Choose("Edit", "Undo")
	if r.Slink.State.Doc.Len() != 3 {
		t.Error("undoing did not bring the cases back")
	}
}

func TestAMoveAnswersTheQuestionAfterAPaste(t *testing.T) {
	r := desktest.New(t)
	r.PasteText("1 1\n4\n")
	r.PasteText(desktest.OneGrid)
	r.Sees("Added after your own cases")
	r.DrawLine(desktest.TopLeft)
	if r.Says("Added after your own cases") {
		t.Error("the question hides how the game stands, and its Replace would drop the move")
	}
}

func TestTheExampleSaysSoAndMakesWay(t *testing.T) {
	for _, item := range [][]string{{"Puzzle", "Add case"}, {"Puzzle", "Examples", "No solution"}, {"Play", "New puzzle"}} {
		r := desktest.New(t).Restart()
		r.Sees("Example · One solution")
		r.Choose(item...)
		if r.Says("Example") || r.Says("Case 2") {
			t.Errorf("after %q the window says:\n%s", item, r.Text())
		}
	}
}

func TestAddCaseKeepsTheSize(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("a.in", "1 2\n3 3\n")
	r.Tap("Add case")
	r.Tap("Save")
	r.Holds("a.in", "1 2\n3 3\n1 2\n. .\n0 0\n")
}
