package render

import (
	"strconv"

	"puzzlebench/widgets/paint"
)

// In points.
const (
	pageWidth      = 595
	pageHeight     = 842
	sideMargin     = 36
	topMargin      = 48
	bottomMargin   = 34
	textWidth      = pageWidth - 2*sideMargin
	captionHeight  = 22
	narrowestSlot  = 125
	headingY       = topMargin - 16
	pageNumberY    = pageHeight - bottomMargin + 10
	headingSize    = 11
	captionSize    = 10
	pageNumberSize = 9
)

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
		const spare = 1 // or rounding could push a row onto the next page
		return min(scale, room.X/picture.extent.X, (height-captionHeight-spare)/picture.extent.Y)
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
	f.alpha = 0 // unknown on a new page, so that the next colour sets it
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
		f.Text(f.shorten(f.heading, textWidth, headingSize, paint.Bold), paint.Pt(pageWidth/2, headingY), headingSize, paint.Bold, palette.Ink)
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
