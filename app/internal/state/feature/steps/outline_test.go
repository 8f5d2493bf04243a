package steps

import (
	"slices"
	"testing"

	"puzzlebench/solvers"
)

func TestLaterStepsLeaveTheRowsAsTheyAre(t *testing.T) {
	var o outline
	o.extend([]solvers.Effort{solvers.Routine, solvers.Trivial})
	o.extend([]solvers.Effort{solvers.Trivial})
	if want := []Run{{0, 0}, {1, 2}}; !slices.Equal(o.rows, want) {
		t.Fatalf("got %v, want %v", o.rows, want)
	}
	o.toggle(Run{1, 2})
	o.extend([]solvers.Effort{solvers.Trivial, solvers.Hard, solvers.Trivial, solvers.Trivial})
	if want := []Run{{0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 4}, {5, 6}}; !slices.Equal(o.rows, want) || o.hardest != solvers.Hard {
		t.Errorf("got %+v, want rows %v", o, want)
	}
}
