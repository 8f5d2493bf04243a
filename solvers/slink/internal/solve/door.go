package solve

import (
	"context"

	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/words"
)

// findDoor reports whether the simplest techniques leave a grid with a door as its contradiction.
func findDoor(ctx context.Context, l *lattice.Lattice) (step deduce.Step, found bool) {
	deducer := deduce.New(l, nil)
	if deducer.Run(ctx, deduce.Loops) != nil || deducer.HasFailed() {
		return deduce.Step{}, false
	}
	return deducer.FindDoor()
}

// TellDoor puts a contradiction by [deduce.Door] or [deduce.NoDoor] into words.
func TellDoor(step deduce.Step) words.Message {
	switch {
	case step.Rule == deduce.NoDoor:
		return words.Say("Nothing joins these two parts, and the loop is needed in both.")
	case lattice.IsSite(step.At):
		return words.Say("Only one dot joins these two parts, and the loop would have to pass it twice.")
	}
	return words.Say("Only one edge joins these two parts, and the loop would have to cross twice.")
}
