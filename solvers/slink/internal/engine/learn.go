package engine

import (
	"slices"

	"puzzlebench/solvers/slink/internal/lattice"
)

const (
	// longestJump is the most levels that a conflict takes back. More would mostly
	// undo unrelated parts of a large grid, so then only the latest level goes.
	longestJump = 20
	// impliedDepth is how many causes back a literal may rest on the rest of its clause.
	impliedDepth = 4
)

// analysis is the scratch space for turning a conflict into a clause.
type analysis struct {
	seen    []bool // by place
	touched []place
	learnt  []literal
	causes  []literal
	counted []int32 // by level: the latest conflict whose glue it added to
}

func (a *analysis) reset(size place) {
	a.seen = lattice.Zeroed(a.seen, int(size))
	a.counted = lattice.Zeroed(a.counted, int(size))
}

// learn adds a clause that rules out the cause of the conflict, and jumps back
// to where that clause decides something. It reports false if the conflict
// rests on no decision.
func (e *engine) learn() bool {
	e.conflicts++
	var level int32
	for _, l := range e.conflict {
		level = max(level, e.causes[l.place()].level)
	}
	if level == 0 {
		return false
	}
	e.result.Trouble = e.conflict[0].place()
	e.backtrack(level)

	a := &e.analysis
	e.resolveToFirstUIP()
	involved := len(a.touched)
	e.dropImpliedLiterals()
	for _, p := range a.touched {
		a.seen[p] = false
	}
	e.order.bump(a.touched[:involved])
	e.mirrorLater(a.learnt)

	why := decided
	var jump int32
	if len(a.learnt) > 1 {
		var glue int
		jump, glue = e.rankLearnt()
		if level-jump > longestJump {
			jump = level - 1
		}
		why = byClause.with(e.clauses.add(a.learnt, glue))
	}
	e.backtrack(jump)
	e.assign(a.learnt[0].place(), a.learnt[0].value(), why)
	return true
}

// rankLearnt moves the literal of the second highest level to second place, where
// it will be watched. It returns that level, and the clause's glue.
func (e *engine) rankLearnt() (jump int32, glue int) {
	a := &e.analysis
	for i := 1; i < len(a.learnt); i++ {
		level := e.causes[a.learnt[i].place()].level
		if a.counted[level] != int32(e.conflicts) {
			a.counted[level] = int32(e.conflicts)
			glue++
		}
		if level > jump {
			jump = level
			a.learnt[1], a.learnt[i] = a.learnt[i], a.learnt[1]
		}
	}
	return jump, glue
}

// resolveToFirstUIP replaces the conflict's literals of the current level by
// their causes, latest first, until one is left: the first unique implication
// point (UIP). That one comes first in learnt.
func (e *engine) resolveToFirstUIP() {
	a := &e.analysis
	a.learnt = append(a.learnt[:0], 0) // room for the UIP
	a.touched = a.touched[:0]
	clause := e.conflict
	open := 0 // literals of the current level not yet replaced
	next := len(e.trail)
	for {
		for _, l := range clause {
			p := l.place()
			level := e.causes[p].level
			if a.seen[p] || level == 0 {
				continue
			}
			a.seen[p] = true
			a.touched = append(a.touched, p)
			if level == e.level() {
				open++
			} else {
				a.learnt = append(a.learnt, l)
			}
		}
		next--
		for !a.seen[e.trail[next].place()] {
			next--
		}
		l := e.trail[next]
		open--
		if open == 0 {
			a.learnt[0] = l.not()
			return
		}
		a.causes = e.appendAntecedents(a.causes[:0], l, e.causes[l.place()].reason)
		clause = a.causes
	}
}

// dropImpliedLiterals removes those that follow from the rest of the clause.
func (e *engine) dropImpliedLiterals() {
	a := &e.analysis
	rest := slices.DeleteFunc(a.learnt[1:], func(l literal) bool { return e.isImplied(l.not(), impliedDepth) })
	a.learnt = a.learnt[:1+len(rest)]
}

// isImplied reports whether a true literal follows from those seen, looking so
// many causes further back. The causes that do are marked as seen too.
func (e *engine) isImplied(l literal, depth int) bool {
	a := &e.analysis
	why := e.causes[l.place()].reason
	if why == decided || why.source() == byChain || why.source() == byRing {
		return false
	}
	start := len(a.causes)
	a.causes = e.appendAntecedents(a.causes, l, why)
	causes := a.causes[start:]
	implied := true
	for _, cause := range causes {
		p := cause.place()
		if a.seen[p] || e.causes[p].level == 0 {
			continue
		}
		implied = depth > 0 && e.isImplied(cause.not(), depth-1)
		if !implied {
			break
		}
		a.seen[p] = true
		a.touched = append(a.touched, p)
	}
	a.causes = a.causes[:start]
	return implied
}
