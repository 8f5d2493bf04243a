// Package testrun is the state behind Run a program: a user's program under
// test, its verdicts so far, and the smallest input that breaks it.
package testrun

import (
	"context"
	"sync"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/solvers"
)

// A Run is the latest testing of a program. It belongs to the window's goroutine.
type Run[P comparable] struct {
	doc     *document.Document[P]
	kind    solvers.Kind[P]
	changed func()
	job     *job.Job
	working sync.WaitGroup // counts cancelled work too, whose program may still be ending

	state[P]
	visits int // how many failures have been on the board
}

// A state is all that is forgotten with a run.
type state[P comparable] struct {
	exists  bool
	program store.Program
	tested  document.Revision // of the open file, at the start
	progress
	stopped bool
	failure *Failure[P] // nil unless the run has ended with one

	selected int // among the results
	page     Page
	visiting bool
	visited  place // where the document stood when the visit began
}

// A place changes when the user edits the document or selects another case.
type place struct {
	edits    int
	selected document.CaseID
}

// New returns a run that has not started.
func New[P comparable](doc *document.Document[P], kind solvers.Kind[P], post job.Post, changed func()) *Run[P] {
	return &Run[P]{doc: doc, kind: kind, job: job.New(post), changed: changed}
}

// Start tests a program, in place of any other. Failed hears why it could not be tested.
func (r *Run[P]) Start(program store.Program, failed func(error)) {
	r.state = state[P]{exists: true, program: program, tested: r.doc.Revision()}
	ordered := order[P]{kind: r.kind, program: program}
	if program.OnOpenFile {
		ordered.tests = openTests(r.doc)
	}
	r.working.Add(1)
	work := func(ctx context.Context, report func(progress)) (ending[P], error) {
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
	r.changed()
}

func (r *Run[P]) advance(now progress) {
	r.progress = now
	r.changed()
}

func (r *Run[P]) finish(end ending[P]) {
	r.progress = end.progress
	r.failure = end.failure
	if r.failure == nil {
		r.changed()
		return
	}
	r.selected = r.firstFailed()
	r.Visit()
}

// Stop ends the program, and keeps the verdicts so far.
func (r *Run[P]) Stop() {
	r.job.Cancel()
	r.stopped = true
	r.changed()
}

// Forget ends the program, and drops what is known of it.
func (r *Run[P]) Forget() {
	r.job.Cancel()
	r.state = state[P]{}
	r.changed()
}

// Close ends the program and its children, and waits until they are gone.
func (r *Run[P]) Close() {
	r.job.Cancel()
	r.working.Wait()
}

// Exists reports whether there is a run to show, under way or ended.
func (r *Run[P]) Exists() bool { return r.exists }

// IsRunning reports whether the program is still being tested.
func (r *Run[P]) IsRunning() bool { return r.job.IsRunning() }

// Failure returns the smallest input that broke the program, or nil.
func (r *Run[P]) Failure() *Failure[P] { return r.failure }

// Visit puts the failure on the board, in place of the selected case.
func (r *Run[P]) Visit() {
	r.visiting = true
	r.page = r.failure.firstPage
	r.visited = r.place()
	r.visits++
	r.changed()
}

// Leave gives the board back to the selected case.
func (r *Run[P]) Leave() {
	r.endVisit()
	r.changed()
}

// endVisit also puts away the failure's texts, which would seem to be about the case on the board.
func (r *Run[P]) endVisit() {
	r.visiting = false
	r.page = TestsPage
}

// IsVisiting reports whether the failure is to be on the board.
func (r *Run[P]) IsVisiting() bool { return r.visiting }

// VisitorID tells the failure on the board from earlier ones, and from every case of the document.
func (r *Run[P]) VisitorID() document.CaseID { return document.CaseID(-r.visits) }

// Follow ends the visit when the document changes, so that no change goes unseen.
func (r *Run[P]) Follow() {
	if r.visiting && r.visited != r.place() {
		r.endVisit()
	}
}

func (r *Run[P]) place() place {
	return place{edits: r.doc.Edits(), selected: r.doc.Version().ID}
}
