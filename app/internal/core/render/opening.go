package render

import (
	"context"
	"math/rand/v2"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/paint"
)

// In points.
const (
	titleSize    = 18
	rulesSize    = 10
	paragraphGap = 4
	exampleSide  = 112
)

// opening returns the top of the first page, and where it ends: the title, the
// author and the rules, and beside them a solved example.
func (b Booklet[P]) opening(ctx context.Context, text *typesetter) (head page, end float64, err error) {
	const (
		lineSpacing = 1.4 // against the size of the letters
		mostLines   = 4
	)
	example, err := b.example(ctx)
	if err != nil {
		return nil, 0, err
	}
	type line struct {
		text   string
		centre paint.Point
		style
	}
	var lines []line
	right := b.Paper.size().X - margin
	width := right - exampleSide - gutter - margin
	end = margin
	add := func(paragraph string, in style) {
		for _, part := range text.wrap(paragraph, width, in, mostLines) {
			lines = append(lines, line{part, paint.Pt(margin+text.width(part, in)/2, end+in.size/2), in})
			end += in.size * lineSpacing
		}
		end += paragraphGap
	}
	add(b.Title, style{titleSize, paint.Bold})
	add(b.Author, style{headingSize, paint.Regular})
	add(b.Kind.Traits().Rules.In(b.Language), style{rulesSize, paint.Regular})
	const exampleEnd = margin + exampleSide + captionHeight/2
	return func(s paint.Surface) {
		for _, l := range lines {
			text.centre(s, l.text, l.centre, width+1, l.style) // the spare point allows for rounding
		}
		scale := exampleSide / max(example.extent.X, example.extent.Y)
		drawCaptioned(s, text, example, paint.Pt(right-exampleSide/2, margin+exampleSide/2), scale, exampleSide)
	}, max(end, exampleEnd) + paragraphGap, nil
}

// example returns a small solved puzzle, the same in every booklet of a kind.
func (b Booklet[P]) example(ctx context.Context) (Picture, error) {
	const (
		side = 4
		seed = 163 // shows every number in Slink, and mills both ways in Mill
	)
	offer := b.Kind.Offer()
	order := solvers.Order{Level: offer.Levels[0].Name}
	if offer.FirstGame != "" {
		order.Level = offer.FirstGame
	}
	if b.hasCells() {
		order.Size = solvers.Size{Rows: side, Cols: side}
	}
	puzzle, err := b.Kind.Generate(ctx, order, rand.New(rand.NewPCG(seed, seed)))
	if err != nil {
		return Picture{}, err
	}
	solution, err := b.Kind.Solve(ctx, puzzle)
	if err != nil {
		return Picture{}, err
	}
	return Of(b.Painter, words.Say("Example").In(b.Language), puzzle, solution.Figure(0)), nil
}
