package check_test

import (
	"strings"
	"testing"

	"puzzlebench/app/internal/state/desktest"
)

func TestFindingTheFaultInAnOutput(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("two.in", desktest.TwoGrids)
	r.Tap("Copy answer")
	right := r.Copied
	r.Choose("View", "Check")
	r.PasteText(strings.ReplaceAll(strings.Replace(right, "| 3   3 |", "| 3   3  ", 1), "\n", "\r\n"))
	r.Sees("The lines drawn are right, but the loop is unfinished.")
	r.Sees("carriage return")
	r.Sees("Case 1 Output is right")
	if got := r.Slink.Shown().Scene.Figure; r.Slink.State.Doc.Selected() != 1 || len(got.Decided) == 0 {
		t.Errorf("case %d is selected, and the board shows %+v", r.Slink.State.Doc.Selected()+1, got)
	}
	r.Choose("Puzzle", "Delete case")
	r.Sees("The output has 1 extra case")

	r.Chosen <- r.Put("right.out", right)[len(r.Folder):]
	r.Choose("Edit", "Undo")
	r.Tap("Open output")
	r.Sees("Cases right: 2 of 2.")
}

func TestAnOutputOpenedAsInputIsOfferedToTheChecker(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("two.in", desktest.TwoGrids)
	r.Tap("Copy answer")
	r.Choose("File", "New")
	r.Choose("View", "Mill")
	r.OpenText("two.out", r.Copied)
	r.Sees("two.out is an answer, not a puzzle")
	r.Tap("Check it against two.in")
	r.Sees("Cases right: 2 of 2.")
	r.Choose("View", "Answer")
	r.Sees("The puzzle · One solution")
	r.Choose("View", "Check")
	if r.Says("One solution") {
		t.Error("the puzzle's verdict stands beside the output's")
	}
	r.Tap("Add case")
	r.Sees("Case 3 Output is missing")
	r.Tap("Play")
	if r.Says("Right answer") {
		t.Error("the output's grades show in Play")
	}
}

func TestValidatingTheFileOnDisk(t *testing.T) {
	r := desktest.New(t)
	r.OpenText("nuts.in", strings.TrimSuffix(desktest.Nuts, "*\n"))
	r.Choose("Puzzle", "Validate file")
	r.Sees(`the end mark "*" is missing`)
	r.Tap("OK")
	r.Tap("Save")
	r.Choose("Puzzle", "Validate file")
	r.Sees("nuts.in is valid")
}

func TestAMistypedInputIsNotJudgedAsAnOutput(t *testing.T) {
	for tab, input := range map[string]string{"Hexagons": strings.Replace(desktest.Nuts, "162453", "16245", 1), "Slink": "2 2\n2 2\n2\n", "Mill": "1\na2 b\n"} {
		r := desktest.New(t)
		r.Choose("View", tab)
		r.Choose("View", "Check")
		r.PasteText(input)
		r.Sees("Nothing was pasted")
		r.Tap("Check it as an output")
		r.Sees("Cases right: 0 of 1.")
	}
}

func TestAPastedAnswerFindsItsTab(t *testing.T) {
	for _, tab := range []string{"Hexagons", "Slink", "Mill"} {
		r := desktest.New(t)
		r.Choose("View", tab)
		r.Tap("Copy answer")
		r.Choose("View", "Hexagons")
		r.PasteText(r.Copied)
		r.Sees("the output of a program for " + tab)
		r.Tap("Check it against the open file")
		r.Sees("Cases right: 1 of 1.")
	}
}
