package workspace

import (
	"context"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// findings are what is known about the selected case beyond its result.
type findings[P comparable] struct {
	doc     *document.Document[P]
	kind    solvers.Kind[P]
	changed func()

	current   found[P]
	slowTimer *job.Job
	analysis  *job.Latest[document.Version[P], analysis]
	tally     *job.Latest[document.Version[P], words.Message] // apart, so that the difficulty need not wait for it
}

// found starts afresh with each version, and again when that is solved.
type found[P comparable] struct {
	version document.Version[P]
	solved  bool
	slow    bool // work that is still under way has taken long enough to be mentioned
	index   int  // of the solution shown
	figure  solvers.Figure
}

// An analysis is what solving alone does not tell: the difficulty, or why there is no solution.
type analysis struct {
	remark words.Message
	figure solvers.Figure
}

func newFindings[P comparable](doc *document.Document[P], kind solvers.Kind[P], post job.Post, changed func()) *findings[P] {
	return &findings[P]{
		doc: doc, kind: kind, changed: changed,
		slowTimer: job.New(post),
		analysis:  job.NewLatest[document.Version[P], analysis](post, changed),
		tally:     job.NewLatest[document.Version[P], words.Message](post, changed),
	}
}

func (f *findings[P]) result() document.Result { return f.doc.Result(f.doc.Selected()) }

func (f *findings[P]) isStale() bool {
	return f.current.version != f.doc.Version() || f.current.solved != f.result().Done()
}

// now returns what was found, unless that was about something else.
func (f *findings[P]) now() found[P] {
	if f.isStale() {
		return found[P]{}
	}
	return f.current
}

func (f *findings[P]) follow() {
	if f.isStale() {
		f.startAfresh()
	}
	if f.doc.IsStopped() {
		f.analysis.Abandon()
		f.tally.Abandon()
	} else {
		f.analyse(f.result())
	}
}

func (f *findings[P]) startAfresh() {
	result := f.result()
	f.current = found[P]{version: f.doc.Version(), solved: result.Done()}
	f.analysis.Forget()
	f.tally.Forget()
	f.slowTimer.After(ui.ProgressDelay, f.markSlow)
	if result.Found() > 0 {
		f.current.figure = result.Solution.Figure(0)
	}
}

func (f *findings[P]) isAnalysing() bool { return f.analysis.IsRunning() || f.tally.IsRunning() }

func (f *findings[P]) markSlow() {
	f.current.slow = true
	f.changed()
}

// analyse starts whatever has not been started.
func (f *findings[P]) analyse(result document.Result) {
	version := f.current.version
	explainer, explains := f.kind.(solvers.Player[P])
	diagnoser, diagnoses := f.kind.(solvers.Diagnoser[P])
	switch {
	case f.analysis.IsFor(version):
	case explains && result.Found() == 1:
		f.analysis.Start(version, func(ctx context.Context) (analysis, error) {
			difficulty, err := explainer.Difficulty(ctx, version.Puzzle)
			return analysis{remark: difficulty.Reason}, err
		})
	case diagnoses && result.Solution != nil && result.Found() == 0:
		f.analysis.Start(version, func(ctx context.Context) (analysis, error) {
			figure, remark, err := diagnoser.Diagnose(ctx, version.Puzzle)
			return analysis{remark: remark, figure: figure}, err
		})
	}
	if result.Found() == 1 && !f.tally.IsFor(version) {
		f.startTally(version)
	}
}

func (f *findings[P]) startTally(version document.Version[P]) {
	if tallier, tallies := f.kind.(solvers.Explainer[P]); tallies {
		f.tally.Start(version, func(ctx context.Context) (words.Message, error) {
			return tallier.Tally(ctx, version.Puzzle)
		})
	}
}

// remark returns the analysis in words, if it is ready.
func (f *findings[P]) remark() words.Message {
	outcome := f.analysis.For(f.doc.Version())
	if outcome.Err != nil {
		return words.Of(outcome.Err)
	}
	tally := f.tally.For(f.doc.Version())
	return words.Join(outcome.Value.remark, tally.Value, words.Of(tally.Err))
}

// figure returns the solution shown or, if there is none, the cause.
func (f *findings[P]) figure() solvers.Figure {
	if f.result().Found() > 0 {
		return f.now().figure
	}
	return f.analysis.For(f.doc.Version()).Value.figure
}

// step shows the next or the previous solution, wrapping round.
func (f *findings[P]) step(direction document.Direction) {
	result := f.result()
	f.current.index = (f.current.index + int(direction) + result.Found()) % result.Found()
	f.current.figure = result.Solution.Figure(f.current.index)
}
