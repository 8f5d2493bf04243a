// Package review takes the user from a picture to a case: it reads the
// picture, and lets them correct the cells or place the grid's corners.
package review

import (
	"context"
	"errors"
	"image"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/core/photo"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Review is the way of one picture through its dialogs.
type Review[P comparable] struct {
	User   *ui.User
	Kind   solvers.Kind[P]
	Reader solvers.PictureReader[P]
	// Accept takes the puzzle, if the user accepts it. Done is called at the end either way.
	Accept func(puzzle P)
	Done   func()

	picture image.Image
}

type firstLook[P comparable] struct {
	picture image.Image
	reading solvers.Reading[P]
	found   bool
}

// Start reads the picture in a file.
func (r *Review[P]) Start(path string) {
	name := ui.FileName(path)
	ui.Await(r.User, ui.Task[firstLook[P]]{
		Title:  words.Say("Opening {file}", name),
		Work:   func(ctx context.Context, _ ui.Progress) (firstLook[P], error) { return r.look(ctx, path) },
		Failed: func(err error) { r.User.Report(words.Say("{file} did not open", name), err, ui.OK(r.Done)) },
	}, func(look firstLook[P]) {
		r.picture = look.picture
		if look.found {
			r.showCells(look.reading)
		} else {
			r.showCorners(words.Say("No grid was found"), startingFrame(look.picture))
		}
	})
}

func (r *Review[P]) look(ctx context.Context, path string) (firstLook[P], error) {
	picture, err := decodeFile(path)
	if err != nil {
		return firstLook[P]{}, err
	}
	reading, err := r.Reader.ReadPicture(ctx, picture)
	if errors.Is(err, solvers.ErrNotInPicture) {
		return firstLook[P]{picture: picture}, nil
	}
	return firstLook[P]{picture: picture, reading: reading, found: true}, err
}

func decodeFile(path string) (image.Image, error) {
	content, err := files.Load(path)
	if err != nil {
		return nil, err
	}
	return photo.Decode(content)
}

func (r *Review[P]) cancelChoice() ui.Choice {
	cancel := ui.Cancel()
	cancel.Then = r.Done
	return cancel
}
