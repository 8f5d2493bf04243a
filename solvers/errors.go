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

// A Doubt is the refusal of a text that may well be a puzzle, but only by a guess.
type Doubt struct {
	*LineError
	// Guesses are the ways to read it, with the likeliest first.
	Guesses []Guess
}

// Unwrap returns the fault, which names the likely cause and its line.
func (d *Doubt) Unwrap() error { return d.LineError }

// A Guess is one way to read a doubtful text. To take it, read the text again
// with its name in [Lines.Guesses].
type Guess struct {
	Name  string
	Label words.Message // for a button
}

// ReadOn names the guess that an end mark is only where two files were joined.
const ReadOn = "read on"
