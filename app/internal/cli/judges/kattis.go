package judges

import (
	"errors"
	"path/filepath"

	"puzzlebench/solvers"
)

// kattis is the protocol of the Kattis problem format, which DOMjudge shares.
type kattis struct{ plainFailure }

// Any other status, even 0, is a fault of the jury's.
const (
	kattisAccepted = 42
	kattisRejected = 43
)

// Check passes over the package's flags, which follow the three paths.
func (k kattis) Check(call Call, referee Referee, layout solvers.Layout) int {
	const paths = 3
	if len(call.Args) < paths {
		return k.Fail(call, errors.New("expected INPUT ANSWER FEEDBACK/ [FLAG...], with the output on standard input"))
	}
	inputPath, answerPath, feedback := call.Args[0], call.Args[1], call.Args[2]
	reportPath := filepath.Join(feedback, "judgemessage.txt")
	if err := checkReportPath(reportPath, fileAt(inputPath), fileAt(answerPath), call.standardInput()); err != nil {
		return k.Fail(call, err)
	}
	var reply reply
	input, err := readInputToCheck(inputPath, answerPath)
	if err == nil {
		reply, err = referee.check(input, call.standardInput(), layout)
	}
	message := reply.message
	if err != nil {
		message = err.Error()
	}
	// The teams get no message, since it may tell of a secret input.
	reportErr := writeReport(reportPath, plain(message)+"\n")
	switch {
	case err != nil || reportErr != nil:
		return k.Fail(call, errors.Join(err, reportErr))
	case reply.grade == solvers.Right:
		return kattisAccepted
	}
	return kattisRejected
}

func (k kattis) Validate(call Call, referee Referee, subtask string) int {
	valid, err := listFaults(call.Stderr, call.inputToValidate(), referee, subtask)
	switch {
	case err != nil:
		return k.Fail(call, err)
	case valid:
		return kattisAccepted
	}
	return kattisRejected
}
