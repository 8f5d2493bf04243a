package desk_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebench/app/internal/cli"
	"puzzlebench/app/internal/state/desktest"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink"
	"puzzlebench/widgets/mill/millpaint"
	"puzzlebench/widgets/slink/slinkpaint"
)

// A modelFile is one that is open. Its cases are in the judge's format.
type modelFile struct {
	name  string // empty until it is saved
	cases []string
	disk  *seenOnDisk // shared with the undo history
}

// seenOnDisk is a file as it was when the tab last opened or saved it.
type seenOnDisk struct {
	cases  []string // nil if they are not those of the tab
	writes int      // by other programs, until then
	inPart bool     // it has text that was not read
}

type modelTab struct {
	files    []modelFile
	selected int // the file in Mill, and the case in Slink
}

func (t modelTab) clone() modelTab {
	t.files = slices.Clone(t.files)
	return t
}

func (f modelFile) isModified() bool { return !slices.Equal(f.cases, f.disk.cases) }

// A modelText is something that a file may hold.
type modelText struct {
	text      string
	cases     []string // as a judge reads them
	afterMark []string // more cases after the end mark
	inPart    bool
}

// A modelKind is a puzzle, with the texts that the walk uses.
type modelKind struct {
	name, tab, blank, endMark string
	isSingle                  bool
	pastes                    []string
	texts                     []modelText
}

var (
	squareGrid, wideGrid, tallGrid = "2 2\n2 2\n2 2\n", "1 2\n3 3\n", "3 1\n3\n2\n3\n"

	slinkModel = modelKind{
		name: "slink", tab: "Slink", blank: "6 6\n" + strings.Repeat(". . . . . .\n", 6), endMark: "0 0\n",
		pastes: []string{squareGrid, wideGrid, tallGrid},
		texts: []modelText{
			{text: squareGrid + "0 0\n", cases: []string{squareGrid}},
			{text: wideGrid + tallGrid, cases: []string{wideGrid, tallGrid}},
			{text: "Sample Input\n" + tallGrid, cases: []string{tallGrid}, inPart: true},
			{text: wideGrid + "0 0\n" + squareGrid + "0 0\n", cases: []string{wideGrid}, afterMark: []string{squareGrid}, inPart: true},
		},
	}
	millModel = modelKind{
		name: "mill", tab: "Mill", blank: desktest.NoPieces, isSingle: true,
		pastes: []string{desktest.NoPieces, desktest.OnePiece, desktest.OtherPiece},
		texts: []modelText{
			{text: desktest.NoPieces, cases: []string{desktest.NoPieces}},
			{text: "1\r\nA1 C\r\n", cases: []string{desktest.OnePiece}},
			{text: desktest.OtherPiece, cases: []string{desktest.OtherPiece}},
			{text: "Sample Input\n" + desktest.OnePiece, cases: []string{desktest.OnePiece}, inPart: true},
		},
	}
)

var modelNames = []string{"a.in", "b.in", "c.in"}

type walkModel struct {
	played []string // the puzzles with a kept game
	*desktest.Rig
	kind    modelKind
	random  *rand.Rand
	tab     modelTab
	history []modelTab
	disk    map[string]modelText
	writes  map[string]int // by other programs
}

func outputOf(name string) string { return strings.TrimSuffix(name, ".in") + ".out" }

func (m *walkModel) inputText(cases []string) string { return strings.Join(cases, "") + m.kind.endMark }

// answerTo returns what the solve command prints.
func (m *walkModel) answerTo(cases []string) string {
	var out bytes.Buffer
	program := cli.Program{Puzzles: []cli.Puzzle{cli.For(slink.Kind{}, slinkpaint.Painter{}), cli.For(mill.Kind{}, millpaint.Painter{})}}
	if status := program.Run([]string{"solve", m.kind.name}, strings.NewReader(m.inputText(cases)), &out, io.Discard); status != 0 {
		m.Fatalf("solve ended with %d on %q", status, cases)
	}
	return out.String()
}

func (m *walkModel) current() *modelFile {
	if m.kind.isSingle {
		return &m.tab.files[m.tab.selected]
	}
	return &m.tab.files[0]
}

func (m *walkModel) isOnDisk(name string) bool {
	_, exists := m.disk[name]
	return exists
}

func (m *walkModel) needsSaving(file modelFile) bool {
	return file.isModified() || file.name != "" && !m.isOnDisk(file.name)
}

// compare holds the disk, the tab, the autosave, the Answer pane and the copied answer against the model.
func (m *walkModel) compare() {
	m.Helper()
	if m.IsBlocked() {
		m.Fatalf("it asks something that the model did not expect:\n%s", m.Text())
	}
	for _, name := range modelNames {
		m.Holds(name, m.disk[name].text)
		m.Holds(outputOf(name), m.disk[outputOf(name)].text)
	}

	file := m.current()
	label := cmp.Or(file.name, "Untitled")
	if file.isModified() {
		label += " (not saved)"
	}
	if got := m.FileLabel().String(); got != label {
		m.Errorf("the file is shown as %q, want %q", got, label)
	}

	m.compareAutosave()

	m.Tap("Copy answer")
	if want := m.answerTo(file.cases); m.Copied != want {
		m.Errorf("copied\n%s\nwant\n%s", m.Copied, want)
	}
	shown := m.answerTo(file.cases)
	if !m.kind.isSingle {
		shown = m.answerTo(file.cases[:m.tab.selected+1])
		if m.tab.selected > 0 {
			shown = strings.TrimPrefix(shown, m.answerTo(file.cases[:m.tab.selected]))
		}
	}
	m.Sees(shown)
}

func (m *walkModel) compareAutosave() {
	m.Helper()
	m.Choose("File", "Quit") // which stores the work at once; this window only notes that it should close
	var stored struct {
		Tabs map[string]struct {
			Files []struct {
				Input    string
				Modified bool
			}
			Selected int
		}
	}
	if err := json.Unmarshal([]byte(m.Get("storage/autosave-1.json")), &stored); err != nil {
		m.Fatal(err)
	}
	tab := stored.Tabs[m.kind.name]
	if len(tab.Files) != len(m.tab.files) || tab.Selected != m.tab.selected {
		m.Fatalf("the autosave has %+v, want %+v", tab, m.tab)
	}
	for i, file := range m.tab.files {
		if tab.Files[i].Input != m.inputText(file.cases) || tab.Files[i].Modified != file.isModified() {
			m.Errorf("the autosave has %+v, want %+v", tab.Files[i], file)
		}
	}
}
