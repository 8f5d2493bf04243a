package document

import "slices"

// A Revision names one state of a document's puzzles. Undoing brings the old name back.
type Revision int

const noRevision Revision = -1

// mostChanges bounds the memory of a long sitting with a large grid.
const mostChanges = 1000

// A change is a run of entries as it was before and after.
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
}

func (h *history[P]) reset() Revision {
	h.latest++
	h.changes, h.done, h.revision = nil, 0, h.latest
	return h.revision
}

// splice makes and records the one sort of change that there is.
func (d *Document[P]) splice(at, remove int, insert []entry[P], selected int) {
	h := &d.history
	c := change[P]{
		at:     at,
		before: state[P]{slices.Clone(d.entries[at : at+remove]), d.selected, h.revision},
		after:  state[P]{insert, selected, h.revision},
	}
	if !slices.EqualFunc(c.before.entries, insert, func(a, b entry[P]) bool { return a.result == b.result }) {
		h.latest++
		c.after.revision = h.latest
	}
	h.changes = append(slices.Delete(h.changes, h.done, len(h.changes)), c)
	if len(h.changes) > mostChanges {
		h.changes = slices.Delete(h.changes, 0, 1)
	}
	h.done = len(h.changes)
	d.apply(at, c.before, c.after)
}

func (d *Document[P]) apply(at int, from, to state[P]) {
	d.entries = slices.Replace(d.entries, at, at+len(from.entries), to.entries...)
	if d.selected != to.selected || len(from.entries) != len(to.entries) {
		d.visit++
	}
	d.selected, d.history.revision = to.selected, to.revision
	if from.revision != to.revision {
		d.Solve()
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
