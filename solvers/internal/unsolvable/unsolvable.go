// Package unsolvable holds what a player is told who asks for help with a puzzle that has no solution.
package unsolvable

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Reason is the sentence, which also serves as an error.
func Reason() words.Message { return words.Say("This puzzle cannot be solved, whatever you do.") }

// Hint gives the reason, and leaves the marks as they are.
func Hint(marks solvers.Marks) solvers.Hint {
	return solvers.Hint{Marks: marks, Stages: []solvers.HintStage{{Title: words.Say("No solution"), Text: Reason()}}}
}
