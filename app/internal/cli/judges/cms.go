package judges

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/solvers"
)

// cms is the protocol of the Contest Management System.
type cms struct{ plainFailure }

// IsChecker reports whether a program's path has the name that CMS gives a checker.
func IsChecker(path string) bool {
	return strings.TrimSuffix(filepath.Base(path), ".exe") == "checker"
}

// RunChecker answers CMS, which passes no flags, for whichever puzzle the input is.
func RunChecker(call Call, referees []Referee) int {
	return cms{}.check(call, batch.AnyLayout, func(input []byte) (Referee, error) { return bestFit(referees, input) })
}

func bestFit(referees []Referee, input []byte) (best Referee, err error) {
	closest := unreadable
	for _, referee := range referees {
		if fit := referee.fit(input); fit > closest {
			best = referee
			closest = fit
		}
	}
	if best == nil {
		return nil, errors.New("the input is none of the puzzles; puzzlebench validate KIND says why")
	}
	return best, nil
}

func (c cms) Check(call Call, referee Referee, layout solvers.Layout) int {
	return c.check(call, layout, func([]byte) (Referee, error) { return referee, nil })
}

func (c cms) check(call Call, layout solvers.Layout, refereeOf func(input []byte) (Referee, error)) int {
	const paths = 3
	if len(call.Args) != paths {
		return c.Fail(call, errors.New("expected INPUT ANSWER OUTPUT"))
	}
	inputPath, answerPath, outputPath := call.Args[0], call.Args[1], call.Args[2]
	input, err := readInputToCheck(inputPath, answerPath)
	if err != nil {
		return c.Fail(call, err)
	}
	referee, err := refereeOf(input)
	if err != nil {
		return c.Fail(call, err)
	}
	reply, err := referee.check(input, fileAt(outputPath), layout)
	if err != nil {
		return c.Fail(call, err)
	}
	return c.tell(call, reply)
}

// tell gives the contestant only a stock text, since the reason may tell of a secret input.
func (c cms) tell(call Call, reply reply) int {
	score, stockText := "0.0", "translate:wrong"
	if reply.grade == solvers.Right {
		score, stockText = "1.0", "translate:success"
	}
	if _, err := fmt.Fprintln(call.Stdout, score); err != nil {
		return c.Fail(call, err)
	}
	fmt.Fprintf(call.Stderr, "%s\nADMIN_MESSAGE: %s\n", stockText, plain(reply.message))
	return 0
}

// Validate has the statuses that a script expects, since CMS itself runs no validator.
func (c cms) Validate(call Call, referee Referee, subtask string) int {
	const statusInvalid = 1
	input := call.standardInput()
	switch {
	case len(call.Args) > 1:
		return c.Fail(call, errors.New("expected at most one FILE"))
	case len(call.Args) == 1 && call.Args[0] != "-":
		input = fileAt(call.Args[0])
	}
	valid, err := listFaults(call.Stderr, input, referee, subtask)
	switch {
	case err != nil:
		return c.Fail(call, err)
	case valid:
		return 0
	}
	return statusInvalid
}
