// Package engine finds the loops of a Slitherlink grid by conflict-driven
// clause learning. docs/engine.md explains how its parts work together.
package engine

import (
	"context"
	"errors"
	"sync"

	"puzzlebench/solvers/slink/internal/lattice"
)

type place = lattice.Place

// A Query asks for the loops of a grid.
type Query struct {
	Grid *lattice.Lattice
	// Given holds, by place, edges that every loop must agree with. It may be nil.
	Given []lattice.State
	// Like, unless nil, is a loop whose values are tried first.
	Like lattice.Region
	// Enough is the number of loops at which to stop.
	Enough int
	// Budget, unless zero, is the number of conflicts at which to give up.
	Budget int
}

// A Loop has, by place, Line for its edges and Unknown for everything else.
type Loop = []lattice.State

// A Result is the loops found. Fewer than were asked for means there are no more.
type Result struct {
	Loops []Loop
	// Trouble is a place near which the search ended, when it ran out of loops.
	Trouble place
	// Conflicts is how much of a budget the search took.
	Conflicts int
}

// ErrBudget says that a query used up its budget.
var ErrBudget = errors.New("search budget used up")

// An engine has a variable for each edge (Line or Cross) and for each cell
// (inside or outside the loop), named by its place.
type engine struct {
	lattice.Lattice
	query  Query
	pace   pace
	result Result

	assignment
	patterns  []lattice.Patterns // by site: those left before any decision
	revise    []place            // sites whose patterns have shrunk
	queued    []bool             // by site: whether it is in revise
	revised   int                // how much of the trail the patterns reflect
	colouring bool               // whether cells are variables yet
	paths     paths
	clauses   clauses
	order     order
	analysis  analysis
	walls     walls
	enclosure enclosure
	pieces    lattice.Pieces
	sweep     sweep
	mirrors   mirrors

	conflict  []literal // a clause whose literals are all false
	conflicts int
	work      int // assignments made, by which occasional jobs are timed
	due       schedule
	ctx       context.Context
	stopped   error
}

// Small grids are solved in microseconds, so allocating would show.
var enginePool = sync.Pool{New: func() any { return new(engine) }}

// Solve answers a query. It fails only if ctx or the budget ends first.
func Solve(ctx context.Context, query Query) (Result, error) {
	return solveAt(ctx, query, usualPace)
}

func solveAt(ctx context.Context, query Query, pace pace) (Result, error) {
	e := enginePool.Get().(*engine)
	defer enginePool.Put(e)
	e.Lattice = *query.Grid
	e.query = query
	e.pace = pace
	e.result = Result{}
	e.mirrors = mirrors{}
	e.conflicts = 0
	e.work = 0
	e.ctx = ctx
	e.stopped = ctx.Err()
	err := e.search()
	e.sweep = sweep{} // too large to keep in the pool
	e.result.Conflicts = e.conflicts
	return e.result, err
}
