// Package testrun is the state behind Run a program: a user's program under
// test, its verdicts so far, and the smallest input that breaks it.
package testrun

import (
	"context"
	"slices"
	"sync"
	"time"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/tester"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/solvers/words"
)

// A Run is the latest testing of a program. It belongs to the window's goroutine.
type Run[P comparable] struct {
	tab *feature.Tab[P]
	// started hears that the Check pane has a run to show.
	started  func()
	asker    asker[P]
	job      *job.Job
	working  sync.WaitGroup // counts cancelled work too, whose program may still be ending
	watching *job.Job
	opened   *job.Latest[*tester.Result[P], Texts]

	history[P]
	state[P]
	board[P]
}

// A history is what one run of a program hands on to the next.
type history[P comparable] struct {
	program   store.Program
	seed      uint64            // kept, so that a mended program meets the tests that it failed
	lastFault *tester.Test[P]   // nil until it has failed
	tested    document.Revision // of the open file, at the latest start
}

// A state is all that is forgotten with a run.
type state[P comparable] struct {
	exists    bool
	startedAt place
	ending[P]
	stopped  bool
	problem  error // why the program could not be tested
	selected int   // among the rows, or noRow
}

// New returns the feature for a tab.
func New[P comparable](tab *feature.Tab[P], started func()) *Run[P] {
	post := tab.User.Post
	r := &Run[P]{
		tab: tab, started: started, job: job.New(post), watching: job.New(post),
		opened: job.NewLatest[*tester.Result[P], Texts](post, tab.Changed),
	}
	r.asker = asker[P]{tab: tab, chosen: func(program store.Program) { r.runProgram(program, 0) }}
	return r
}

// take makes a program the one under test.
func (r *Run[P]) take(program store.Program) {
	if program.Source != r.program.Source {
		r.watching.Cancel()
	}
	if program != r.program {
		r.history = history[P]{program: program, seed: batch.FreshSeed()}
		r.board = board[P]{}
	}
}

// start tests the program afresh. It leaves the keyboard, the mode and the pane alone.
func (r *Run[P]) start(stress time.Duration) {
	r.job.Cancel()
	r.opened.Forget()
	if stress > 0 {
		r.seed = batch.FreshSeed() // or it would repeat the last stress test
	}
	r.state = state[P]{exists: true, startedAt: r.place(), selected: noRow}
	ordered := order[P]{kind: r.tab.Kind, program: r.program, seed: r.seed, stress: stress}
	if r.program.OnOpenFile {
		doc := r.tab.Doc
		if draft := slices.IndexFunc(doc.Cases(doc.WholeSpan()), r.tab.IsDraft); draft >= 0 {
			r.finish(ending[P]{}, words.Say("{case} is incomplete", r.tab.CaseTitle(draft)))
			return
		}
		if r.tested != doc.Revision() {
			r.lastFault = nil // the case that it came from may be gone
		}
		r.tested = doc.Revision()
		ordered.tests = openTests(doc)
	}
	ordered.first = r.lastFault
	r.working.Add(1)
	work := func(ctx context.Context, report func(progress[P])) (ending[P], error) {
		defer r.working.Done()
		return ordered.carryOut(ctx, report)
	}
	job.StartReporting(r.job, work, r.advance, r.finish)
	r.tab.Changed()
}

func (r *Run[P]) advance(now progress[P]) {
	r.progress = now
	if len(now.results) > 0 && now.results[0].Verdict == tester.Passed { // the last failing input comes first
		r.onBoard = nil
	}
	r.tab.Changed()
}

func (r *Run[P]) finish(end ending[P], err error) {
	r.ending = end
	r.problem = err
	if r.failure != nil {
		r.lastFault = r.failure.fault.Again()
	}
	if err != nil {
		r.selected = noRow
	}
	isUserBusy := r.selected != noRow || r.startedAt != r.place()
	if r.failure == nil || isUserBusy {
		r.onBoard = nil
	} else {
		r.showFailingCase()
	}
	r.tab.Changed()
}

// stop ends the program, and keeps the verdicts so far.
func (r *Run[P]) stop() {
	r.job.Cancel()
	r.stopped = true
	r.onBoard = nil
	r.tab.Changed()
}

func (r *Run[P]) cancel() {
	r.watching.Cancel()
	r.job.Cancel()
	r.opened.Forget()
}

// Forget ends the program and the watching, and drops the results.
func (r *Run[P]) Forget() {
	r.cancel()
	r.state = state[P]{}
	r.board = board[P]{}
	r.tab.Changed()
}

// Close ends the program and its children, and waits until they are gone.
func (r *Run[P]) Close() {
	r.cancel()
	r.working.Wait()
}

// IsShown reports whether the Check pane is in front with a run, under way or ended.
func (r *Run[P]) IsShown() bool {
	return r.exists && r.tab.Pane() == feature.CheckPane && !r.tab.IsPlaying()
}

// IsRunning reports whether the program is still being tested.
func (r *Run[P]) IsRunning() bool { return r.job.IsRunning() }
