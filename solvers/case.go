package solvers

import "strings"

// A Case is a puzzle and what a player or a setter has done with it.
type Case[P comparable] struct {
	Puzzle P
	// Marks are the player's whole position, the moves of any trial included.
	Marks  Marks
	Trials Trials
	Design Design
}

// Trials are the positions at which a player's open trials began. They are one
// string, so that cases can be compared with ==. The zero value has none.
type Trials string

// trialEnd follows each position. Marks are always one line.
const trialEnd = "\n"

// TrialsOf returns the trials that began at some positions, the outermost first.
func TrialsOf(starts ...Marks) Trials {
	var text strings.Builder
	for _, start := range starts {
		text.WriteString(string(start) + trialEnd)
	}
	return Trials(text.String())
}

// Starts returns the positions at which the trials began, the outermost first.
func (t Trials) Starts() []Marks {
	var starts []Marks
	for line := range strings.Lines(string(t)) {
		starts = append(starts, Marks(strings.TrimSuffix(line, trialEnd)))
	}
	return starts
}

// A Design is what a setter keeps while working on a puzzle's clues, in the
// puzzle's own notation.
type Design struct {
	Solution Marks // that the puzzle is meant to have
	Locked   Marks // the clues that must stay
}
