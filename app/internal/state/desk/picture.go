package desk

import (
	"errors"

	"puzzlebench/app/internal/state/feature/scan"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

var errIsPicture = words.NewError("it is a picture, and no tab reads pictures")

// openPicture hands a file that failed to open as text to the tab that reads
// pictures. It reports false if the file is none, or no tab does.
func (o *Opener) openPicture(path string, failure error, then func()) bool {
	return errors.Is(failure, errIsPicture) && o.reviewPicture(scan.File(path), then)
}

// reviewPicture reports false if no tab reads pictures.
func (o *Opener) reviewPicture(source scan.Source, then func()) bool {
	for _, t := range o.desk.tabs {
		if t.reviewPicture(source, then) {
			return true
		}
	}
	return false
}

func (t typedTab[P]) reviewPicture(source scan.Source, then func()) bool {
	accept := func(read solvers.Case[P]) {
		t.BringToFront()
		t.Game.Bring([]solvers.Case[P]{read})
	}
	return scan.Open(t.State, source, accept, then)
}
