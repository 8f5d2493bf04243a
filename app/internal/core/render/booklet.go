package render

import (
	"bytes"
	"context"
	"iter"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/paint"
)

// A Booklet is a file's puzzles on A4 pages, with any solutions at the back.
type Booklet[P comparable] struct {
	Title    string
	Author   string // may be empty
	Traits   solvers.Traits
	Painter  paint.Painter[P]
	Fonts    paint.Fonts
	Language words.Language
	Cases    []solvers.Case[P]
	Skipped  int // cases before the first, for their numbers
	// Difficulties yields one for each case, zero if it has none. It may be nil.
	Difficulties iter.Seq2[words.Message, error]
	// Solutions yields one for each case. If it is nil, they are left out.
	Solutions iter.Seq2[solvers.Solution, error]
}

// In points.
const (
	titleSize    = 18
	rulesSize    = 9
	paragraphGap = 4
)

// Against a board's own size.
const (
	solutionScale = 0.7
	loneScale     = 2 // of a puzzle that has the page to itself
)

// PDF lays the booklet out.
func (b Booklet[P]) PDF(ctx context.Context) ([]byte, error) {
	pages := &flow{pdf: newPDF(b.Fonts), heading: b.Title}
	pages.SetTitle(printable(b.Title), true)
	pages.SetAuthor(printable(b.Author), true)
	captions, err := b.captions()
	if err != nil {
		return nil, err
	}
	b.addOpening(pages)
	scale := 1.0
	if len(b.Cases) == 1 {
		scale = loneScale
	}
	for i, c := range b.Cases {
		pages.add(Of(b.Painter, captions[i].In(b.Language), c.Puzzle, solvers.Figure{}), scale)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	if b.Solutions != nil {
		if err := b.addSolutions(pages, scale*solutionScale); err != nil {
			return nil, err
		}
	}
	pages.endRow()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	var file bytes.Buffer
	err = pages.Output(&file)
	return file.Bytes(), err
}

// addOpening starts the first page with the title, the author and the rules.
func (b Booklet[P]) addOpening(pages *flow) {
	palette := paint.Print()
	pages.addPage()
	pages.top = headingY
	pages.addParagraph(b.Title, titleSize, paint.Bold, palette.Ink)
	pages.addParagraph(b.Author, headingSize, paint.Regular, palette.Ink)
	pages.top += paragraphGap
	pages.addParagraph(b.Traits.Rules.In(b.Language), rulesSize, paint.Regular, palette.Ink)
	pages.firstTop = pages.top
}

// captions returns each puzzle's name, with its difficulty if it has one.
func (b Booklet[P]) captions() ([]words.Message, error) {
	captions := make([]words.Message, len(b.Cases))
	for i := range captions {
		captions[i] = b.caseName(i)
	}
	if b.Difficulties == nil {
		return captions, nil
	}
	i := 0
	for difficulty, err := range b.Difficulties {
		if err != nil {
			return nil, err
		}
		if !difficulty.IsZero() {
			captions[i] = words.Say("{case} · {difficulty}", captions[i], difficulty)
		}
		i++
	}
	return captions, nil
}

func (b Booklet[P]) caseName(index int) words.Message {
	return b.Traits.CaseName(b.Skipped + index + 1)
}

func (b Booklet[P]) addSolutions(pages *flow, scale float64) error {
	pages.startSection(words.Say("{file}: solutions", b.Title).In(b.Language))
	i := 0
	for solution, err := range b.Solutions {
		if err != nil {
			return err
		}
		title := b.caseName(i)
		if verdict := solution.Outcome().Verdict; verdict == solvers.None {
			title = words.Say("{case}: no solution", title)
		} else if verdict == solvers.Several {
			title = words.Say("{case}: one of several", title)
		}
		pages.add(Of(b.Painter, title.In(b.Language), b.Cases[i].Puzzle, solution.Figure(0)), scale)
		i++
	}
	return nil
}
