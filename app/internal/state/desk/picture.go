package desk

import (
	"errors"

	"puzzlebench/app/internal/state/tasks/review"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

var errIsPicture = words.NewError("it is a picture, and no tab reads pictures")

// openPicture hands a file that failed to open as text to the tab that reads
// pictures. It reports false if the file is none, or no tab does.
func (d *Desk) openPicture(path string, failure error, then func()) bool {
	if !errors.Is(failure, errIsPicture) {
		return false
	}
	for _, t := range d.tabs {
		if t.reviewPicture(path, then) {
			return true
		}
	}
	return false
}

func (t typedTab[P]) reviewPicture(path string, then func()) bool {
	reader, readsPictures := t.Kind.(solvers.PictureReader[P])
	if !readsPictures {
		return false
	}
	accept := func(puzzle P) {
		t.BringToFront()
		t.ChooseMode(workspace.Play) // first, so that the answer is never shown
		t.Paste([]solvers.Case[P]{{Puzzle: puzzle}})
	}
	picture := review.Review[P]{User: t.User, Kind: t.Kind, Reader: reader, Accept: accept, Done: then}
	picture.Start(path)
	return true
}
