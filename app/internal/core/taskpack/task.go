package taskpack

import (
	"context"
	"fmt"
	"slices"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A task is all that a package holds, with the puzzle's type left behind.
type task struct {
	problem
	name, title string
	sample      test
	tests       []test
	subtasks    []solvers.Subtask // none if the statement has none
	// seedComment is a line for the settings, which only the jury sees.
	seedComment string
}

// A test is an input file with a right answer.
type test struct {
	name, purpose string
	input, answer []byte
	subtask       int // the easiest that takes it
}

func newTask[P comparable](ctx context.Context, kind solvers.Kind[P], order Order) (task, error) {
	traits := kind.Traits()
	problem, found := problemOf(traits.Name)
	if !found {
		return task{}, fmt.Errorf("%s has no statement", traits.Name)
	}
	t := task{problem: problem, name: traits.Name, title: traits.Title.String()}
	t.seedComment = fmt.Sprintf("# Keep this secret. It gives the tests: puzzlebench suite %s DIR --for %s --seed %d", t.name, order.Format.Name, order.Seed)
	if order.Hard {
		t.seedComment += " --hard"
	}
	if subtasker, hasSubtasks := kind.(solvers.Subtasker[P]); hasSubtasks {
		t.subtasks = subtasker.Subtasks()
	}
	var err error
	t.sample, err = sampleTest(ctx, kind, t.Sample)
	if err != nil {
		return task{}, err
	}
	suite, err := batch.Suite(ctx, kind, order.Seed)
	if err != nil {
		return task{}, err
	}
	for _, source := range suite {
		if order.Format.IsPackage && !order.Hard && !source.TooHard.IsZero() {
			continue
		}
		solved, err := solveTest(ctx, kind, source)
		if err != nil {
			return task{}, err
		}
		t.tests = append(t.tests, solved)
	}
	return t, nil
}

func sampleTest[P comparable](ctx context.Context, kind solvers.Kind[P], input string) (test, error) {
	cases, err := solvers.Parse(kind, input)
	if err != nil {
		return test{}, err
	}
	source := solvers.Test[P]{Name: "00-sample", Purpose: words.Text("The statement's sample.")}
	for _, c := range cases {
		source.Puzzles = append(source.Puzzles, c.Puzzle)
	}
	return solveTest(ctx, kind, source)
}

func solveTest[P comparable](ctx context.Context, kind solvers.Kind[P], source solvers.Test[P]) (test, error) {
	cases := source.Cases()
	answer, err := batch.RightOutput(ctx, kind, cases)
	if err != nil {
		return test{}, err
	}
	solved := test{name: source.Name, purpose: source.Purpose.String(), input: solvers.TestFile(kind, cases), answer: answer}
	if subtasker, hasSubtasks := kind.(solvers.Subtasker[P]); hasSubtasks {
		for _, puzzle := range source.Puzzles {
			solved.subtask = max(solved.subtask, subtasker.SubtaskOf(puzzle))
		}
	}
	return solved, nil
}

func inSubtask(tests []test, index int) []test {
	return slices.DeleteFunc(slices.Clone(tests), func(t test) bool { return t.subtask != index })
}
