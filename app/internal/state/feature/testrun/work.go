package testrun

import (
	"context"
	"path/filepath"
	"slices"
	"time"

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
	first   *tester.Test[P]
	seed    uint64
	stress  time.Duration
}

// A progress is how far the testing has come.
type progress[P comparable] struct {
	stage         tester.Stage
	share         float64             // of the stage
	results       []*tester.Result[P] // without the random tests that passed, which may be thousands
	passed, total int
}

type ending[P comparable] struct {
	progress[P]
	outcome tester.Outcome[P]
	failure *Failure[P] // nil unless the run has ended with one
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

func (o order[P]) plan() (plan tester.Plan[P], err error) {
	plan = tester.Plan[P]{Source: o.program.Source, Tests: o.tests, First: o.first, Seed: o.seed, Stress: o.stress}
	// The default is left unsaid, since it is shorter for the hardest tests.
	if limit := time.Duration(o.program.Seconds * float64(time.Second)); limit != tester.DefaultTimeLimit {
		plan.TimeLimit = limit
	}
	if plan.Source == "" {
		plan.Program.Dir = o.program.Folder
		plan.Program.Args, err = process.Split(o.program.Command)
	}
	return plan, err
}

func (o order[P]) carryOut(ctx context.Context, report func(progress[P])) (end ending[P], err error) {
	plan, err := o.plan()
	if err != nil {
		return end, err
	}
	var stageStart time.Time
	end.outcome, err = tester.Run(ctx, o.kind, plan, func(event tester.Event[P]) {
		if event.Done == 0 {
			stageStart = time.Now()
		}
		end.note(event)
		if event.Stage == tester.Stressing {
			end.share = min(time.Since(stageStart).Seconds()/o.stress.Seconds(), 1)
		}
		report(end.progress)
	})
	if err != nil || end.outcome.Fault == nil {
		return end, err
	}
	end.failure = newFailure(end.outcome.Fault)
	if o.program.OnOpenFile {
		err = end.failure.warnIfInvalid(ctx, o.kind)
	}
	return end, err
}

// note takes in an event.
func (p *progress[P]) note(event tester.Event[P]) {
	p.stage = event.Stage
	p.share = 0
	if event.Total > 0 {
		p.share = float64(event.Done) / float64(event.Total)
	}
	if event.Stage == tester.Testing {
		p.total = event.Total
	}
	result := event.Result
	if result == nil {
		return
	}
	if result.Verdict == tester.Passed {
		p.passed++
	}
	switch event.Stage {
	case tester.Rechecking:
		p.passed--
		p.replace(result)
	case tester.Stressing:
		p.total++
		if result.Verdict != tester.Passed {
			p.results = append(p.results, result)
		}
	default:
		p.results = append(p.results, result)
	}
}

// replace puts a result in place of that test's earlier one, in a new list, since the window is reading the old.
func (p *progress[P]) replace(result *tester.Result[P]) {
	p.results = slices.Clone(p.results)
	for i, earlier := range p.results {
		if earlier.Test.Name == result.Test.Name {
			p.results[i] = result
			return
		}
	}
}
