package tester

import "puzzlebench/solvers/words"

// A Verdict is the judgement of one run.
type Verdict int

// The verdicts.
const (
	Passed Verdict = iota
	BadLayout
	Wrong
	BadStatus // an exit status other than 0
	Crashed
	TimedOut
	Flooded
	OutOfMemory
	Unsafe // the checked build found undefined behaviour
)

// String names the verdict as the command does.
func (v Verdict) String() string {
	return [...]string{
		Passed:      "ok",
		BadLayout:   "wrong output format",
		Wrong:       "wrong answer",
		BadStatus:   "exit status not 0",
		Crashed:     "crash",
		TimedOut:    "time-out",
		Flooded:     "too much output",
		OutOfMemory: "too much memory",
		Unsafe:      "undefined behaviour",
	}[v]
}

// Message names the verdict as judges do.
func (v Verdict) Message() words.Message {
	switch v {
	case Passed:
		return words.Say("Accepted")
	case BadLayout:
		return words.Say("Presentation error")
	case Wrong:
		return words.Say("Wrong answer")
	case TimedOut:
		return words.Say("Time limit exceeded")
	case Flooded:
		return words.Say("Output limit exceeded")
	case OutOfMemory:
		return words.Say("Memory limit exceeded")
	}
	return words.Say("Runtime error")
}
