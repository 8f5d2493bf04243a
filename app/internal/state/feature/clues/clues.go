// Package clues helps a setter choose a puzzle's clues, and shows what they force.
package clues

import (
	"cmp"
	"context"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// Clues are the symmetry to keep, and a survey of the selected case.
type Clues[P comparable] struct {
	tab    *feature.Tab[P]
	setter solvers.Setter[P] // nil if the kind has no clues to choose
	// shownSolution returns the index of the solution on the board.
	shownSolution func() int

	symmetry solvers.Symmetry
	survey   *job.Latest[document.Version[P], solvers.Survey]
}

// New returns the feature for a tab.
func New[P comparable](tab *feature.Tab[P], shownSolution func() int) *Clues[P] {
	setter, _ := tab.Kind.(solvers.Setter[P])
	return &Clues[P]{
		tab: tab, setter: setter, shownSolution: shownSolution,
		survey: job.NewLatest[document.Version[P], solvers.Survey](tab.User.Post, tab.Changed),
	}
}

func (c *Clues[P]) hasSolution() bool { return c.tab.Result().Found() > 0 }

// isUntouched reports whether the grid has neither a number nor a painted loop.
func (c *Clues[P]) isUntouched() bool {
	solution := c.tab.Result().Solution
	return solution != nil && solution.Outcome().Empty && c.tab.Doc.Current().Design.Solution == ""
}

// Follow surveys the selected case once it is solved, for as long as the user paints.
func (c *Clues[P]) Follow() {
	wanted := c.tab.IsInFront() && c.tab.Mode() == scene.Paint && !c.tab.Doc.Solving.IsStopped()
	version := c.tab.Doc.Version()
	switch {
	case !wanted || c.setter == nil || !c.hasSolution():
		c.survey.Abandon()
	case !c.survey.IsFor(version):
		c.survey.Start(version, func(ctx context.Context) (solvers.Survey, error) {
			return c.setter.Survey(ctx, version.Puzzle)
		})
	}
}

// Surveyed adds what is forced and what is open to the figure of a solution.
func (c *Clues[P]) Surveyed(figure solvers.Figure) solvers.Figure {
	if !c.hasSolution() || c.isUntouched() {
		return solvers.Figure{Faults: figure.Faults} // its marks would be taken for a solution
	}
	if survey := c.survey.For(c.tab.Doc.Version()); survey.Done {
		figure.Forced = survey.Value.Forced
		figure.Open = survey.Value.Open
	}
	return figure
}

// Verdict adds what the survey found to the verdict of solving. For an empty grid it says how to begin.
func (c *Clues[P]) Verdict(solved ui.Verdict) ui.Verdict {
	if c.isUntouched() {
		return ui.Verdict{Card: ui.Card{
			Title:  words.Say("Paint a loop"),
			Detail: words.Say("Drag over the cells that are to be inside it. The numbers appear as you paint."),
		}}
	}
	solved.Detail = cmp.Or(c.summary(), solved.Detail)
	return solved
}

// summary says what the survey found. It is empty until then, and unless there are several solutions.
func (c *Clues[P]) summary() words.Message {
	if c.tab.Result().Found() <= 1 {
		return words.Message{}
	}
	survey := c.survey.For(c.tab.Doc.Version())
	if survey.Err != nil {
		return words.Of(survey.Err)
	}
	return survey.Value.Summary
}

// Symmetry returns the one that changes to the clues are to keep.
func (c *Clues[P]) Symmetry() solvers.Symmetry { return c.symmetry }

func (c *Clues[P]) symmetryActions() []ui.Action {
	var actions []ui.Action
	for _, symmetry := range solvers.Symmetries() {
		choose := func() {
			c.symmetry = symmetry
			c.tab.WorkChanged()
		}
		actions = append(actions, ui.Action{Label: symmetry.Title(), Checked: symmetry == c.symmetry, Run: choose})
	}
	return actions
}

// RestoreSymmetry chooses the symmetry with a name, if there is one.
func (c *Clues[P]) RestoreSymmetry(name string) {
	for _, symmetry := range solvers.Symmetries() {
		if symmetry.String() == name {
			c.symmetry = symmetry
		}
	}
}

// IsSurveying reports whether the survey is under way.
func (c *Clues[P]) IsSurveying() bool { return c.survey.IsRunning() }
