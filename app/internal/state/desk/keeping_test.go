package desk_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
)

func TestVersionOneStillOpens(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "storage"), os.DirFS("testdata/version-1")); err != nil {
		t.Fatal(err)
	}
	check := func(r *rig) {
		r.sees("Solved!")
		if hex := r.hexagons; hex.Doc.Selected() != 1 || hex.Doc.Case(0).Marks != "D0C3.........." || !hex.Doc.IsModified(0) || hex.Layout() != "uva" {
			t.Errorf("the Hexagons tab came back as %+v", hex.Snapshot()())
		}
		if r.slink.Source().Foreign != "puzzlink" || r.mill.FileLabel().String() != "mlin.in.3" || r.mill.Source().Stamp.Size != 7 {
			t.Error("the files' names and stamps did not come back")
		}
		if s := r.Preferences.Get(); s.Theme != "dark" || !s.Unaided || len(s.Recent) != 2 || s.Folder != "/puzzles" || s.Width != 1000 {
			t.Errorf("the settings came back as %+v", s)
		}
	}
	r := newRigIn(t, folder)
	check(r)
	r.choose("View", "Mill")
	r.choose("View", "Slink") // so that the work is stored afresh
	check(r.restart())
}

func TestADamagedAutosaveIsToldOf(t *testing.T) {
	r := newRig(t)
	if err := r.Finish(); err != nil {
		t.Fatal(err)
	}
	r.put("storage/autosave-1.json", `{"version":1,"tabs":{"mill":{"input":"2\n"}}}`)
	newRigIn(t, r.folder).sees("autosave-1.json is damaged. It has been set aside as")
}

// breakStorage puts a file where the autosave's folder was.
func (r *rig) breakStorage() {
	if runtime.GOOS == "windows" {
		r.Skip("Windows does not let the storage be removed while its lock is held")
	}
	r.remove("storage")
	r.put("storage", "")
}

func TestQuitAsksIfAutosaveFails(t *testing.T) {
	r := newRig(t)
	r.breakStorage()
	r.tap("Add case")
	r.sees("Autosave is failing")
	r.choose("File", "Quit")
	r.sees("Save the changes to Untitled?")
}

func TestAFailingAutosaveStaysInSightAndTriesAgain(t *testing.T) {
	for _, when := range []string{"from the start", "later"} {
		t.Run(when, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			r.breakStorage()
			if when == "from the start" {
				r = newRigIn(t, r.folder)
				r.tap("OK")
			}
			r.pasteText(twoGrids)
			r.sees("Autosave is failing")
			r.tap("Copy answer") // other news does not push it out
			r.sees("Autosave is failing")

			r.remove("storage")
			r.until("the alarm ends", func() bool { return !r.says("Autosave is failing") })
			if !strings.Contains(r.get("storage/autosave-1.json"), "3 3") {
				t.Error("the work was not stored")
			}
		})
	}
}

func TestTwoWindowsKeepEachOthersSettings(t *testing.T) {
	first := newRig(t)
	second := newRigIn(t, first.folder)
	first.choose("View", "Theme", "Dark")
	first.choose("Play", "Hide the timer")
	first.openText("a.in", nuts)
	second.choose("Play", "Hide the answer")
	second.choose("Play", "Hide the timer")
	second.openText("b.in", nuts)
	first.choose("File", "Quit")

	r := second.restart()
	for _, item := range [][]string{{"View", "Theme", "Dark"}, {"Play", "Hide the answer"}, {"Play", "Hide the timer"}} {
		if !r.item(item...).Checked {
			t.Errorf("%q was lost", item)
		}
	}
	if recent := r.item("File", "Open recent").Items; len(recent) != 2 {
		t.Errorf("%d recent files, want one of each window", len(recent))
	}
}

func TestANameThatIsNotUTF8ComesBack(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux takes any bytes for a name")
	}
	const name = "\xe8etiri 100%.in"
	r := newRig(t)
	r.openText(name, nuts)
	r.choose("Puzzle", "Duplicate case")
	r = r.restart()
	r.tap("Save")
	r.holds(name, nuts+nuts)
	r.item("File", "Open recent").Items[0].Perform()
	r.sees("with 2 cases")
}

func TestPaintComesBack(t *testing.T) {
	r := newRig(t)
	r.choose("View", "Slink")
	r.tap("Paint")
	r.choose("Puzzle", "Thin out", "Half turn")
	r = r.restart()
	if !r.has("Thin out") || !r.item("Puzzle", "Thin out", "Half turn").Checked {
		t.Error("the tab came back in another mode, or without its symmetry")
	}
}

func TestAPDFsMissingLettersAreNamed(t *testing.T) {
	r := newRig(t)
	r.choose("File", "Export", "Whole file as PDF, with solutions…")
	*r.top().field("Title").Text = "Šest Ω Ж 数独"
	*r.top().field("Author").Text = "Əli 🙂"
	r.chosen <- "nuts.pdf"
	r.tap("Export")
	r.sees("lacks 数 独 🙂;")
	r.holds("nuts.pdf", "")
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
	r.sees("nuts.in is the input of the Hexagons tab.")
	r.tap("Cancel")

	const link = "https://puzz.link/p?slither/1/1/4\n"
	r.openText("link.txt", link)
	r.chosen <- "link.in"
	r.tap("Save")
	if r.get("nuts.in") != nuts+nuts || r.get("link.txt") != link || r.get("link.in") != "1 1\n4\n0 0\n" {
		t.Error("a file was overwritten, or not written")
	}
	r.choose("File", "Open recent", ui.Shorten(r.path("nuts.in")))
	r.sees("Opened nuts.in, with 2 cases.")
}

func TestExportsAndCopies(t *testing.T) {
	r := newRig(t)
	r.pasteText("3:a32e1")
	for item, starts := range map[string]string{
		"Solution as SVG…": "<svg", "Puzzle as PNG…": "\x89PNG",
		"Puzzle as pzprv3…": "pzprv3\nslither\n3\n", "Whole file as Loopy…": "3x3t0:",
	} {
		r.chosen <- "exported.file"
		r.choose("File", "Export", item)
		if !strings.HasPrefix(r.get("exported.file"), starts) {
			t.Errorf("%s wrote %.20q", item, r.get("exported.file"))
		}
	}
	r.choose("Edit", "Copy puzzle as", "puzz.link")
	if r.clipboard != "https://puzz.link/p?slither/3/3/g3ci1\n" {
		t.Errorf("copied %q", r.clipboard)
	}
}

func TestAPDFTakesATitleAndAnAuthor(t *testing.T) {
	r := newRig(t)
	r.pasteText("3:a32e1")
	r.choose("File", "Export", "Whole file as PDF, with solutions…")
	*r.top().field("Title").Text = "Loops"
	*r.top().field("Author").Text = "Ana"
	r.chosen <- "exported.file"
	r.tap("Export")
	file := strings.ReplaceAll(r.get("exported.file"), "\x00", "") // its texts are in UTF-16
	for _, want := range []string{"%PDF", "/Title (\xfe\xffLoops)", "/Author (\xfe\xffAna)"} {
		if !strings.Contains(file, want) {
			t.Errorf("the file lacks %q", want)
		}
	}
}

// slowToWrite holds up each save of the Slink tab, until its gate is closed.
type slowToWrite struct {
	slink.Kind
	gate chan struct{}
}

func (k slowToWrite) AppendInput(text []byte, grid slink.Grid) []byte {
	<-k.gate
	return k.Kind.AppendInput(text, grid)
}

func TestClosingWaitsForASave(t *testing.T) {
	disk := slowToWrite{gate: make(chan struct{})}
	r := newRigWith(t, t.TempDir(), disk)
	r.openText("slow.in", "1 1\n4\n")
	r.press("Save")
	r.until("it is writing", func() bool { return r.IsBlocked() && !r.has("Cancel") })
	r.Quit()
	if r.closed {
		t.Fatal("the window closed during the save")
	}
	close(disk.gate)
	r.until("the window closes", func() bool { return r.closed })
	r.holds("slow.in", "1 1\n4\n0 0\n")
}

func TestTrialsAndADesignComeBack(t *testing.T) {
	r := newRig(t)
	worked := r.slink.Doc.Current()
	worked.Trials = solvers.TrialsOf("", "1x1:-...")
	worked.Design = solvers.Design{Solution: "1x1:----", Locked: "locks"}
	r.slink.Doc.Edit(worked)
	if got := r.restart().slink.Doc.Current(); got != worked {
		t.Errorf("the case came back as %+v", got)
	}
}
