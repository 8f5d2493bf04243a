package tester

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Stage is a part of carrying out a plan.
type Stage int

// The stages, in their order.
const (
	Building   Stage = iota // compiling the source
	Preparing               // making the suite
	Testing                 // on the suite or the given tests
	Stressing               // on random tests
	Rechecking              // on the tests again, in a checked build
	Shrinking
)

// An Event tells of progress. Each stage opens with one whose Done is 0.
type Event[P comparable] struct {
	Stage Stage
	Done  int // runs of the program in this stage
	Total int // how many there are to do; 0 if that is not known
	// Result is of the test that has just ended, if any. In Rechecking there is
	// one only for a fault, and it replaces the earlier result of that name.
	Result *Result[P]
}

// A Result is how a program fared on one test.
type Result[P comparable] struct {
	Test Test[P]
	Attempt[P]
}

// An Outcome is how a whole plan went.
type Outcome[P comparable] struct {
	Passed, Failed int
	Skipped        int  // tests left out after a time-out, or endless output or memory
	Rechecked      bool // a checked build passed too
	// Remarks has the first of each sort, after its test's name.
	Remarks []words.Message
	// Score is what the statement's subtasks would give, if it has any and the suite was run.
	Score words.Message
	Fault *Fault[P] // the first one, shrunk; nil if all is right
}

// Count says how many tests passed.
func (o Outcome[P]) Count() words.Message {
	count := words.Count(o.Passed+o.Failed+o.Skipped, "{passed} of {n} test passed.", "{passed} of {n} tests passed.", o.Passed)
	if o.Skipped == 0 {
		return count
	}
	return words.Join(count, words.Count(o.Skipped, "{n} was not run.", "{n} were not run."))
}

// subtaskOf returns the index of the easiest subtask that takes a test, which is 0 for a kind with none.
func subtaskOf[P comparable](kind solvers.Kind[P], test Test[P]) (index int) {
	if subtasker, ok := kind.(solvers.Subtasker[P]); ok {
		for _, c := range test.Cases {
			index = max(index, subtasker.SubtaskOf(c.Puzzle))
		}
	}
	return index
}

// scoreOf adds up the subtasks before the easiest that failed, since each takes the tests of those before it.
func scoreOf[P comparable](kind solvers.Kind[P], easiestFailed int) words.Message {
	subtasker, ok := kind.(solvers.Subtasker[P])
	if !ok {
		return words.Message{}
	}
	points := 0
	for i, subtask := range subtasker.Subtasks() {
		if i < easiestFailed {
			points += subtask.Points
		}
	}
	return words.Say("Score: {points} of 100.", points)
}
