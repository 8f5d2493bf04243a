package solvers

import (
	"puzzlebench/solvers/words"
)

// A LineError is a fault, or a warning, at a line of a file.
type LineError struct {
	Line  int    // counted from 1
	Text  string // the line itself; empty at the end of the file
	Cause words.Message
}

// Message returns the fault as a sentence that names its line.
func (e *LineError) Message() words.Message {
	return words.Say("line {line}: {cause}", e.Line, e.Cause)
}

func (e *LineError) Error() string { return e.Message().String() }
