package workspace

import (
	"errors"
	"math"
	"slices"
	"strings"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/solvers"
)

// Snapshot returns a function, for any goroutine, that gives the tab as it is now.
func (w *Workspace[P]) Snapshot() func() store.Tab {
	files := w.Doc.Files()
	stored := store.Tab{Selected: w.Doc.Selected(), Mode: w.mode.name(), Layout: w.layout, Cases: map[int]store.Case{}}
	if symmetry := w.Setting.Symmetry(); symmetry != solvers.NoSymmetry {
		stored.Symmetry = symmetry.String()
	}
	for i := range w.Doc.Len() {
		record := recordOf(w.Doc.Case(i))
		record.Seconds = w.game.timer.Seconds(w.Doc.ID(i))
		if !record.IsZero() {
			stored.Cases[i] = record
		}
	}
	return func() store.Tab {
		for _, file := range files {
			stored.Files = append(stored.Files, store.File{
				Path: file.Path, Stamp: file.Stamp, Foreign: file.Foreign, Guesses: file.Guesses,
				Input: string(solvers.InputFile(w.Kind, file.Cases)), Modified: file.Modified,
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
func (w *Workspace[P]) PrepareRestore(stored store.Tab) (restore func(), err error) {
	files, err := w.readFiles(stored)
	if err != nil {
		return nil, err
	}
	return func() {
		if slices.Contains(w.Traits().Layouts, stored.Layout) {
			w.layout = stored.Layout
		}
		for _, mode := range w.modes {
			if mode.name() == stored.Mode {
				w.SetMode(mode)
			}
		}
		w.Setting.RestoreSymmetry(stored.Symmetry)
		w.Load(files...)
		w.restoreTimes(stored)
		w.Doc.Select(stored.Selected)
	}, nil
}

func (w *Workspace[P]) restoreTimes(stored store.Tab) {
	for i := range w.Doc.Len() {
		if seconds := stored.Cases[i].Seconds; seconds > 0 {
			w.game.timer.Set(w.Doc.ID(i), seconds)
		}
	}
}

func (w *Workspace[P]) readFiles(stored store.Tab) (files []document.File[P], err error) {
	if len(stored.Files) == 0 {
		return nil, errors.New("the tab has no file")
	}
	index := 0 // of a case among those of all files
	for _, file := range stored.Files {
		cases, err := w.readStored(file.Input)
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

func (w *Workspace[P]) readStored(input string) ([]solvers.Case[P], error) {
	const noLimit = math.MaxInt64 - 1 // pasting can take a tab past the limit of a file
	lines := solvers.NewLinesUpTo(strings.NewReader(input), noLimit)
	lines.Drafts = true
	return solvers.ReadAll(w.Kind, lines)
}
