package steps

import (
	"slices"
	"sort"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Run is the steps from one index to another, both included.
type Run struct{ First, Last int }

// An outline is the list's rows: a step each, or a folded run of trivial ones.
type outline struct {
	efforts []solvers.Effort
	hardest solvers.Effort
	rows    []Run
}

// extend adds steps at the end. The rows before them stay folded or unfolded.
func (o *outline) extend(efforts []solvers.Effort) {
	for _, effort := range efforts {
		index := len(o.efforts)
		if effort == solvers.Trivial && o.endsFolded() {
			o.rows[len(o.rows)-1].Last = index
		} else {
			o.rows = append(o.rows, Run{index, index})
		}
		o.efforts = append(o.efforts, effort)
		o.hardest = max(o.hardest, effort, solvers.Routine)
	}
}

// endsFolded reports whether the last row is a whole run of trivial steps.
func (o *outline) endsFolded() bool {
	if len(o.rows) == 0 {
		return false
	}
	first := o.rows[len(o.rows)-1].First
	return o.efforts[first] == solvers.Trivial && (first == 0 || o.efforts[first-1] != solvers.Trivial)
}

// runAt returns the trivial steps round an index, or that step alone if it is not trivial.
func (o *outline) runAt(index int) Run {
	run := Run{index, index}
	if o.efforts[index] != solvers.Trivial {
		return run
	}
	for run.First > 0 && o.efforts[run.First-1] == solvers.Trivial {
		run.First--
	}
	for run.Last+1 < len(o.efforts) && o.efforts[run.Last+1] == solvers.Trivial {
		run.Last++
	}
	return run
}

func (o *outline) rowOf(index int) int {
	return sort.Search(len(o.rows), func(row int) bool { return o.rows[row].Last >= index })
}

func (o *outline) isFolded(run Run) bool { return o.rows[o.rowOf(run.First)] == run }

// toggle unfolds a run, or folds it again.
func (o *outline) toggle(run Run) {
	rows := []Run{run}
	if o.isFolded(run) {
		rows = nil
		for index := run.First; index <= run.Last; index++ {
			rows = append(rows, Run{index, index})
		}
	}
	o.rows = slices.Replace(o.rows, o.rowOf(run.First), o.rowOf(run.Last)+1, rows...)
}

func (s *Steps[P]) effortsFrom(first int) (efforts []solvers.Effort) {
	for index := first; index < s.Len(); index++ {
		efforts = append(efforts, s.outcome().Value.Effort(index))
	}
	return efforts
}

// Rows returns the length of the list, in which a folded run is one row.
func (s *Steps[P]) Rows() int {
	if s.Len() == 0 {
		return 0
	}
	return len(s.outline.rows)
}

// Row returns the steps in a row of the list.
func (s *Steps[P]) Row(row int) Run { return s.outline.rows[row] }

// ChosenRow returns the row with the step that is on the board.
func (s *Steps[P]) ChosenRow() int { return s.outline.rowOf(s.index) }

// ChooseRow puts the last step of another row on the board, if there is such a row.
func (s *Steps[P]) ChooseRow(row int) {
	if row != s.ChosenRow() && row >= 0 && row < s.Rows() {
		s.Choose(s.Row(row).Last)
	}
}

// OutlineActions jump to the next hard step, and unfold or fold the run on the board.
func (s *Steps[P]) OutlineActions() []ui.Action {
	jump := ui.Action{Label: words.Say("Next hard step"), Disabled: true}
	fold := ui.Action{Label: words.Say("Show each step"), Disabled: true}
	if s.Rows() == 0 {
		return []ui.Action{jump, fold}
	}
	ahead := slices.Index(s.outline.efforts[s.index+1:], s.outline.hardest)
	hard := s.index + 1 + ahead
	jump.Disabled = ahead < 0
	jump.Run = func() { s.Choose(hard) }

	run := s.outline.runAt(s.index)
	fold.Disabled = run.First == run.Last
	fold.Run = func() {
		s.outline.toggle(s.outline.runAt(s.index)) // it may have grown
		s.tab.Changed()
	}
	if !s.outline.isFolded(run) {
		fold.Label = words.Say("Group the steps")
	}
	return []ui.Action{jump, fold}
}
