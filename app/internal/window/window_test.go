package window

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"puzzlebench/resources/examples"
)

func TestFirstStartShowsSolvedExamples(t *testing.T) {
	r := newRig(t)
	for tab, verdict := range map[string]string{"Hexagons": "162453", "Slink": "+---", "Mill": "4 mills"} {
		r.choose("View", tab)
		r.sees(verdict)
		for _, example := range examples.Of(r.current().traits().Name) {
			r.choose("Puzzle", "Examples", example.Title.String())
		}
		r.sees("(not saved)")
	}
}

func TestDroppedFilesGoToTheirOwnTabs(t *testing.T) {
	r := newRig(t)
	r.dropped(fyne.Position{}, []fyne.URI{
		storage.NewFileURI(r.put("mlin.in.3", "Ulaz\n1\na1 b\n")), storage.NewFileURI(r.put("GRIDS", twoGrids)),
	})
	r.sees("Opened GRIDS, with 2 cases.")
	if r.current() != page(r.slink) || r.mill.source().Path != r.path("mlin.in.3") || r.hexagons.source().Path != "" {
		t.Error("the files are not in their puzzles' tabs")
	}
}

func TestABadFileLeavesTheWorkAsItWas(t *testing.T) {
	r := newRig(t)
	r.tap("Add case")
	r.openText("bad.in", strings.Replace(nuts, "162453", "16245", 1))
	r.sees("Line 4: tile D has 5 digits, expected 6")
	r.sees("\n16245")
	if r.tap("OK"); r.hexagons.doc.Len() != 2 || r.isBlocked() {
		t.Error("the work changed, or the dialog stayed")
	}
}

func TestAskingBeforeDiscarding(t *testing.T) {
	r := newRig(t)
	r.choose("Puzzle", "Duplicate case")
	r.choose("File", "New")
	if r.tap("Cancel"); r.hexagons.doc.Len() != 2 {
		t.Fatal("Cancel lost the work")
	}
	r.openText("other.in", nuts)
	r.chosen <- "no such folder/kept.in"
	r.tap("Save")
	r.sees("kept.in was not saved")
	if r.tap("OK"); r.hexagons.doc.Len() != 2 {
		t.Fatal("a failed save lost the work")
	}
	r.choose("File", "New")
	r.chosen <- "kept.in"
	if r.tap("Save"); r.get("kept.in") != nuts+nuts || r.hexagons.doc.Len() != 1 {
		t.Errorf("saved %q and left %d cases", r.get("kept.in"), r.hexagons.doc.Len())
	}
}

func TestCopyAndSaveGiveTheSameAnswer(t *testing.T) {
	r := newRig(t)
	r.choose("Puzzle", "Examples", "No solution")
	r.tap("uva")
	r.tap("Copy answer")
	r.chosen <- "nuts.out"
	r.tap("Save answer")
	if got := r.get("nuts.out"); got != r.clipboard() || !strings.HasPrefix(got, "PEG   HEX") || !strings.Contains(got, "No solution possible") {
		t.Errorf("saved %q and copied %q", got, r.clipboard())
	}
	if r.choose("Edit", "Copy this case"); !strings.HasPrefix(r.clipboard(), "No solution possible") {
		t.Errorf("copied %q for the second case alone", r.clipboard())
	}
}

func TestAnIncompleteSetIsSelectedAndNamed(t *testing.T) {
	r := newRig(t)
	r.tap("Add case")
	for _, button := range []string{"Copy answer", "Save"} {
		r.choose("View", "Previous case")
		r.tap(button)
		r.sees("Set 2 is incomplete")
		if r.tap("OK"); r.hexagons.doc.Selected() != 1 || r.clipboard() != "" {
			t.Errorf("%s went ahead", button)
		}
	}
}

func TestTypingInTheInputPane(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Mill")
	r.choose("View", "Input")
	entry := r.mill.pane().focus().(*inputEntry)
	entry.SetText("1\nA1  ")
	r.sees("Line 2: found")
	entry.CursorRow, entry.CursorColumn = 1, 4
	test.Type(entry, "c")
	r.sees("Black: 1 piece")
	if entry.Text != "1\nA1  c" {
		t.Errorf("the text being typed became %q", entry.Text)
	}
	if r.choose("Edit", "Undo"); !strings.HasPrefix(entry.Text, "13\n") {
		t.Errorf("after undoing the text is %q", entry.Text)
	}
}

func TestPasteAddsCasesButReplacesAPosition(t *testing.T) {
	r := newRig(t)
	r.pasteText("1 1\n4\n")
	r.pasteText(twoGrids)
	r.pasteText("0\n")
	r.sees("No mills")
	if r.slink.doc.Len() != 3 || r.mill.doc.Len() != 1 {
		t.Errorf("%d grids and %d positions, want 3 and 1", r.slink.doc.Len(), r.mill.doc.Len())
	}
}

func TestTheFirstPasteReplacesTheExample(t *testing.T) {
	r := newRig(t)
	for _, input := range []string{twoGrids, strings.Replace(nuts, "123456", "123455", 1), "1\na1 b\n"} {
		r.pasteText(input)
		if got := r.current().snapshot()().Input; got != input || strings.Contains(r.text(), "your own cases") {
			t.Errorf("pasted %q, and the tab holds %q", input, got)
		}
	}
}

func TestAPasteAfterOwnCasesOffersToReplaceThem(t *testing.T) {
	r := newRig(t)
	r.pasteText("1 1\n4\n")
	r.pasteText(twoGrids)
	r.sees("the pasted ones start at number 2.")
	r.tap("Replace my cases")
	if got := r.slink.snapshot()().Input; got != twoGrids || strings.Contains(r.text(), "your own cases") {
		t.Errorf("the tab holds %q", got)
	}
	r.choose("Edit", "Undo")
	if r.slink.doc.Len() != 3 {
		t.Error("undoing did not bring the cases back")
	}
}

func TestAMistypedInputIsNotJudgedAsAnOutput(t *testing.T) {
	for tab, input := range map[string]string{"Hexagons": strings.Replace(nuts, "162453", "16245", 1), "Slink": "2 2\n2 2\n2\n", "Mill": "1\na2 b\n"} {
		r := newRig(t)
		r.choose("View", tab)
		r.choose("View", "Check")
		r.pasteText(input)
		r.sees("Nothing was pasted")
		r.sees("Check it as an output")
	}
}

func TestSteppingThroughSolutions(t *testing.T) {
	r := newRig(t)
	r.choose("Puzzle", "Examples", "Many solutions")
	r.sees("Solution 1 of 118")
	first := r.hexagons.figure()
	r.hexagons.verdict.step(-1)
	if r.sees("Solution 118 of 118"); r.hexagons.figure().Marks == first.Marks {
		t.Error("the board did not change")
	}
	r.pasteText("2 2\n3 2\n2 3\n")
	if r.sees("Solution 1 of at least 2"); len(r.slink.figure().Open) != 8 {
		t.Errorf("the edges marked are %v, want the 8 that differ", r.slink.figure().Open)
	}
	r.pasteText("3 4\n2 . . .\n. . 0 .\n. . 4 .\n")
	r.sees("No loop can meet the 2 ringed numbers together.")
}
