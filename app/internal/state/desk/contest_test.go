package desk_test

import (
	"strings"
	"testing"

	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/solvers"
)

func TestFindingTheFaultInAnOutput(t *testing.T) {
	r := newRig(t)
	r.openText("two.in", twoGrids)
	r.tap("Copy answer")
	right := r.clipboard
	r.choose("View", "Check")
	r.pasteText(strings.ReplaceAll(strings.Replace(right, "| 3   3 |", "| 3   3  ", 1), "\n", "\r\n"))
	r.sees("A line has a dead end at the top right corner of row 1, column 2.")
	r.sees("carriage return")
	r.sees("Puzzle 1 Right answer")
	if got := r.slink.Scene().Figure; r.slink.Doc.Selected() != 1 || len(got.Faults) != 1 || got.Marks != "1x2:---..--" {
		t.Errorf("case %d is selected, and the board shows %+v", r.slink.Doc.Selected()+1, got)
	}
	r.choose("Puzzle", "Delete case")
	r.sees("The output has 1 extra case")

	r.chosen <- r.put("right.out", right)[len(r.folder):]
	r.choose("Edit", "Undo")
	r.tap("Open output")
	r.sees("Cases right: 2 of 2.")
}

func TestAnOutputOpenedAsInputIsOfferedToTheChecker(t *testing.T) {
	r := newRig(t)
	r.openText("two.in", twoGrids)
	r.tap("Copy answer")
	r.openText("two.out", r.clipboard)
	r.sees("(read as Mill).")
	r.tap("Check it as an output")
	r.sees("Cases right: 2 of 2.")
	if r.says("One solution") {
		t.Error("the puzzle's verdict stands beside the output's")
	}
	r.tap("Add case")
	r.sees("Puzzle 3 No answer")
	r.tap("Play")
	if r.says("Right answer") {
		t.Error("the output's grades show in Play")
	}
}

func TestPaintingAndStepsTakeTurnsOnTheBoard(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	r.choose("View", "Steps")
	r.tap("Paint")
	if r.slink.Pane() != workspace.AnswerPane {
		t.Error("the steps stayed in front")
	}
	r.choose("View", "Steps")
	if r.slink.Mode() != workspace.Enter {
		t.Error("the board stayed in Paint")
	}
}

func TestValidatingTheFileOnDisk(t *testing.T) {
	r := newRig(t)
	r.openText("nuts.in", strings.TrimSuffix(nuts, "*\n"))
	r.choose("Puzzle", "Validate file")
	r.sees(`the end mark "*" is missing`)
	r.tap("OK")
	r.tap("Save")
	r.choose("Puzzle", "Validate file")
	r.sees("nuts.in is valid")
}

func TestGenerating(t *testing.T) {
	r := newRig(t)
	r.tap("Generate")
	form := r.top()
	*form.field("Count").Text = "fifty"
	r.tap("Generate")
	r.sees("Count must be a number from 1 to")
	*form.field("Count").Text = "50"
	*form.field("Seed").Text = "7"
	r.tap("Generate")
	r.sees("Generated 50 cases from seed 7.")
	r.until("all are solved", func() bool { return r.hexagons.Doc.Unsolved() == 0 })
	if doc := r.hexagons.Doc; doc.Len() != 50 || !doc.IsModified(0) || doc.Result(49).Solution.Outcome().Verdict != solvers.Unique {
		t.Errorf("got %d cases", doc.Len())
	}
}

func TestCancellingLeavesTheWork(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	before := r.slink.Doc.Current()
	r.tap("Generate")
	level := r.top().field("Level")
	*level.Chosen = len(level.Options) - 1
	*r.top().field("Count").Text = "90000"
	r.press("Generate")
	r.tap("Cancel")
	if r.slink.Doc.Current() != before || r.IsBlocked() {
		t.Error("the work changed, or the dialog stayed")
	}
}

func TestThinningOut(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	r.choose("Puzzle", "Thin out", "Easy: the 15 rules, and not closing early")
	r.sees("Easy:")
	if input, _ := r.slink.InputText(); !strings.Contains(input, ".") {
		t.Error("no cell became blank")
	}
}

func TestAGeneratedContestFileWarnsOfItsSize(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	r.tap("Generate")
	*r.top().field("Rows").Text = "25"
	r.tap("Generate")
	r.sees("This is not a valid contest input")
}
