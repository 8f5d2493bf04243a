package engine

import (
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

// order chooses the next variable to decide: the unassigned one that most
// recently took part in a conflict. It is a list with those moved to its front.
type order struct {
	links  []link // by place; place 0 stands for the list's ends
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
	o.links, o.phases = lattice.Zeroed(o.links, int(size)), lattice.Zeroed(o.phases, int(size))
	o.front, o.cursor, o.clock = 0, 0, 0
}

func (o *order) pushFront(p place) {
	o.clock++
	o.links[p] = link{after: o.front, stamp: o.clock}
	o.links[o.front].before, o.front = p, p
}

// bump moves assigned variables to the front, keeping their order.
func (o *order) bump(places []place) {
	o.keys = o.keys[:0]
	for _, p := range places {
		o.keys = append(o.keys, int64(o.links[p].stamp)<<32|int64(p))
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
		o.links[l.before].after, o.links[l.after].before = l.after, l.before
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

// next returns the variable to decide, or 0 if all are assigned.
func (o *order) next(values []lattice.State) place {
	for o.cursor != 0 && values[o.cursor] != lattice.Unknown {
		o.cursor = o.links[o.cursor].after
	}
	return o.cursor
}
