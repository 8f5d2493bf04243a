// Package testrun is the state behind Run a program: a user's program under
// test, its verdicts so far, and the smallest input that breaks it.
package testrun

import (
	"context"
	"sync"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/widgets/scene"
)

// A Run is the latest testing of a program. It belongs to the window's goroutine.
type Run[P comparable] struct {
	tab *feature.Tab[P]
	// started hears that the Check pane has a run to show.
	started func()
	job     *job.Job
	working sync.WaitGroup // counts cancelled work too, whose program may still be ending

	state[P]
}

// A state is all that is forgotten with a run.
type state[P comparable] struct {
	exists  bool
	program store.Program
	tested  document.Revision // of the open file, at the start
	progress[P]
	stopped bool
	failure *Failure[P] // nil unless the run has ended with one

	selected int // among the results
	page     Page
	onBoard  bool  // the failing case is, in place of the selected one
	shownAt  place // where the document stood when it was put there
}

// A place changes when the user edits the document or selects another case.
type place struct {
	edits    int
	selected document.CaseID
}

// New returns the feature for a tab.
func New[P comparable](tab *feature.Tab[P], started func()) *Run[P] {
	return &Run[P]{tab: tab, started: started, job: job.New(tab.User.Post)}
}

// start tests a program, in place of any other. Failed hears why it could not be tested.
func (r *Run[P]) start(program store.Program, failed func(error)) {
	r.started()
	r.state = state[P]{exists: true, program: program, tested: r.tab.Doc.Revision()}
	ordered := order[P]{kind: r.tab.Kind, program: program}
	if program.OnOpenFile {
		ordered.tests = openTests(r.tab.Doc)
	}
	r.working.Add(1)
	work := func(ctx context.Context, report func(progress[P])) (ending[P], error) {
		defer r.working.Done()
		return ordered.carryOut(ctx, report)
	}
	job.StartReporting(r.job, work, r.advance, func(end ending[P], err error) {
		if err != nil {
			r.Forget()
			failed(err)
			return
		}
		r.finish(end)
	})
	r.tab.SetMode(scene.Enter)
	r.tab.ShowPane(feature.CheckPane)
	r.tab.Changed()
	r.tab.FocusPane()
}

func (r *Run[P]) advance(now progress[P]) {
	r.progress = now
	r.tab.Changed()
}

func (r *Run[P]) finish(end ending[P]) {
	r.progress = end.progress
	r.failure = end.failure
	if r.failure == nil {
		r.tab.Changed()
		return
	}
	r.selected = r.firstFailed()
	r.showFailingCase()
}

// stop ends the program, and keeps the verdicts so far.
func (r *Run[P]) stop() {
	r.job.Cancel()
	r.stopped = true
	r.tab.Changed()
}

// Forget ends the program, and drops what is known of it.
func (r *Run[P]) Forget() {
	r.job.Cancel()
	r.state = state[P]{}
	r.tab.Changed()
}

// Close ends the program and its children, and waits until they are gone.
func (r *Run[P]) Close() {
	r.job.Cancel()
	r.working.Wait()
}

// IsShown reports whether the Check pane is in front with a run, under way or ended.
func (r *Run[P]) IsShown() bool {
	return r.exists && r.tab.Pane() == feature.CheckPane && !r.tab.IsPlaying()
}

// IsRunning reports whether the program is still being tested.
func (r *Run[P]) IsRunning() bool { return r.job.IsRunning() }

// HasFailed reports whether the run has ended with an input that breaks the program.
func (r *Run[P]) HasFailed() bool { return r.failure != nil }
