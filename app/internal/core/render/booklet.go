package render

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"iter"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/paint"
)

// A Booklet is puzzles on pages, with any solutions at the back.
type Booklet[P comparable] struct {
	Title    string
	Author   string // may be empty
	Paper    Paper
	PerPage  int // one of [PerPageChoices], or 0 for as many as leave room to write
	Kind     solvers.Kind[P]
	Painter  paint.Painter[P]
	Fonts    paint.Fonts
	Language words.Language
	Cases    []solvers.Case[P]
	Names    []words.Message // one for each case
	// Solutions yields one for each case. If it is nil, they are left out.
	Solutions iter.Seq2[solvers.Solution, error]
}

// Against a painter's own extent.
const (
	pencilScale        = 1.22 // makes a cell 9 mm wide
	leastBoardScale    = 0.7  // for puzzles without cells
	mostPuzzleScale    = 1.8
	leastSolutionScale = 0.65
	mostSolutionScale  = 1.2
)

// PDF returns the booklet as a file.
func (b Booklet[P]) PDF(ctx context.Context) ([]byte, error) {
	document := newPDF(b.Fonts, b.Paper)
	document.SetTitle(printable(b.Title), true)
	document.SetAuthor(printable(b.Author), true)
	for page, err := range b.pages(ctx) {
		if err != nil {
			return nil, err
		}
		document.addPage(page)
	}
	var file bytes.Buffer
	err := document.Output(&file)
	return file.Bytes(), err
}

// Images yields the pages at so many dots an inch. It lays out only those that are asked for.
func (b Booklet[P]) Images(ctx context.Context, dpi float64) iter.Seq2[image.Image, error] {
	const pointsPerInch = 72
	scale := dpi / pointsPerInch
	size := b.Paper.size().Times(scale)
	return func(yield func(image.Image, error) bool) {
		for page, err := range b.pages(ctx) {
			if err != nil {
				yield(nil, err)
				return
			}
			raster := paint.NewRaster(b.Fonts)
			pixels := raster.Start(int(size.X), int(size.Y), scale, paint.Print().Paper)
			page(raster)
			if !yield(pixels, nil) {
				return
			}
		}
	}
}

func (b Booklet[P]) pages(ctx context.Context) iter.Seq2[page, error] {
	return func(yield func(page, error) bool) {
		text, err := newTypesetter(b.Fonts)
		if err != nil {
			yield(nil, err)
			return
		}
		sections, err := b.sections(ctx, text)
		if err != nil {
			yield(nil, err)
			return
		}
		number := 0
		for _, section := range sections {
			for page, err := range section.pages(text) {
				number++
				if err = cmp.Or(err, ctx.Err()); !yield(page.numbered(number, section.paper), err) || err != nil {
					return
				}
			}
		}
	}
}

func (b Booklet[P]) sections(ctx context.Context, text *typesetter) ([]section, error) {
	opening, top, err := b.opening(ctx, text)
	if err != nil {
		return nil, err
	}
	paper := b.Paper.size()
	puzzles := layout{PerPageChoices(), leastBoardScale, mostPuzzleScale, roomUnder(top, paper)}.upTo(len(b.Cases))
	if b.hasCells() {
		puzzles.leastScale = pencilScale
	}
	if b.PerPage != 0 {
		puzzles.counts = []int{b.PerPage}
	}
	sections := []section{{layout: puzzles, paper: paper, heading: b.Title, opening: opening, pictures: b.puzzles(ctx)}}
	if b.Solutions == nil {
		return sections, nil
	}
	const mostSolutions = 12 // on a page
	solutions := layout{append(PerPageChoices(), mostSolutions), leastSolutionScale, mostSolutionScale, roomUnder(headingEnd, paper)}
	heading := words.Say("{file}: solutions", b.Title).In(b.Language)
	return append(sections, section{layout: solutions.upTo(len(b.Cases)), paper: paper, heading: heading, pictures: b.solutions}), nil
}

func (b Booklet[P]) hasCells() bool { return b.Kind.Offer().Size != solvers.Size{} }

// puzzles yields each under its name, and its difficulty if it has one.
func (b Booklet[P]) puzzles(ctx context.Context) iter.Seq2[Picture, error] {
	return func(yield func(Picture, error) bool) {
		i := 0
		for difficulty, err := range batch.Difficulties(ctx, b.Kind, b.Cases) {
			if err != nil {
				yield(Picture{}, err)
				return
			}
			caption := b.Names[i]
			if !difficulty.IsZero() {
				caption = words.Say("{case} · {difficulty}", caption, difficulty)
			}
			if !yield(Of(b.Painter, caption.In(b.Language), b.Cases[i].Puzzle, solvers.Figure{}), nil) {
				return
			}
			i++
		}
	}
}

func (b Booklet[P]) solutions(yield func(Picture, error) bool) {
	i := 0
	for solution, err := range b.Solutions {
		if err != nil {
			yield(Picture{}, err)
			return
		}
		caption := b.Names[i]
		if verdict := solution.Outcome().Verdict; verdict == solvers.None {
			caption = words.Say("{case}: no solution", caption)
		} else if verdict == solvers.Several {
			caption = words.Say("{case}: one of several", caption)
		}
		if !yield(Of(b.Painter, caption.In(b.Language), b.Cases[i].Puzzle, solution.Figure(0)), nil) {
			return
		}
		i++
	}
}
