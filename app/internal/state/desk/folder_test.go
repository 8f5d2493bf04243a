package desk_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/desktest"
)

func TestWhatConcernsOneFileConcernsTheSelectedCase(t *testing.T) {
	r := desktest.NewWithFolder(t)
	r.Choose("View", "Next case")
	r.Tap("Copy answer")
	if r.Copied != desktest.TableOf(t, desktest.OnePiece) {
		t.Errorf("copied %q", r.Copied)
	}
	r.Choose("Puzzle", "Validate file")
	r.Sees("mlin.in.2 is valid")
	r.Tap("OK")
	r.Mill.Check.Take(files.Pasted(r.Copied))
	r.Sees("Cases right: 1 of 1")
	r.Choose("View", "Next case")
	r.Sees("Paste or open a program's output")

	r.Chosen <- "last.in"
	r.Choose("File", "Save as…")
	r.Holds("last.in", desktest.OtherPiece)
	r.Lists("mlin.in.1", "mlin.in.2", "last.in")
	r.Choose("Puzzle", "Close file")
	r.Choose("Puzzle", "Close file")
	r.Lists("mlin.in.1")
	r.Choose("Edit", "Undo")
	r.Lists("mlin.in.1", "mlin.in.2")
}

func TestSeveralFilesGoToTheirTabs(t *testing.T) {
	r := desktest.New(t)
	r.Open(r.Put("b.txt", desktest.OnePiece), r.Put("grids.in", desktest.TwoGrids), r.Put("a.txt", desktest.NoPieces), r.Put("c.in", "2\na1 c\nz9 b\n"))
	r.Sees("c.in: line 3:")
	r.Tap("OK")
	r.Sees("Opened grids.in")
	r.Lists("a.txt", "b.txt")
}

func TestFoldersThatCannotBeListed(t *testing.T) {
	r := desktest.New(t)
	r.Open(r.Folder)
	r.Sees("The folder has no tests to list")
	r.Tap("OK")
	for i := range files.MostFiles + 1 {
		r.Put(fmt.Sprintf("%d.in", i), "")
	}
	r.Open(r.Folder)
	r.Sees("more than 2000 files")
}

func TestVersionTwoOpens(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "storage"), os.DirFS("testdata/version-2")); err != nil {
		t.Fatal(err)
	}
	r := desktest.NewIn(t, folder)
	r.Lists("mlin.in.1", "mlin.in.2 (not saved)")
	if r.Mill.State.Source().Stamp.Size != 7 || r.Slink.State.Doc.Current().Marks != "1x2:---x---" {
		t.Error("a stamp or the marks did not come back")
	}
}

func TestAStoredListWithAGapIsDamaged(t *testing.T) {
	r := desktest.New(t)
	if err := r.Finish(); err != nil {
		t.Fatal(err)
	}
	sound, err := os.ReadFile("testdata/version-2/autosave-1.json")
	if err != nil {
		t.Fatal(err)
	}
	r.Put("storage/autosave-1.json", strings.Replace(string(sound), `"1":{"file"`, `"5":{"file"`, 1))
	desktest.NewIn(t, r.Folder).Sees("autosave-1.json is damaged")
}

func TestAPositionThatCannotBeListedLeavesTheListAlone(t *testing.T) {
	r := desktest.New(t)
	r.Open(r.Put("a.in", desktest.NoPieces), r.Put("b.in", desktest.OnePiece), r.Put("c.in", "# a comment\n"+desktest.OtherPiece))
	r.Sees("c.in: it is not one position in the judge's format")
	r.Tap("OK")
	r.Lists("a.in", "b.in")
}

func TestAnInputThatIsCutShortIsNamed(t *testing.T) {
	r := desktest.New(t)
	r.Put("a.in", desktest.NoPieces)
	r.Put("b.in", "2\n")
	r.Put("c.in", "a1 c\n")
	r.Open(r.Folder)
	r.Sees("b.in: line 2: the text ends here")
	r.Sees(`c.in: line 1: found "a1 c", expected the number of pieces`)
}

func TestTwoFilesForOneTab(t *testing.T) {
	r := desktest.New(t)
	r.Open(r.Put("grids.in", desktest.TwoGrids), r.Put("nuts.in", desktest.Nuts))
	r.Sees("Opened nuts.in")
	r.Open(r.Put("first.in", desktest.TwoGrids), r.Put("second.in", desktest.TwoGrids), r.Path("nuts.in"))
	r.Sees("only the last is open")
}
