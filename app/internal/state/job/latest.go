package job

import "context"

// Latest is background work whose outcome names its subject, such as one
// version of one case. Asked about any other subject it knows nothing, so an
// outcome cannot land on the wrong one.
type Latest[Subject comparable, T any] struct {
	job     *Job
	onEnded func()

	hasSubject bool
	subject    Subject
	outcome    Outcome[T]
}

// An Outcome is zero until the work ends, or reports a value.
type Outcome[T any] struct {
	Done  bool
	Value T
	Err   error
}

// NewLatest returns work with no subject yet. OnEnded hears when an outcome arrives.
func NewLatest[Subject comparable, T any](post Post, onEnded func()) *Latest[Subject, T] {
	return &Latest[Subject, T]{job: New(post), onEnded: onEnded}
}

// Start forgets the earlier subject, and starts work on this one.
func (l *Latest[Subject, T]) Start(subject Subject, work func(context.Context) (T, error)) {
	Start(l.job, work, l.turnTo(subject))
}

// StartReporting is [Latest.Start] for work that reports its value so far. That
// is the outcome's Value until it is Done, and progress hears of each change.
func (l *Latest[Subject, T]) StartReporting(subject Subject, work func(context.Context, func(T)) (T, error), progress func()) {
	keep := func(soFar T) {
		l.outcome.Value = soFar
		progress()
	}
	StartReporting(l.job, work, keep, l.turnTo(subject))
}

// turnTo changes the subject, and returns what takes its outcome.
func (l *Latest[Subject, T]) turnTo(subject Subject) func(T, error) {
	l.Forget()
	l.hasSubject = true
	l.subject = subject
	return func(value T, err error) {
		l.outcome = Outcome[T]{Done: true, Value: value, Err: err}
		l.onEnded()
	}
}

// IsFor reports whether the work, running or done, is about a subject.
func (l *Latest[Subject, T]) IsFor(subject Subject) bool { return l.hasSubject && l.subject == subject }

// For returns what is known about a subject.
func (l *Latest[Subject, T]) For(subject Subject) Outcome[T] {
	if !l.IsFor(subject) {
		return Outcome[T]{}
	}
	return l.outcome
}

// Forget cancels the work and drops its outcome.
func (l *Latest[Subject, T]) Forget() {
	l.job.Cancel()
	l.hasSubject = false
	l.outcome = Outcome[T]{}
}

// Abandon cancels work that is still running, but keeps an outcome that has arrived.
func (l *Latest[Subject, T]) Abandon() {
	if l.job.IsRunning() {
		l.Forget()
	}
}

// IsRunning reports whether work has started and not yet been heard from.
func (l *Latest[Subject, T]) IsRunning() bool { return l.job.IsRunning() }
