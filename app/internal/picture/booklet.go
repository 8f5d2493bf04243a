package picture

import (
	"bytes"
	"context"
	"iter"
	"strconv"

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
	pageWidth      = 595
	pageHeight     = 842
	sideMargin     = 36
	topMargin      = 48
	bottomMargin   = 34
	captionHeight  = 22
	narrowestSlot  = 125
	headingY       = topMargin - 16
	pageNumberY    = pageHeight - bottomMargin + 10
	titleSize      = 18
	rulesSize      = 9
	paragraphGap   = 4
	headingSize    = 11
	captionSize    = 10
	pageNumberSize = 9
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

// A flow sets pictures in rows, as words are set in lines.
type flow struct {
	*pdf
	heading  string
	row      []Picture // waiting, at the size to draw them
	rowWidth float64
	top      float64 // of the next row; zero if it needs a new page
	// firstTop is where the rows of the section's first page start. Pictures are
	// sized to fit there, so that they are alike on all its pages.
	firstTop float64
}

func (f *flow) add(picture Picture, scale float64) {
	const smallestShared = 0.6 // below this, a picture gets the whole page rather than half
	room := paint.Pt(textWidth, pageHeight-f.firstTop-bottomMargin)
	fitting := func(height float64) float64 {
		return min(scale, room.X/picture.extent.X, (height-captionHeight-1)/picture.extent.Y)
	}
	if half := fitting(room.Y / 2); half >= smallestShared*scale {
		picture.extent = picture.extent.Times(half)
	} else {
		picture.extent = picture.extent.Times(fitting(room.Y))
	}
	if f.rowWidth+slot(picture) > room.X {
		f.endRow()
	}
	f.row = append(f.row, picture)
	f.rowWidth += slot(picture)
}

// slot leaves a small picture room for its caption.
func slot(picture Picture) float64 { return max(picture.extent.X, narrowestSlot) }

func (f *flow) startSection(heading string) {
	f.endRow()
	f.heading = heading
	f.top = 0
	f.firstTop = topMargin
}

// addPage starts a page that has only its number.
func (f *flow) addPage() {
	f.AddPage()
	f.origin = paint.Point{}
	f.top = topMargin
	f.alpha = 0 // a page starts opaque, so the next colour must say
	f.Text(strconv.Itoa(f.PageNo()), paint.Pt(pageWidth/2, pageNumberY), pageNumberSize, paint.Regular, paint.Print().Muted)
}

func (f *flow) endRow() {
	if len(f.row) == 0 {
		return
	}
	height := 0.0
	palette := paint.Print()
	for _, picture := range f.row {
		height = max(height, captionHeight+picture.extent.Y)
	}
	if f.top == 0 || f.top+height > pageHeight-bottomMargin {
		f.addPage()
		f.Text(f.shorten(f.heading, headingSize, paint.Bold), paint.Pt(pageWidth/2, headingY), headingSize, paint.Bold, palette.Ink)
	}
	gap := (textWidth - f.rowWidth) / float64(len(f.row)+1)
	left := sideMargin + gap
	for _, picture := range f.row {
		f.origin = paint.Pt(left+(slot(picture)-picture.extent.X)/2, f.top+captionHeight)
		f.Text(picture.Title, paint.Pt(picture.extent.X/2, -captionHeight/3.0), captionSize, paint.Regular, palette.Muted)
		f.drawPicture(picture)
		left += slot(picture) + gap
	}
	f.row = f.row[:0]
	f.rowWidth = 0
	f.top += height
}
