package mill

import (
	"slices"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// The statement's subtasks, the easiest first.
const (
	noMills = iota
	onlyHorizontal
	noCrossings
	unrestricted
)

// Subtasks lists the statement's scoring groups.
func (Kind) Subtasks() []solvers.Subtask {
	return []solvers.Subtask{
		noMills:        {Level: solvers.Level{Name: "no-mills", Title: words.Say("No mills")}, Points: 20},
		onlyHorizontal: {Level: solvers.Level{Name: "horizontal", Title: words.Say("Only horizontal mills")}, Points: 20},
		noCrossings:    {Level: solvers.Level{Name: "disjoint", Title: words.Say("No point in two mills")}, Points: 20},
		unrestricted:   {Level: solvers.Level{Name: "any", Title: words.Say("Any case")}, Points: 40},
	}
}

// SubtaskOf returns the index of the easiest subtask that takes a position.
func (Kind) SubtaskOf(position Position) int { return position.subtask() }

func (p Position) subtask() int {
	mills := p.Mills()
	switch {
	case len(mills) == 0:
		return noMills
	case !slices.ContainsFunc(mills, func(mill Line) bool { return !mill.isHorizontal() }):
		return onlyHorizontal
	case !strings.ContainsRune(p.Table().String(), Crossing):
		return noCrossings
	}
	return unrestricted
}
