// Package scan takes the user from a picture to a case: it reads the
// picture, and lets them choose a grid, correct it, or place the grid's corners.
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
	// accept takes the case, if the user accepts it. Done is called at the end either way.
	accept func(read solvers.Case[P])
	done   func()

	picture image.Image
	grids   []*editor[P]
	shown   int // an index into grids
}

type firstLook[P comparable] struct {
	picture  image.Image
	readings []solvers.Reading[P]
}

// A Source is where a picture comes from.
type Source struct {
	title, failure words.Message
	load           func() ([]byte, error)
}

// File returns the source that a file is.
func File(path string) Source {
	name := ui.FileName(path)
	return Source{words.Say("Opening {file}", name), words.Say("{file} did not open", name), func() ([]byte, error) { return files.Load(path) }}
}

// Pasted returns the source that a picture from the clipboard is.
func Pasted(content []byte) Source {
	return Source{words.Say("Reading the picture"), words.Say("The picture could not be read"), func() ([]byte, error) { return content, nil }}
}

// Open takes the user through a picture. It reports false, and does
// nothing, if the tab's kind is not read from pictures.
func Open[P comparable](tab *feature.Tab[P], source Source, accept func(read solvers.Case[P]), done func()) bool {
	reader, readsPictures := tab.Kind.(solvers.PictureReader[P])
	if readsPictures {
		r := &review[P]{tab: tab, reader: reader, accept: accept, done: done}
		r.start(source)
	}
	return readsPictures
}

func (r *review[P]) start(source Source) {
	ui.Await(r.tab.User, ui.Task[firstLook[P]]{
		Title:  source.title,
		Work:   func(ctx context.Context, _ ui.Progress) (firstLook[P], error) { return r.look(ctx, source) },
		Failed: func(err error) { r.tab.User.Report(source.failure, err, ui.OK(r.done)) },
	}, func(look firstLook[P]) {
		r.picture = look.picture
		for _, reading := range look.readings {
			r.grids = append(r.grids, r.newEditor(reading))
		}
		if len(r.grids) == 0 {
			r.showCorners(words.Say("No grid was found"), startingFrame(look.picture))
		} else {
			r.grids[0].show()
		}
	})
}

func (r *review[P]) look(ctx context.Context, source Source) (firstLook[P], error) {
	content, err := source.load()
	if err != nil {
		return firstLook[P]{}, err
	}
	picture, err := photo.Decode(content)
	if err != nil {
		return firstLook[P]{}, err
	}
	readings, err := r.reader.ReadPicture(ctx, picture)
	if errors.Is(err, solvers.ErrNotInPicture) {
		return firstLook[P]{picture: picture}, nil
	}
	return firstLook[P]{picture: picture, readings: readings}, err
}

// showNext wraps round. Each grid keeps its corrections.
func (r *review[P]) showNext() {
	r.shown = (r.shown + 1) % len(r.grids)
	r.grids[r.shown].show()
}

// replaceShown shows a reading from corners that the user has placed.
func (r *review[P]) replaceShown(reading solvers.Reading[P]) {
	if len(r.grids) == 0 {
		r.grids = make([]*editor[P], 1)
	}
	r.grids[r.shown] = r.newEditor(reading)
	r.grids[r.shown].show()
}
