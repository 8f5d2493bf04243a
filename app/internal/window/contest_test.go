package window

import (
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/widgets"
)

func TestFindingTheFaultInAnOutput(t *testing.T) {
	r := newRig(t)
	r.openText("two.in", twoGrids)
	r.tap("Copy answer")
	right := r.clipboard()
	r.choose("View", "Check")
	r.pasteText(strings.ReplaceAll(strings.Replace(right, "| 3   3 |", "| 3   3  ", 1), "\n", "\r\n"))
	r.sees("A line has a dead end at the top right corner of row 1, column 2.")
	r.sees("carriage return")
	r.sees("Puzzle 1Right answer")
	if got := r.slink.figure(); r.slink.doc.Selected() != 1 || len(got.Faults) != 1 || got.Marks != "1x2:---..--" {
		t.Errorf("case %d is selected, and the board shows %+v", r.slink.doc.Selected()+1, got)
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
	r.openText("two.out", r.clipboard())
	r.sees("(read as Mill).")
	r.tap("Check it as an output")
	if r.sees("Cases right: 2 of 2."); strings.Contains(r.text(), "One solution") {
		t.Error("the puzzle's verdict stands beside the output's")
	}
	r.tap("Add case")
	r.sees("Puzzle 3No answer")
	if r.tap("Play"); strings.Contains(r.text(), "Right answer") {
		t.Error("the output's grades show in Play")
	}
}

func TestPaintingAndStepsTakeTurnsOnTheBoard(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	r.choose("View", "Steps")
	if r.tap("Paint"); r.slink.pane() != pane(r.slink.answer) {
		t.Error("the steps stayed in front")
	}
	if r.choose("View", "Steps"); r.slink.mode != widgets.Enter {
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
	form := r.hexagons.generateForm
	form.count.SetText("fifty")
	r.tap("Generate")
	r.sees("Count must be a number from 1 to")
	form.count.SetText("50")
	form.seed.SetText("7")
	r.tap("Generate")
	r.sees("Generated 50 cases from seed 7.")
	r.until("all are solved", func() bool { return r.hexagons.doc.Unsolved() == 0 })
	if doc := r.hexagons.doc; doc.Len() != 50 || !doc.IsModified() || doc.Result(49).Solution.Outcome().Verdict != solvers.Unique {
		t.Errorf("got %d cases", doc.Len())
	}
}

func TestCancellingLeavesTheWork(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	before := r.slink.doc.Current()
	r.tap("Generate")
	r.slink.generateForm.level.SetSelectedIndex(3)
	r.slink.generateForm.count.SetText("90000")
	r.slink.generateForm.submit()
	if r.tap("Cancel"); r.slink.doc.Current() != before || r.isBlocked() {
		t.Error("the work changed, or the dialog stayed")
	}
}

func TestThinningOut(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	r.choose("Puzzle", "Thin out", "Easy: the 15 rules, and not closing early")
	if r.sees("Easy:"); r.slink.shortfall().IsZero() {
		t.Error("no cell became blank")
	}
}
