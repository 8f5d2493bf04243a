package desk_test

import (
	"strings"
	"testing"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/examples"
)

func TestFirstStartShowsSolvedExamples(t *testing.T) {
	r := newRig(t)
	for _, tab := range []struct{ title, kind, answer string }{{"Hexagons", "hexagon", "162453"}, {"Slink", "slink", "+---"}, {"Mill", "mill", "4 mills"}} {
		r.choose("View", tab.title)
		r.sees(tab.answer)
		for _, example := range examples.Of(tab.kind) {
			r.choose("Puzzle", "Examples", example.Title.String())
		}
		r.sees("(not saved)")
	}
}

func TestAskingBeforeDiscarding(t *testing.T) {
	r := newRig(t)
	r.choose("Puzzle", "Duplicate case")
	r.choose("File", "New")
	r.tap("Cancel")
	if r.hexagons.Doc.Len() != 2 {
		t.Fatal("Cancel lost the work")
	}
	r.openText("other.in", nuts)
	r.chosen <- "no such folder/kept.in"
	r.tap("Save")
	r.sees("kept.in was not saved")
	r.tap("OK")
	if r.hexagons.Doc.Len() != 2 {
		t.Fatal("a failed save lost the work")
	}
	r.choose("File", "New")
	r.chosen <- "kept.in"
	r.tap("Save")
	if r.get("kept.in") != nuts+nuts || r.hexagons.Doc.Len() != 1 {
		t.Errorf("saved %q and left %d cases", r.get("kept.in"), r.hexagons.Doc.Len())
	}
}

func TestCopyAndSaveGiveTheSameAnswer(t *testing.T) {
	r := newRig(t)
	r.choose("Puzzle", "Examples", "No solution")
	r.tap("uva")
	r.tap("Copy answer")
	r.chosen <- "nuts.out"
	r.tap("Save answer")
	if got := r.get("nuts.out"); got != r.clipboard || !strings.HasPrefix(got, "PEG   HEX") || !strings.Contains(got, "No solution possible") {
		t.Errorf("saved %q and copied %q", got, r.clipboard)
	}
	r.choose("Edit", "Copy this case")
	if !strings.HasPrefix(r.clipboard, "No solution possible") {
		t.Errorf("copied %q for the second case alone", r.clipboard)
	}
}

func TestAnIncompleteSetIsSelectedAndNamed(t *testing.T) {
	r := newRig(t)
	r.tap("Add case")
	for _, button := range []string{"Copy answer", "Save"} {
		r.choose("View", "Previous case")
		r.tap(button)
		r.sees("Set 2 is incomplete")
		r.tap("OK")
		if r.hexagons.Doc.Selected() != 1 || r.clipboard != "" {
			t.Errorf("%s went ahead", button)
		}
	}
}

func TestPasteAddsCasesButReplacesAPosition(t *testing.T) {
	r := newRig(t)
	r.pasteText("1 1\n4\n")
	r.pasteText(twoGrids)
	r.pasteText("0\n")
	r.sees("No mills")
	if r.slink.Doc.Len() != 3 || r.mill.Doc.Len() != 1 {
		t.Errorf("%d grids and %d positions, want 3 and 1", r.slink.Doc.Len(), r.mill.Doc.Len())
	}
}

func TestTheFirstPasteReplacesTheExample(t *testing.T) {
	r := newRig(t)
	for _, input := range []string{twoGrids, strings.Replace(nuts, "123456", "123455", 1), "1\na1 b\n"} {
		r.pasteText(input)
		held := []string{r.hexagons.Snapshot()().Files[0].Input, r.slink.Snapshot()().Files[0].Input, r.mill.Snapshot()().Files[0].Input}[r.Front()]
		if held != input || r.says("your own cases") {
			t.Errorf("pasted %q, and the tab holds %q", input, held)
		}
	}
}

func TestAPasteAfterOwnCasesOffersToReplaceThem(t *testing.T) {
	r := newRig(t)
	r.pasteText("1 1\n4\n")
	r.pasteText(twoGrids)
	r.sees("the pasted ones start at number 2.")
	r.tap("Replace my cases")
	if got := r.slink.Snapshot()().Files[0].Input; got != twoGrids || r.says("your own cases") {
		t.Errorf("the tab holds %q", got)
	}
	r.choose("Edit", "Undo")
	if r.slink.Doc.Len() != 3 {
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
		r.tap("Check it as an output")
		r.sees("Cases right: 0 of 1.")
	}
}

func TestSteppingThroughSolutions(t *testing.T) {
	r := newRig(t)
	r.choose("Puzzle", "Examples", "Many solutions")
	r.sees("Solution 1 of 118")
	first := r.hexagons.Scene().Figure
	r.tap("Previous solution")
	r.sees("Solution 118 of 118")
	if r.hexagons.Scene().Figure.Marks == first.Marks {
		t.Error("the board did not change")
	}
	r.pasteText("2 2\n3 2\n2 3\n")
	r.sees("Solution 1 of at least 2")
	if len(r.slink.Scene().Figure.Open) != 8 {
		t.Errorf("the edges marked are %v, want the 8 that differ", r.slink.Scene().Figure.Open)
	}
	r.pasteText("3 4\n2 . . .\n. . 0 .\n. . 4 .\n")
	r.sees("No loop can meet the 2 ringed numbers together.")
}

func TestNoTwoActionsShareKeys(t *testing.T) {
	r := newRig(t)
	holders := map[ui.Keys]string{}
	for _, action := range r.KeyedActions() {
		for _, keys := range []ui.Keys{action.Keys, action.OtherKeys} {
			if holder, taken := holders[keys]; taken && keys != (ui.Keys{}) {
				t.Errorf("%q and %q both have %v", holder, action.Label, keys)
			}
			holders[keys] = action.Label.String()
		}
	}
	if holders[ui.CtrlShift("C")] != "Copy answer" {
		t.Errorf("the keys are %v", holders)
	}
}

func TestAMoveAnswersTheQuestionAfterAPaste(t *testing.T) {
	r := newRig(t)
	r.pasteText("1 1\n4\n")
	r.pasteText("https://puzz.link/p?slither/2/1/33")
	r.sees("Added after your own cases")
	r.drawLine(topLeft)
	if r.says("Added after your own cases") {
		t.Error("the question hides how the game stands, and its Replace would drop the move")
	}
}
