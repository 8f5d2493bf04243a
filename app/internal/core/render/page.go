package render

import (
	"iter"
	"strconv"

	"puzzlebench/widgets/paint"
)

// In points.
const (
	headingSize = 12
	captionSize = 10
	headingEnd  = margin + 2*headingSize
	footHeight  = 44
)

// A page draws itself.
type page func(s paint.Surface)

// A section is pages of pictures under one heading.
type section struct {
	layout
	paper   paint.Point
	heading string
	// opening, unless nil, takes the heading's place on the first page.
	opening  page
	pictures iter.Seq2[Picture, error]
}

// roomUnder returns the size of what a page has left under a height.
func roomUnder(top float64, paper paint.Point) paint.Point {
	return paint.Pt(paper.X-2*margin, paper.Y-top-footHeight)
}

// pages holds no more pictures than one page takes.
func (c section) pages(text *typesetter) iter.Seq2[page, error] {
	return func(yield func(page, error) bool) {
		var waiting []Picture
		head, room := c.opening, c.room
		if head == nil {
			head = c.head(text)
		}
		next := func() page {
			in := c.plan(waiting)
			taken := min(in.cols*in.rows, len(waiting))
			full := c.page(text, head, waiting[:taken], in, room)
			waiting = waiting[taken:]
			head, room = c.head(text), roomUnder(headingEnd, c.paper)
			return full
		}
		for picture, err := range c.pictures {
			if err != nil {
				yield(nil, err)
				return
			}
			waiting = append(waiting, picture)
			if len(waiting) == c.counts[len(c.counts)-1] && !yield(next(), nil) {
				return
			}
		}
		for len(waiting) > 0 {
			if !yield(next(), nil) {
				return
			}
		}
	}
}

func (c section) head(text *typesetter) page {
	return func(s paint.Surface) {
		text.centre(s, c.heading, paint.Pt(c.paper.X/2, margin+headingSize/2), c.room.X, style{headingSize, paint.Bold})
	}
}

func (c section) page(text *typesetter, head page, pictures []Picture, in slots, room paint.Point) page {
	return func(s paint.Surface) {
		head(s)
		slot := in.size(room)
		first := paint.Pt(margin, c.paper.Y-footHeight-room.Y).Add(slot.Times(0.5))
		for i, picture := range pictures {
			middle := first.Add(paint.Pt(float64(i%in.cols)*(slot.X+gutter), float64(i/in.cols)*(slot.Y+gutter)))
			drawCaptioned(s, text, picture, middle, c.scale(picture, in, room), slot.X)
		}
	}
}

// drawCaptioned centres a picture, with its title above it, on a point.
func drawCaptioned(s paint.Surface, text *typesetter, picture Picture, middle paint.Point, scale, captionWidth float64) {
	size := picture.extent.Times(scale)
	corner := middle.Sub(size.Times(0.5)).Add(paint.Pt(0, captionHeight/2))
	text.centre(s, picture.Title, paint.Pt(middle.X, corner.Y-captionHeight/2), captionWidth, style{captionSize, paint.Regular})
	picture.draw(&moved{surface: s, by: corner}, size)
}

// numbered adds a page's number at its foot.
func (p page) numbered(number int, paper paint.Point) page {
	const height = 30
	return func(s paint.Surface) {
		p(s)
		s.Text(strconv.Itoa(number), paint.Pt(paper.X/2, paper.Y-height), captionSize, paint.Regular, paint.Print().Muted)
	}
}
