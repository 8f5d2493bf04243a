// Package sift holds what the puzzles share in telling answers from stray text.
package sift

import (
	"strings"

	"puzzlebench/solvers"
)

// CutPrompt separates a prompt such as "Size: " from what was printed after it on
// the same line. Where there is no prompt, rest is the whole line.
func CutPrompt(line solvers.Line) (prompt, rest solvers.Line) {
	end := strings.LastIndexAny(line.Text, ":>?") + 1
	if end > 0 && strings.HasPrefix(line.Text[end:], " ") {
		end++
	}
	return solvers.Line{Number: line.Number, Text: line.Text[:end]}, solvers.Line{Number: line.Number, Text: line.Text[end:]}
}
