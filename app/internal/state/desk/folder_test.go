package desk_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzlebench/app/internal/state/filing"
	"puzzlebench/solvers"
	"puzzlebench/solvers/mill"
)

const (
	noPieces   = "0\n"
	onePiece   = "1\na1 c\n"
	otherPiece = "1\ng7 b\n"
)

func tableOf(t *testing.T, input string) string {
	t.Helper()
	cases, err := solvers.Parse(mill.Kind{}, input)
	if err != nil {
		t.Fatal(err)
	}
	solution, err := mill.Kind{}.Solve(t.Context(), cases[0].Puzzle)
	if err != nil {
		t.Fatal(err)
	}
	return string(solution.AppendAnswer(nil, 1, solvers.Judge))
}

// newFolderRig has opened a folder of three tests, among other files.
func newFolderRig(t *testing.T) *rig {
	r := newRig(t)
	r.put("mlin.in.10", otherPiece)
	r.put("mlin.in.2", onePiece)
	r.put("mlin.in.1", noPieces)
	r.put("mlin.out.2", "old\n")
	r.put("README.md", "# Tests\n\nThree of them.\nFor the mill.\n")
	r.put("nuts.in", nuts)
	r.put(".hidden", noPieces)
	r.chosen <- "."
	r.choose("File", "Open folder…")
	if r.IsBlocked() {
		t.Fatalf("opening asked:\n%s", r.text())
	}
	return r
}

func (r *rig) lists(want ...string) {
	r.Helper()
	var got []string
	for i := range r.mill.Doc.Len() {
		got = append(got, r.mill.CaseRow(i).Title.String())
	}
	if !slices.Equal(got, want) || r.mill.HasCaseList() != (len(want) > 1) {
		r.Errorf("listed %q, want %q", got, want)
	}
}

func (r *rig) holds(name, want string) {
	r.Helper()
	if got := r.get(name); got != want {
		r.Errorf("%s holds %q, want %q", name, got, want)
	}
}

func TestAFolderBecomesItsOutputs(t *testing.T) {
	r := newFolderRig(t)
	r.sees("Opened 3 files. Passed over 3 other files.")
	r.lists("mlin.in.1", "mlin.in.2", "mlin.in.10")
	r.tap("Save answers")
	r.sees("Overwrite mlin.out.2?")
	r.tap("Cancel")
	r.holds("mlin.out.1", "")
	r.holds("mlin.out.2", "old\n")
	r.tap("Save answers")
	r.tap("Overwrite")
	r.sees("Saved 3 answers")
	r.holds("mlin.out.1", tableOf(t, noPieces))
	r.holds("mlin.out.2", tableOf(t, onePiece))
	r.holds("mlin.out.10", tableOf(t, otherPiece))
}

func TestAFailedAnswerIsNamed(t *testing.T) {
	r := newFolderRig(t)
	if err := os.Mkdir(r.path("mlin.out.10"), 0o700); err != nil {
		t.Fatal(err)
	}
	r.tap("Save answers")
	r.tap("Overwrite")
	r.sees("mlin.out.10 was not saved")
	r.sees("2 of 3")
}

func TestEachCaseSavesToItsOwnFile(t *testing.T) {
	r := newFolderRig(t)
	r.put("mlin.in.1", "0\r\n") // changed on disk, but not here
	r.choose("View", "Next case")
	r.pasteText(otherPiece)
	r = r.restart()
	r.lists("mlin.in.1", "mlin.in.2 (not saved)", "mlin.in.10")
	r.tap("Save")
	r.holds("mlin.in.1", "0\r\n")
	r.holds("mlin.in.2", otherPiece)

	r.pasteText(noPieces)
	r.tap("Save")
	r.choose("Edit", "Undo")
	r.lists("mlin.in.1", "mlin.in.2 (not saved)", "mlin.in.10")
	r.put("mlin.in.2", onePiece)
	r.choose("File", "New")
	r.sees("Save the changes to mlin.in.2?")
	r.tap("Save")
	r.sees("mlin.in.2 has changed on disk")
	r.holds("mlin.in.2", onePiece)
	r.tap("Overwrite")
	r.holds("mlin.in.2", otherPiece)
	r.lists("Position")
}

func TestWhatConcernsOneFileConcernsTheSelectedCase(t *testing.T) {
	r := newFolderRig(t)
	r.choose("View", "Next case")
	r.tap("Copy answer")
	if r.clipboard != tableOf(t, onePiece) {
		t.Errorf("copied %q", r.clipboard)
	}
	r.choose("Puzzle", "Validate file")
	r.sees("mlin.in.2 is valid")
	r.tap("OK")
	r.mill.TakeOutput(filing.Text(r.clipboard))
	r.sees("Cases right: 1 of 1")
	r.choose("View", "Next case")
	r.sees("Paste or open a program's output")

	r.chosen <- "last.in"
	r.choose("File", "Save as…")
	r.holds("last.in", otherPiece)
	r.lists("mlin.in.1", "mlin.in.2", "last.in")
	r.choose("Puzzle", "Close file")
	r.choose("Puzzle", "Close file")
	r.lists("mlin.in.1")
	r.choose("Edit", "Undo")
	r.lists("mlin.in.1", "mlin.in.2")
}

func TestSeveralFilesGoToTheirTabs(t *testing.T) {
	r := newRig(t)
	r.Open(r.put("b.txt", onePiece), r.put("grids.in", twoGrids), r.put("a.txt", noPieces), r.put("c.in", "2\na1 c\nz9 b\n"))
	r.sees("c.in: line 3:")
	r.tap("OK")
	r.sees("Opened grids.in")
	r.lists("a.txt", "b.txt")
}

func TestFoldersThatCannotBeListed(t *testing.T) {
	r := newRig(t)
	r.Open(r.folder)
	r.sees("The folder has no tests to list")
	r.tap("OK")
	for i := range filing.MostFiles + 1 {
		r.put(fmt.Sprintf("%d.in", i), "")
	}
	r.Open(r.folder)
	r.sees("more than 2000 files")
}

func TestVersionTwoOpens(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "storage"), os.DirFS("testdata/version-2")); err != nil {
		t.Fatal(err)
	}
	r := newRigIn(t, folder)
	r.lists("mlin.in.1", "mlin.in.2 (not saved)")
	if r.mill.Source().Stamp.Size != 7 || r.slink.Doc.Current().Marks != "1x2:---x---" {
		t.Error("a stamp or the marks did not come back")
	}
}

func TestAStoredListWithAGapIsDamaged(t *testing.T) {
	r := newRig(t)
	if err := r.Finish(); err != nil {
		t.Fatal(err)
	}
	sound, err := os.ReadFile("testdata/version-2/autosave-1.json")
	if err != nil {
		t.Fatal(err)
	}
	r.put("storage/autosave-1.json", strings.Replace(string(sound), `"1":{"file"`, `"5":{"file"`, 1))
	newRigIn(t, r.folder).sees("autosave-1.json is damaged")
}

func TestAPositionThatCannotBeListedLeavesTheListAlone(t *testing.T) {
	r := newRig(t)
	r.Open(r.put("a.in", noPieces), r.put("b.in", onePiece), r.put("c.in", "# a comment\n"+otherPiece))
	r.sees("c.in: it is not one position in the judge's format")
	r.tap("OK")
	r.lists("a.in", "b.in")
}

func TestAnInputThatIsCutShortIsNamed(t *testing.T) {
	r := newRig(t)
	r.put("a.in", noPieces)
	r.put("b.in", "2\n")
	r.put("c.in", "a1 c\n")
	r.Open(r.folder)
	r.sees("b.in: line 2: the text ends here")
	r.sees(`c.in: line 1: found "a1 c", expected the number of pieces`)
}

func TestTwoFilesForOneTab(t *testing.T) {
	r := newRig(t)
	r.Open(r.put("grids.in", twoGrids), r.put("nuts.in", nuts))
	r.sees("Opened nuts.in")
	r.Open(r.put("first.in", twoGrids), r.put("second.in", twoGrids), r.path("nuts.in"))
	r.sees("only the last is open")
}
