package engine

import (
	"slices"
)

// mirrors carries what is learnt in one part of a symmetric grid to the others,
// which would each take the same search again.
type mirrors struct {
	all     []mirror
	waiting [][]literal // clauses learnt since the last restart
}

// A mirror is a way to reflect or turn the grid.
type mirror struct{ flipsRows, flipsCols, swapsAxes bool }

// longestMirrored is in literals. Longer clauses cost more to watch than their images save.
const longestMirrored = 20

// findMirrors lists the mirrors that leave the query as it is.
func (e *engine) findMirrors() {
	const ways = 8
	for way := 1; way < ways; way++ {
		m := mirror{flipsRows: way&1 != 0, flipsCols: way&2 != 0, swapsAxes: way&4 != 0}
		if e.isSymmetric(m) {
			e.mirrors.all = append(e.mirrors.all, m)
		}
	}
}

func (e *engine) isSymmetric(m mirror) bool {
	if m.swapsAxes && e.Rows != e.Cols {
		return false
	}
	given := e.query.Given
	for p := range e.Size() {
		image := e.image(m, p)
		if e.Clues[p] != e.Clues[image] || given != nil && e.IsEdge(p) && given[p] != given[image] {
			return false
		}
	}
	return true
}

func (e *engine) image(m mirror, p place) place {
	y, x := e.Coordinates(p)
	if m.flipsRows {
		y = 2*e.Rows - y
	}
	if m.flipsCols {
		x = 2*e.Cols - x
	}
	if m.swapsAxes {
		y, x = x, y
	}
	return e.At(y, x)
}

// mirrorLater keeps a learnt clause for the next restart. Once a loop has been
// recorded, a clause may rule that loop out, and its image one that is yet to be found.
func (e *engine) mirrorLater(clause []literal) {
	if len(e.mirrors.all) > 0 && len(clause) <= longestMirrored && len(e.result.Loops) == 0 {
		e.mirrors.waiting = append(e.mirrors.waiting, slices.Clone(clause))
	}
}

// addImages adds the images of the waiting clauses. No decision may be standing.
func (e *engine) addImages() {
	var image []literal
	for _, clause := range e.mirrors.waiting {
		for _, m := range e.mirrors.all {
			image = image[:0]
			for _, l := range clause {
				image = append(image, is(e.image(m, l.place()), l.value()))
			}
			e.addImplied(image)
		}
	}
	e.mirrors.waiting = e.mirrors.waiting[:0]
}

// addImplied adds a clause that follows from the query. If it is false already,
// it is left for the search to find that conflict.
func (e *engine) addImplied(clause []literal) {
	const glue = 3 // as useful as a good learnt clause
	if slices.ContainsFunc(clause, e.isTrue) {
		return
	}
	open := slices.DeleteFunc(clause, e.isFalse)
	if len(open) == 1 {
		e.assign(open[0].place(), open[0].value(), decided)
	} else if len(open) > 1 {
		e.clauses.add(open, glue)
	}
}
