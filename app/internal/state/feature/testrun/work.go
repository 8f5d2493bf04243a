package testrun

import (
	"cmp"
	"context"
	"path/filepath"
	"time"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/process"
	"puzzlebench/app/internal/core/tester"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// An order is all that the background work needs.
type order[P comparable] struct {
	kind    solvers.Kind[P]
	program store.Program
	tests   []tester.Test[P] // none for the suite
}

// A progress is how far the testing has come.
type progress[P comparable] struct {
	results   []tester.Result[P]
	total     int // 0 while the tests are being made
	shrinking bool
}

type ending[P comparable] struct {
	progress[P]
	failure *Failure[P]
}

// openTests returns a test for each file that is open.
func openTests[P comparable](doc *document.Document[P]) []tester.Test[P] {
	var tests []tester.Test[P]
	for _, file := range doc.Files() {
		test := tester.Test[P]{Purpose: words.Say("The open file, with any unsaved changes."), Cases: file.Cases}
		if file.Path != "" {
			test.Name = filepath.Base(file.Path)
		}
		tests = append(tests, test)
	}
	return tests
}

func (o order[P]) carryOut(ctx context.Context, report func(progress[P])) (end ending[P], err error) {
	args, err := process.Split(o.program.Command)
	if err != nil {
		return end, err
	}
	plan := tester.Plan[P]{
		Program: process.Program{Args: args, Dir: o.program.Folder}, Tests: o.tests,
		Seed:      batch.SuiteSeed, // fixed, so that a mended program meets the tests that it failed
		TimeLimit: time.Duration(o.program.Seconds * float64(time.Second)),
	}
	outcome, err := tester.Run(ctx, o.kind, plan, func(event tester.Event[P]) {
		end.total = cmp.Or(event.Total, end.total)
		end.shrinking = event.Stage == tester.Shrinking
		if event.Result != nil {
			end.results = append(end.results, *event.Result)
		}
		report(end.progress)
	})
	if err != nil || outcome.Fault == nil {
		return end, err
	}
	end.failure = newFailure(outcome.Fault)
	if o.program.OnOpenFile {
		err = end.failure.warnIfInvalid(ctx, o.kind)
	}
	return end, err
}
