package engine

import (
	"cmp"
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

// clauses are those learnt from conflicts. Each is watched on its first two literals.
type clauses struct {
	arena   []literal // each clause: its length, its glue, its literals
	all     []clauseRef
	watched []int32 // by literal: its index in lists, or 0 for none
	lists   [][]watch
}

type clauseRef = int32

type watch struct {
	clause  clauseRef
	blocker literal // another of its literals; if that is true, the clause need not be read
}

// Where the parts of a clause stand in the arena, after its length.
const (
	glueOffset     = 1
	literalsOffset = 2
)

// watchedLiterals is how many of a clause's first literals are watched.
const watchedLiterals = 2

func (c *clauses) reset(size place) {
	c.arena = c.arena[:0]
	c.all = c.all[:0]
	c.watched = lattice.Zeroed(c.watched, 2*int(size))
	c.lists = append(c.lists[:0], nil)
}

func (c *clauses) literals(ref clauseRef) []literal {
	return c.arena[ref+literalsOffset:][:c.arena[ref]]
}

// glue is the number of decision levels that a clause spanned; the fewer, the more useful.
func (c *clauses) glue(ref clauseRef) int { return int(c.arena[ref+glueOffset]) }

func (c *clauses) add(literals []literal, glue int) clauseRef {
	ref := clauseRef(len(c.arena))
	c.arena = append(c.arena, literal(len(literals)), literal(glue))
	c.arena = append(c.arena, literals...)
	c.all = append(c.all, ref)
	c.watch(literals[0], watch{ref, literals[1]})
	c.watch(literals[1], watch{ref, literals[0]})
	return ref
}

func (c *clauses) watch(l literal, w watch) {
	if c.watched[l] == 0 {
		n := len(c.lists)
		c.lists = slices.Grow(c.lists, 1)[:n+1] // keeps the memory of an earlier query's list
		c.watched[l] = int32(n)
		c.lists[n] = c.lists[n][:0]
	}
	list := &c.lists[c.watched[l]]
	*list = append(*list, w)
}

// propagateClauses visits the clauses that watch a literal that has become false.
func (e *engine) propagateClauses(falsified literal) bool {
	index := e.clauses.watched[falsified]
	list := e.clauses.lists[index]
	kept := 0
	ok := true
visits:
	for _, w := range list {
		if ok && !e.isTrue(w.blocker) {
			literals := e.clauses.literals(w.clause)
			w.blocker = literals[0] ^ literals[1] ^ falsified // the other watched literal
			if !e.isTrue(w.blocker) {
				for i := watchedLiterals; i < len(literals); i++ {
					if l := literals[i]; !e.isFalse(l) {
						literals[0], literals[1] = w.blocker, l
						literals[i] = falsified
						e.clauses.watch(l, w)
						continue visits
					}
				}
				ok = e.imply(w.blocker.place(), w.blocker.value(), byClause.with(w.clause))
			}
		}
		list[kept] = w
		kept++
	}
	e.clauses.lists[index] = list[:kept]
	return ok
}

// forget drops the less useful half of the clauses. No decision may be
// standing, so that none of them is needed as a reason.
func (e *engine) forget() {
	old := clauses{arena: slices.Clone(e.clauses.arena), all: slices.Clone(e.clauses.all)}
	slices.SortFunc(old.all, func(a, b clauseRef) int {
		return cmp.Or(cmp.Compare(old.glue(a), old.glue(b)), cmp.Compare(b, a))
	})
	e.clauses.reset(e.Size())
	for _, ref := range old.all[:len(old.all)/2] {
		if literals := old.literals(ref); !slices.ContainsFunc(literals, e.isTrue) {
			e.clauses.add(slices.DeleteFunc(literals, e.isFalse), old.glue(ref))
		}
	}
}
