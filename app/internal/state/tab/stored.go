package tab

import (
	"errors"
	"math"
	"strings"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/solvers"
	"puzzlebench/widgets/scene"
)

// modeNames are those in the autosave. Enter has none.
var modeNames = map[scene.Mode]string{scene.Play: "play", scene.Paint: "paint"}

// Snapshot returns a function, for any goroutine, that gives the tab as it is now.
func (t *Tab[P]) Snapshot() func() store.Tab {
	doc := t.State.Doc
	own, guest := t.snapshotOf(doc, t.State.Mode()), (func() store.Tab)(nil)
	if doc.HasGuest() {
		own, guest = t.snapshotOf(doc.Own(), t.Game.OwnMode), own
	}
	layout, symmetry := t.Answer.Layout(), t.Clues.Symmetry()
	return func() store.Tab {
		stored := own()
		stored.Layout = layout
		if symmetry != solvers.NoSymmetry {
			stored.Symmetry = symmetry.String()
		}
		if guest != nil {
			stored.Guest = new(guest())
		}
		return stored
	}
}

func (t *Tab[P]) snapshotOf(doc *document.Document[P], mode scene.Mode) func() store.Tab {
	files := doc.Files()
	stored := store.Tab{Selected: doc.Selected(), Mode: modeNames[mode], Cases: map[int]store.Case{}}
	for i := range doc.Len() {
		record := t.Game.Record(doc.ID(i), doc.Case(i), recordOf(doc.Case(i)))
		record.Covered = doc.IsCovered(i)
		if !record.IsZero() {
			stored.Cases[i] = record
		}
	}
	return func() store.Tab {
		for _, file := range files {
			stored.Files = append(stored.Files, store.File{
				Path: file.Path, Stamp: file.Stamp, Foreign: file.Foreign, Guesses: file.Guesses,
				Input: string(solvers.InputFile(t.State.Kind, file.Cases)), Modified: file.Modified,
			})
		}
		return stored
	}
}

func recordOf[P comparable](c solvers.Case[P]) store.Case {
	return store.Case{Marks: c.Marks, Trials: c.Trials.Starts(), Solution: c.Design.Solution, Locked: c.Design.Locked}
}

func caseOf[P comparable](puzzle P, record store.Case) solvers.Case[P] {
	return solvers.Case[P]{
		Puzzle: puzzle, Marks: record.Marks, Trials: solvers.TrialsOf(record.Trials...),
		Design: solvers.Design{Solution: record.Solution, Locked: record.Locked},
	}
}

// PrepareRestore reads a stored tab, and returns what puts it in place.
func (t *Tab[P]) PrepareRestore(stored store.Tab) (restore func(), err error) {
	files, err := t.readFiles(stored)
	if err != nil {
		return nil, err
	}
	var guest []document.File[P]
	if stored.Guest != nil {
		if guest, err = t.readFiles(*stored.Guest); err != nil {
			return nil, err
		}
	}
	return func() {
		t.Answer.RestoreLayout(stored.Layout)
		t.Clues.RestoreSymmetry(stored.Symmetry)
		t.restoreFiles(stored, files, t.State.Doc.Load)
		if guest != nil {
			t.Game.OwnMode = t.State.Mode()
			t.restoreFiles(*stored.Guest, guest[:1], func(files ...document.File[P]) { t.State.Doc.Visit(files[0]) })
		}
	}, nil
}

func (t *Tab[P]) restoreFiles(stored store.Tab, files []document.File[P], load func(...document.File[P])) {
	for _, mode := range t.State.Modes() {
		if modeNames[mode] == stored.Mode {
			t.State.SetMode(mode)
		}
	}
	index := 0 // of a case among those of all files
	for _, file := range files {
		for i, c := range file.Cases {
			file.Cases[i] = t.Game.Reconcile(c, stored.Cases[index])
			index++
		}
	}
	load(files...)
	doc := t.State.Doc
	for i := range doc.Len() {
		t.Game.RestoreTime(i, stored.Cases[i])
		if stored.Cases[i].Covered {
			doc.SetCovered(doc.ID(i), true)
		}
	}
	doc.Select(stored.Selected)
}

func (t *Tab[P]) readFiles(stored store.Tab) (files []document.File[P], err error) {
	if len(stored.Files) == 0 {
		return nil, errors.New("the tab has no file")
	}
	index := 0 // of a case among those of all files
	for _, file := range stored.Files {
		cases, err := t.readStored(file.Input)
		if err != nil {
			return nil, err
		}
		for i := range cases {
			cases[i] = caseOf(cases[i].Puzzle, stored.Cases[index])
			index++
		}
		source := document.Source{Path: file.Path, Stamp: file.Stamp, Foreign: file.Foreign, Guesses: file.Guesses}
		files = append(files, document.File[P]{Source: source, Cases: cases, Modified: file.Modified})
	}
	return files, nil
}

func (t *Tab[P]) readStored(input string) ([]solvers.Case[P], error) {
	const noLimit = math.MaxInt64 - 1 // pasting can take a tab past the limit of a file
	lines := solvers.NewLinesUpTo(strings.NewReader(input), noLimit)
	lines.Drafts = true
	return solvers.ReadAll(t.State.Kind, lines)
}
