package export

import (
	"context"
	"image"

	"puzzlebench/app/internal/core/render"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// A preview keeps the first page of a booklet in step with the dialog's form.
type preview[P comparable] struct {
	booklet func() (render.Booklet[P], []int, error)
	drawing *job.Job
	dialog  ui.OpenDialog
	page    image.Image // nil until the first is drawn
}

func newPreview[P comparable](user *ui.User, booklet func() (render.Booklet[P], []int, error)) *preview[P] {
	return &preview[P]{booklet: booklet, drawing: job.New(user.Post)}
}

// follow draws the page again. While the form is wrong, the last page stays and the dialog says why.
func (p *preview[P]) follow() {
	const dpi = 108 // the sizes of the text are then whole pixels
	booklet, _, err := p.booklet()
	if err != nil {
		p.stop()
		p.dialog.Update(words.Of(err))
		return
	}
	job.Start(p.drawing, func(ctx context.Context) (image.Image, error) {
		for page, err := range booklet.Images(ctx, dpi) {
			return page, err
		}
		return nil, ctx.Err()
	}, func(page image.Image, err error) {
		if err == nil {
			p.page = page
		}
		p.dialog.Update(words.Of(err))
	})
}

func (p *preview[P]) stop() { p.drawing.Cancel() }
