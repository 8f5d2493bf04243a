// Package scan takes the user from a picture to a case: it reads the
// picture, and lets them correct the cells or place the grid's corners.
package scan

import (
	"context"
	"errors"
	"image"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/core/photo"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A review is the way of one picture through its dialogs.
type review[P comparable] struct {
	tab    *feature.Tab[P]
	reader solvers.PictureReader[P]
	// accept takes the puzzle, if the user accepts it. Done is called at the end either way.
	accept func(puzzle P)
	done   func()

	picture image.Image
}

type firstLook[P comparable] struct {
	picture image.Image
	reading solvers.Reading[P]
	found   bool
}

// Open takes the user through the picture in a file. It reports false, and does
// nothing, if the tab's kind is not read from pictures.
func Open[P comparable](tab *feature.Tab[P], path string, accept func(puzzle P), done func()) bool {
	reader, readsPictures := tab.Kind.(solvers.PictureReader[P])
	if readsPictures {
		r := &review[P]{tab: tab, reader: reader, accept: accept, done: done}
		r.start(path)
	}
	return readsPictures
}

func (r *review[P]) start(path string) {
	name := ui.FileName(path)
	ui.Await(r.tab.User, ui.Task[firstLook[P]]{
		Title:  words.Say("Opening {file}", name),
		Work:   func(ctx context.Context, _ ui.Progress) (firstLook[P], error) { return r.look(ctx, path) },
		Failed: func(err error) { r.tab.User.Report(words.Say("{file} did not open", name), err, ui.OK(r.done)) },
	}, func(look firstLook[P]) {
		r.picture = look.picture
		if look.found {
			r.showCells(look.reading)
		} else {
			r.showCorners(words.Say("No grid was found"), startingFrame(look.picture))
		}
	})
}

func (r *review[P]) look(ctx context.Context, path string) (firstLook[P], error) {
	picture, err := decodeFile(path)
	if err != nil {
		return firstLook[P]{}, err
	}
	readings, err := r.reader.ReadPicture(ctx, picture)
	if errors.Is(err, solvers.ErrNotInPicture) {
		return firstLook[P]{picture: picture}, nil
	}
	if err != nil {
		return firstLook[P]{}, err
	}
	return firstLook[P]{picture: picture, reading: readings[0], found: true}, nil
}

func decodeFile(path string) (image.Image, error) {
	content, err := files.Load(path)
	if err != nil {
		return nil, err
	}
	return photo.Decode(content)
}

func (r *review[P]) cancelChoice() ui.Choice {
	cancel := ui.Cancel()
	cancel.Then = r.done
	return cancel
}
