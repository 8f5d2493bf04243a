package desk

import (
	"errors"

	"puzzlebench/app/internal/state/feature/scan"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

var errIsPicture = words.NewError("it is a picture, and no tab reads pictures")

// openPicture hands a file that failed to open as text to the tab that reads
// pictures. It reports false if the file is none, or no tab does.
func (o *Opener) openPicture(path string, failure error, then func()) bool {
	if !errors.Is(failure, errIsPicture) {
		return false
	}
	for _, t := range o.desk.tabs {
		if t.reviewPicture(path, then) {
			return true
		}
	}
	return false
}

func (t typedTab[P]) reviewPicture(path string, then func()) bool {
	accept := func(puzzle P) {
		t.BringToFront()
		t.State.ChooseMode(scene.Play) // first, so that the answer is never shown
		t.Editor.TakePasted([]solvers.Case[P]{{Puzzle: puzzle}})
	}
	return scan.Open(t.State, path, accept, then)
}
