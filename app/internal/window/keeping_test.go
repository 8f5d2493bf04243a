package window

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets"
)

// restart quits, and starts again with the same storage.
func (r *rig) restart() *rig {
	r.choose("File", "Quit")
	if r.isBlocked() {
		r.Fatalf("quitting asked:\n%s", r.text())
	}
	r.finish()
	return newRigIn(r.TB, r.folder)
}

func TestVersionOneStillOpens(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "storage"), os.DirFS("testdata/version-1")); err != nil {
		t.Fatal(err)
	}
	check := func(r *rig) {
		r.sees("Solved!")
		if hex := r.hexagons; hex.doc.Selected() != 1 || hex.doc.Case(0).Marks != "D0C3.........." || !hex.doc.IsModified() || hex.answer.layout != "uva" {
			t.Errorf("the Hexagons tab came back as %+v", hex.snapshot()())
		}
		if r.slink.source().Foreign != "puzzlink" || r.mill.fileLabel() != "mlin.in.3" || r.mill.source().Stamp.Size != 7 {
			t.Error("the files' names and stamps did not come back")
		}
		if s := r.settings; s.Theme != "dark" || !s.Unaided || len(s.Recent) != 2 || s.Folder != "/puzzles" || r.native.Canvas().Size().Width != 1000 {
			t.Errorf("the settings came back as %+v", s)
		}
	}
	r := newRigIn(t, folder)
	check(r)
	r.autosave.workChanged()
	check(r.restart())
}

func TestADamagedAutosaveIsToldOf(t *testing.T) {
	r := newRig(t)
	r.finish()
	r.put("storage/autosave-1.json", `{"version":1,"tabs":{"mill":{"input":"2\n"}}}`)
	newRigIn(t, r.folder).sees("autosave-1.json is damaged. It has been set aside as")
}

func TestQuitAsksIfAutosaveFails(t *testing.T) {
	r := newRig(t)
	if err := os.RemoveAll(r.path("storage")); err != nil {
		t.Fatal(err)
	}
	r.tap("Add case")
	r.sees("Autosave failed")
	r.choose("File", "Quit")
	r.sees("Save the changes to Untitled?")
}

func TestNothingIsOverwrittenUnasked(t *testing.T) {
	r := newRig(t)
	r.openText("nuts.in", nuts)
	r.put("nuts.in", nuts+nuts)
	r.tap("Save")
	r.sees("nuts.in has changed on disk")
	r.tap("Cancel")
	r.chosen <- "nuts.in"
	r.tap("Save answer")
	r.sees("Overwrite an open input file?")
	r.tap("Cancel")

	const link = "https://puzz.link/p?slither/1/1/4\n"
	r.openText("link.txt", link)
	r.chosen <- "link.in"
	if r.tap("Save"); r.get("nuts.in") != nuts+nuts || r.get("link.txt") != link || r.get("link.in") != "1 1\n4\n0 0\n" {
		t.Error("a file was overwritten, or not written")
	}
	r.choose("File", "Open recent", shorten(r.path("nuts.in")))
	r.sees("Opened nuts.in, with 2 cases.")
}

func TestExportsAndCopies(t *testing.T) {
	r := newRig(t)
	r.pasteText("3:a32e1")
	for item, starts := range map[string]string{
		"Solution as SVG…": "<svg", "Puzzle as PNG…": "\x89PNG", "Whole file as PDF, with solutions…": "%PDF",
		"Puzzle as pzprv3…": "pzprv3\nslither\n3\n", "Whole file as Loopy…": "3x3t0:",
	} {
		r.chosen <- "exported"
		if r.choose("File", "Export", item); !strings.HasPrefix(r.get("exported"), starts) {
			t.Errorf("%s wrote %.20q", item, r.get("exported"))
		}
	}
	if r.choose("Edit", "Copy puzzle as", "puzz.link"); r.clipboard() != "https://puzz.link/p?slither/3/3/g3ci1\n" {
		t.Errorf("copied %q", r.clipboard())
	}
}

// showsItsOwnAnswer solves afresh the puzzle that a tab shows.
func showsItsOwnAnswer[P comparable](r *rig, t *tab[P]) {
	r.Helper()
	if !r.isCurrent(t) || t.isPlaying() || t.pane() != pane(t.answer) {
		return
	}
	var want []byte
	var figure solvers.Figure
	if solution, err := t.kind.Solve(r.Context(), t.doc.Current().Puzzle); err == nil {
		want, figure = solution.AppendAnswer(nil, t.doc.Selected()+1, t.answer.layout), solution.Figure(0)
	}
	if shown := t.answer.text.Text(); shown != "" && (shown != string(want) || t.verdict.index == 0 && t.figure().Marks != figure.Marks) {
		r.Fatalf("the answer shown is\n%s\nbut that of the puzzle shown is\n%s", shown, want)
	}
	r.until("the answer comes", func() bool { return t.answer.text.Text() == string(want) })
}

// wander uses the keyboard as a person can, without waiting for background work.
func (r *rig) wander(random *rand.Rand) {
	for range 1 + random.IntN(12) {
		switch random.IntN(9) {
		case 0, 1, 2:
			r.native.Canvas().FocusNext()
		case 3, 4:
			r.native.Canvas().FocusPrevious()
		case 5:
			r.shortcut(control([]fyne.KeyName{fyne.KeyPageUp, fyne.KeyPageDown, fyne.KeyP, fyne.KeyI}[random.IntN(4)]))
		case 6:
			r.shortcut(controlShift(digitKey(1 + random.IntN(4))))
		default:
			r.press([]fyne.KeyName{fyne.KeySpace, fyne.KeySpace, fyne.KeyDown, fyne.KeyRight}[random.IntN(4)])
		}
		if len(r.posted) > 0 && random.IntN(2) == 0 {
			(<-r.posted)()
		}
		r.focusIsVisible()
	}
	for r.settle(); r.isBlocked(); r.settle() {
		r.escape()
	}
}

func TestClosingWaitsForASave(t *testing.T) {
	r, closed := newRig(t), false
	r.native.SetOnClosed(func() { closed = true })
	disk := make(chan []byte)
	r.write(r.path("slow.in"), func() []byte { return <-disk }, words.Message{}, func() {})
	r.quit()
	if closed {
		t.Fatal("the window closed during the save")
	}
	disk <- []byte(nuts)
	r.until("the window closes", func() bool { return closed })
	if r.get("slow.in") != nuts {
		t.Error("the file was not saved")
	}
}

func TestRandomWalk(t *testing.T) {
	r, random := newRig(t), rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for step := range 900 {
		board := []fyne.Focusable{r.hexagons.board, r.slink.board, r.mill.board}[r.tabs.SelectedIndex()]
		switch random.IntN(20) {
		case 10, 11, 12, 13, 14, 15:
			r.wander(random)
		case 0:
			r.choose("View", pick("Hexagons", "Slink", "Mill"))
		case 1:
			r.choose("View", pick("Answer", "Answer", "Input", "Check"))
		case 2:
			r.pasteText(pick(nuts, twoGrids, "1\nd2 c\n", "3:a32e1", "90 90\n"+strings.Repeat(strings.Repeat(".", 90)+"\n", 90)))
		case 3, 4:
			r.choose("Edit", pick("Undo", "Undo", "Redo"))
		case 5:
			if !r.current().traits().Single {
				r.choose("Puzzle", pick("Delete case", "Duplicate case", "Move case up"))
				r.choose("View", pick("Previous case", "Next case"))
			}
		default:
			board.TypedKey(&fyne.KeyEvent{Name: fyne.KeyName(pick("Right", "Down", "Space"))})
			board.TypedRune(rune(pick("0", "1", "2", "3")[0]))
		}
		r.focusIsVisible()
		if step%3 == 0 { // in between, results arrive late
			showsItsOwnAnswer(r, r.hexagons)
			showsItsOwnAnswer(r, r.slink)
			showsItsOwnAnswer(r, r.mill)
		}
	}
	r.choose("View", "Slink")
	r.slink.SetMode(widgets.Play)
	if again := r.restart(); !slices.Equal(again.slink.doc.Cases(), r.slink.doc.Cases()) || !again.slink.isPlaying() ||
		!slices.Equal(again.hexagons.doc.Cases(), r.hexagons.doc.Cases()) || again.mill.doc.Current() != r.mill.doc.Current() {
		t.Error("the work did not come back after a restart")
	}
}
