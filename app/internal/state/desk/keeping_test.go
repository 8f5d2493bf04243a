package desk_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
)

func TestVersionOneStillOpens(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "storage"), os.DirFS("testdata/version-1")); err != nil {
		t.Fatal(err)
	}
	check := func(r *desktest.Rig) {
		r.Sees("Solved!")
		if hex := r.Hexagons; hex.State.Doc.Selected() != 1 || hex.State.Doc.Case(0).Marks != "D0C3.........." || !hex.State.Doc.IsModified(0) || hex.Answer.Layout() != "uva" {
			t.Errorf("the Hexagons tab came back as %+v", hex.Snapshot()())
		}
		if r.Slink.State.Source().Foreign != "puzzlink" || r.Mill.State.FileLabel(0).String() != "mlin.in.3" || r.Mill.State.Source().Stamp.Size != 7 {
			t.Error("the files' names and stamps did not come back")
		}
		if s := r.Preferences.Get(); s.Theme != "dark" || !s.Unaided || len(s.Recent) != 2 || s.Folder != "/puzzles" || s.Width != 1000 {
			t.Errorf("the settings came back as %+v", s)
		}
	}
	r := desktest.NewIn(t, folder)
	check(r)
	r.Choose("View", "Mill")
	r.Choose("View", "Slink") // so that the work is stored afresh
	check(r.Restart())
}

func TestADamagedAutosaveIsToldOf(t *testing.T) {
	r := desktest.New(t)
	if err := r.Finish(); err != nil {
		t.Fatal(err)
	}
	r.Put("storage/autosave-1.json", `{"version":1,"tabs":{"mill":{"input":"2\n"}}}`)
	desktest.NewIn(t, r.Folder).Sees("autosave-1.json is damaged. It has been set aside as")
}

// breakStorage puts a file where the autosave's folder was.
func breakStorage(r *desktest.Rig) {
	if runtime.GOOS == "windows" {
		r.Skip("Windows does not let the storage be removed while its lock is held")
	}
	r.Remove("storage")
	r.Put("storage", "")
}

func TestQuitAsksIfAutosaveFails(t *testing.T) {
	r := desktest.New(t)
	breakStorage(r)
	r.Tap("Add case")
	r.Sees("Autosave is failing")
	r.Choose("File", "Quit")
	r.Sees("Save the changes to Untitled?")
}

func TestAFailingAutosaveStaysInSightAndTriesAgain(t *testing.T) {
	for _, when := range []string{"from the start", "later"} {
		t.Run(when, func(t *testing.T) {
			t.Parallel()
			r := desktest.New(t)
			breakStorage(r)
			if when == "from the start" {
				r = desktest.NewIn(t, r.Folder)
				r.Tap("OK")
			}
			r.PasteText(desktest.TwoGrids)
			r.Sees("Autosave is failing")
			r.Tap("Copy answer") // other news does not push it out
			r.Sees("Autosave is failing")

			r.Remove("storage")
			r.Until("the alarm ends", func() bool { return !r.Says("Autosave is failing") })
			if !strings.Contains(r.Get("storage/autosave-1.json"), "3 3") {
				t.Error("the work was not stored")
			}
		})
	}
}

func TestTwoWindowsKeepEachOthersSettings(t *testing.T) {
	first := desktest.New(t)
	second := desktest.NewIn(t, first.Folder)
	first.Choose("View", "Theme", "Dark")
	first.Choose("Play", "Timer", "Hide the timer")
	first.OpenText("a.in", desktest.Nuts)
	second.Choose("Play", "Hide the answer")
	second.Choose("Play", "Timer", "Hide the timer")
	second.OpenText("b.in", desktest.Nuts)
	first.Choose("File", "Quit")

	r := second.Restart()
	for _, item := range [][]string{{"View", "Theme", "Dark"}, {"Play", "Hide the answer"}, {"Play", "Timer", "Hide the timer"}} {
		if !r.Item(item...).Checked {
			t.Errorf("%q was lost", item)
		}
	}
	if recent := r.Item("File", "Open recent").Items; len(recent) != 2 {
		t.Errorf("%d recent files, want one of each window", len(recent))
	}
}

func TestANameThatIsNotUTF8ComesBack(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux takes any bytes for a name")
	}
	const name = "\xe8etiri 100%.in"
	r := desktest.New(t)
	r.OpenText(name, desktest.Nuts)
	r.Choose("Puzzle", "Duplicate case")
	r = r.Restart()
	r.Tap("Save")
	r.Holds(name, desktest.Nuts+desktest.Nuts)
	r.Item("File", "Open recent").Items[0].Perform()
	r.Sees("with 2 cases")
}

func TestPaintComesBack(t *testing.T) {
	r := desktest.New(t)
	r.Choose("View", "Slink")
	r.Tap("Paint")
	r.Choose("Puzzle", "Thin out", "Half turn")
	r = r.Restart()
	if !r.Has("Thin out") || !r.Item("Puzzle", "Thin out", "Half turn").Checked {
		t.Error("the tab came back in another mode, or without its symmetry")
	}
}

// slowToWrite holds up the first save of the Slink tab, until its gate is closed.
type slowToWrite struct {
	slink.Kind
	gate  chan struct{}
	begun *atomic.Bool
}

func (k slowToWrite) AppendInput(text []byte, grid slink.Grid) []byte {
	if !k.begun.Swap(true) {
		<-k.gate
	}
	return k.Kind.AppendInput(text, grid)
}

func TestClosingWaitsForASave(t *testing.T) { synctest.Test(t, closeDuringASave) }

func closeDuringASave(t *testing.T) {
	disk := slowToWrite{gate: make(chan struct{}), begun: new(atomic.Bool)}
	r := desktest.NewWith(t, t.TempDir(), disk)
	r.OpenText("slow.in", "1 1\n4\n")
	r.Press("Save")
	r.Until("it is writing", func() bool { return r.IsBlocked() && !r.Has("Cancel") })
	r.Quit()
	if r.Closed {
		t.Fatal("the window closed during the save")
	}
	close(disk.gate)
	r.Until("the window closes", func() bool { return r.Closed })
	r.Holds("slow.in", "1 1\n4\n0 0\n")
	time.Sleep(time.Hour) // of the test's own clock, for the timers that are left
}

func TestTrialsAndADesignComeBack(t *testing.T) {
	r := desktest.New(t)
	worked := r.Slink.State.Doc.Current()
	worked.Trials = solvers.TrialsOf("", "1x1:-...")
	worked.Design = solvers.Design{Solution: "1x1:----", Locked: "locks"}
	r.Slink.State.Doc.Edit(worked)
	if got := r.Restart().Slink.State.Doc.Current(); got != worked {
		t.Errorf("the case came back as %+v", got)
	}
}

func TestASignalWaitsForASave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk := slowToWrite{gate: make(chan struct{}), begun: new(atomic.Bool)}
		r := desktest.NewWith(t, t.TempDir(), disk)
		r.OpenText("slow.in", "1 1\n4\n")
		r.Press("Save")
		time.AfterFunc(time.Minute, func() { close(disk.gate) })
		r.Must(r.Finish())
		r.Holds("slow.in", "1 1\n4\n0 0\n")
		time.Sleep(time.Hour) // of the test's own clock, for the timers that are left
	})
}
