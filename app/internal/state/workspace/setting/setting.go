// Package setting holds what a tab knows while its user sets a puzzle.
package setting

import (
	"context"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Setting is the symmetry to keep, and a survey of the selected case.
type Setting[P comparable] struct {
	doc      *document.Document[P]
	surveyor solvers.Setter[P] // may be nil
	changed  func()
	symmetry solvers.Symmetry
	survey   *job.Latest[document.Version[P], solvers.Survey]
}

// New returns a setting with no symmetry.
func New[P comparable](doc *document.Document[P], kind solvers.Kind[P], post job.Post, changed func()) *Setting[P] {
	surveyor, _ := kind.(solvers.Setter[P])
	return &Setting[P]{
		doc: doc, surveyor: surveyor, changed: changed,
		survey: job.NewLatest[document.Version[P], solvers.Survey](post, changed),
	}
}

func (s *Setting[P]) hasSolution() bool { return s.doc.Result(s.doc.Selected()).Found() > 0 }

// Follow surveys the selected case once it is solved, as long as that is wanted.
func (s *Setting[P]) Follow(wanted bool) {
	version := s.doc.Version()
	switch {
	case !wanted || s.surveyor == nil || !s.hasSolution():
		s.survey.Abandon()
	case !s.survey.IsFor(version):
		s.survey.Start(version, func(ctx context.Context) (solvers.Survey, error) {
			return s.surveyor.Survey(ctx, version.Puzzle)
		})
	}
}

// Surveyed adds what is forced and what is open to the figure of a solution.
func (s *Setting[P]) Surveyed(figure solvers.Figure) solvers.Figure {
	if !s.hasSolution() {
		return solvers.Figure{Faults: figure.Faults} // its marks would be taken for a solution
	}
	if survey := s.survey.For(s.doc.Version()); survey.Done {
		figure.Forced = survey.Value.Forced
		figure.Open = survey.Value.Open
	}
	return figure
}

// Summary says what the survey found. It is empty until then.
func (s *Setting[P]) Summary() words.Message {
	survey := s.survey.For(s.doc.Version())
	if survey.Err != nil {
		return words.Of(survey.Err)
	}
	return survey.Value.Summary
}

// Symmetry returns the one that changes to the clues are to keep.
func (s *Setting[P]) Symmetry() solvers.Symmetry { return s.symmetry }

// SymmetryActions choose the symmetry.
func (s *Setting[P]) SymmetryActions() []ui.Action {
	var actions []ui.Action
	for _, symmetry := range solvers.Symmetries() {
		choose := func() {
			s.symmetry = symmetry
			s.changed()
		}
		actions = append(actions, ui.Action{Label: symmetry.Title(), Checked: symmetry == s.symmetry, Run: choose})
	}
	return actions
}

// RestoreSymmetry chooses the symmetry with a name, if there is one.
func (s *Setting[P]) RestoreSymmetry(name string) {
	for _, symmetry := range solvers.Symmetries() {
		if symmetry.String() == name {
			s.symmetry = symmetry
		}
	}
}

// IsSurveying reports whether the survey is under way.
func (s *Setting[P]) IsSurveying() bool { return s.survey.IsRunning() }
