package engine

import (
	"context"
	"math"
)

// Hurried are ways to Solve that each use one of the heavier means from the start.
var Hurried = map[string]func(context.Context, Query) (Result, error){
	"doors":   solverAt(pace{restartConflicts: 300, sweepConflicts: math.MaxInt}),
	"mirrors": solverAt(pace{restartConflicts: 1, doorConflicts: math.MaxInt, sweepConflicts: math.MaxInt}),
	"sweep":   solverAt(pace{restartConflicts: 1, doorConflicts: math.MaxInt}),
}

func solverAt(p pace) func(context.Context, Query) (Result, error) {
	return func(ctx context.Context, query Query) (Result, error) { return solveAt(ctx, query, p) }
}
