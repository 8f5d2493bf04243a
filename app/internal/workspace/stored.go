package workspace

import (
	"math"
	"slices"
	"strings"

	"puzzlebench/app/internal/document"
	"puzzlebench/app/internal/session"
	"puzzlebench/solvers"
)

// Snapshot returns a function, for any goroutine, that gives the tab as it is now.
func (w *Workspace[P]) Snapshot() func() session.Tab {
	cases := w.Doc.Cases()
	list := w.Doc.List()
	seconds := make([]int, len(cases))
	for i := range seconds {
		seconds[i] = w.game.timer.Seconds(w.Doc.ID(i))
	}
	stored := session.Tab{Selected: w.Doc.Selected(), Playing: w.IsPlaying(), Layout: w.layout}
	if list == nil {
		stored.Source = w.Source()
		stored.Modified = w.Doc.IsModified()
	}
	return func() session.Tab {
		if list == nil {
			stored.Input = string(solvers.InputFile(w.Kind, cases))
		}
		stored.Cases = map[int]session.Case{}
		for i, c := range cases {
			record := recordOf(c)
			record.Seconds = seconds[i]
			if list != nil {
				input := solvers.InputFile(w.Kind, cases[i:i+1])
				record.File = session.File{Source: list[i].Source, Input: string(input), Modified: list[i].Modified}
			}
			if !record.IsZero() {
				stored.Cases[i] = record
			}
		}
		return stored
	}
}

func recordOf[P comparable](c solvers.Case[P]) session.Case {
	return session.Case{Marks: c.Marks, Trials: c.Trials.Starts(), Solution: c.Design.Solution, Locked: c.Design.Locked}
}

func caseOf[P comparable](puzzle P, record session.Case) solvers.Case[P] {
	return solvers.Case[P]{
		Puzzle: puzzle, Marks: record.Marks, Trials: solvers.TrialsOf(record.Trials...),
		Design: solvers.Design{Solution: record.Solution, Locked: record.Locked},
	}
}

// PrepareRestore reads a stored tab, and returns what puts it in place.
func (w *Workspace[P]) PrepareRestore(stored session.Tab) (restore func(), err error) {
	prepare := w.prepareFile
	if w.Traits().Single && stored.Cases[0].File.Path != "" {
		prepare = w.prepareList
	}
	load, err := prepare(stored)
	if err != nil {
		return nil, err
	}
	return func() {
		if slices.Contains(w.Traits().Layouts, stored.Layout) {
			w.layout = stored.Layout
		}
		if stored.Playing {
			w.SetMode(Play)
		}
		load()
		w.restoreTimes(stored)
		w.Doc.Select(stored.Selected)
	}, nil
}

func (w *Workspace[P]) restoreTimes(stored session.Tab) {
	for i := range w.Doc.Len() {
		if seconds := stored.Cases[i].Seconds; seconds > 0 {
			w.game.timer.Set(w.Doc.ID(i), seconds)
		}
	}
}

func (w *Workspace[P]) prepareFile(stored session.Tab) (load func(), err error) {
	cases, err := w.readStored(stored.Input)
	if err != nil {
		return nil, err
	}
	for i := range cases {
		cases[i] = caseOf(cases[i].Puzzle, stored.Cases[i])
	}
	return func() { w.Load(cases, stored.Source, stored.Modified) }, nil
}

func (w *Workspace[P]) prepareList(stored session.Tab) (load func(), err error) {
	list := make([]document.Listed[P], len(stored.Cases))
	for i := range list {
		record := stored.Cases[i]
		cases, err := w.readStored(record.File.Input)
		if err != nil {
			return nil, err
		}
		list[i] = document.Listed[P]{Case: caseOf(cases[0].Puzzle, record), Source: record.File.Source, Modified: record.File.Modified}
	}
	return func() { w.LoadList(list) }, nil
}

func (w *Workspace[P]) readStored(input string) ([]solvers.Case[P], error) {
	const noLimit = math.MaxInt64 - 1 // pasting can take a tab past the limit of a file
	lines := solvers.NewLinesUpTo(strings.NewReader(input), noLimit)
	lines.Drafts = true
	return solvers.ReadAll(w.Kind, lines)
}
