package engine

import (
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

// noPlace is a corner of the margin, and so never a variable.
const noPlace place = 0

// order chooses the next variable to decide: the unassigned one that most
// recently took part in a conflict. It is a list with those moved to its front.
type order struct {
	links  []link // by place; noPlace stands for the list's ends
	phases []lattice.State
	front  place
	cursor place // every variable before it is assigned
	clock  int32
	keys   []int64
}

type link struct {
	before, after place
	stamp         int32 // grows toward the front
}

func (o *order) reset(size place) {
	o.links = lattice.Zeroed(o.links, int(size))
	o.phases = lattice.Zeroed(o.phases, int(size))
	o.front = noPlace
	o.cursor = noPlace
	o.clock = 0
}

func (o *order) pushFront(p place) {
	o.clock++
	o.links[p] = link{after: o.front, stamp: o.clock}
	o.links[o.front].before = p
	o.front = p
}

// bump moves assigned variables to the front, keeping their order.
func (o *order) bump(places []place) {
	// A key has the stamp above the place, so that plain numbers can be sorted.
	const placeBits = 32
	o.keys = o.keys[:0]
	for _, p := range places {
		o.keys = append(o.keys, int64(o.links[p].stamp)<<placeBits|int64(p))
	}
	slices.Sort(o.keys)
	for _, key := range o.keys {
		p := place(key)
		if p == o.front {
			continue
		}
		l := o.links[p]
		if o.cursor == p {
			o.cursor = l.after
		}
		o.links[l.before].after = l.after
		o.links[l.after].before = l.before
		o.pushFront(p)
	}
}

// release makes a variable available again, remembering its value.
func (o *order) release(l literal) {
	p := l.place()
	o.phases[p] = l.value()
	if o.links[p].stamp > o.links[o.cursor].stamp {
		o.cursor = p
	}
}

// next returns the variable to decide, or noPlace if all are assigned.
func (o *order) next(values []lattice.State) place {
	for o.cursor != noPlace && values[o.cursor] != lattice.Unknown {
		o.cursor = o.links[o.cursor].after
	}
	return o.cursor
}
