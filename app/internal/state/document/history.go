package document

import (
	"slices"

	"puzzlebench/solvers"
)

// A Revision names one state of a document's puzzles. Undoing brings the old name back. None is 0.
type Revision int

// mostChanges bounds the memory of a long sitting with a large grid.
const mostChanges = 1000

// A splice is the one sort of change that there is: a run of entries gives way to another.
type splice[P comparable] struct {
	at, remove int
	insert     []entry[P]
	selected   int // afterwards
}

// A change is a run of entries as it was before and after a splice.
type change[P comparable] struct {
	at            int
	before, after state[P]
}

type state[P comparable] struct {
	entries  []entry[P]
	selected int
	revision Revision
}

type history[P comparable] struct {
	changes  []change[P]
	done     int // how many of the changes stand
	revision Revision
	latest   Revision
	edits    int
}

func (h *history[P]) newRevision() Revision {
	h.latest++
	return h.latest
}

func (h *history[P]) reset() {
	h.changes = nil
	h.done = 0
	h.edits++
	h.revision = h.newRevision()
}

// record drops the changes that were undone, and adds a new one.
func (h *history[P]) record(c change[P]) {
	h.changes = slices.Delete(h.changes, h.done, len(h.changes))
	h.changes = append(h.changes, c)
	if len(h.changes) > mostChanges {
		h.changes = slices.Delete(h.changes, 0, 1)
	}
	h.done = len(h.changes)
}

func (d *Document[P]) splice(s splice[P]) {
	removed := slices.Clone(d.entries[s.at : s.at+s.remove])
	before := state[P]{entries: removed, selected: d.selected, revision: d.Revision()}
	after := state[P]{entries: s.insert, selected: s.selected, revision: d.Revision()}
	samePuzzles := slices.EqualFunc(removed, s.insert, func(a, b entry[P]) bool { return a.result == b.result })
	if !samePuzzles {
		after.revision = d.history.newRevision()
	}
	d.history.record(change[P]{at: s.at, before: before, after: after})
	d.apply(s.at, before, after)
}

func (d *Document[P]) apply(at int, from, to state[P]) {
	d.entries = slices.Replace(d.entries, at, at+len(from.entries), to.entries...)
	selectsAnother := d.selected != to.selected
	d.selected = to.selected
	d.history.revision = to.revision
	d.history.edits++
	if len(from.entries) == 1 && len(to.entries) == 1 && from.entries[0].id == to.entries[0].id {
		d.Keeper.Edited(from.entries[0].Case)
	} else {
		d.recall(d.selected)
	}
	if from.revision != to.revision {
		d.Solving.start()
	} else if selectsAnother {
		d.Solving.solveSelectedFirst()
	}
	d.OnChanged()
}

// CanUndo reports whether there is a change to undo.
func (d *Document[P]) CanUndo() bool { return d.history.done > 0 }

// CanRedo reports whether there is an undone change to make again.
func (d *Document[P]) CanRedo() bool { return d.history.done < len(d.history.changes) }

// Undo takes back the last change, and selects the case that it was made on.
func (d *Document[P]) Undo() {
	if d.CanUndo() {
		d.history.done--
		c := d.history.changes[d.history.done]
		d.apply(c.at, c.after, c.before)
	}
}

// Redo makes the last undone change again.
func (d *Document[P]) Redo() {
	if d.CanRedo() {
		c := d.history.changes[d.history.done]
		d.history.done++
		d.apply(c.at, c.before, c.after)
	}
}

// Positions returns the selected case as it is now and as it was before each
// of its edits, the latest first, back to the last change of its puzzle.
func (d *Document[P]) Positions() []solvers.Case[P] {
	now := d.entries[d.selected]
	positions := []solvers.Case[P]{now.Case}
	for _, c := range slices.Backward(d.history.changes[:d.history.done]) {
		if len(c.before.entries) != 1 || c.before.entries[0].id != now.id {
			continue
		}
		earlier := c.before.entries[0].Case
		if earlier.Puzzle != now.Puzzle {
			break
		}
		positions = append(positions, earlier)
	}
	return positions
}
