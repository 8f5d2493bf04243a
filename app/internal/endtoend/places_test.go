//go:build linux

package endtoend

import (
	"image"

	"puzzlebench/widgets/paint"
)

// The helpers here wait until a control is on the screen, and return where to click it.

// palette is that of the theme which newDesktop chooses.
var palette = paint.Light()

// The least widths, in pixels, that tell a shape from the strokes of a text.
const (
	dotWidth    = 4
	padKeyWidth = 16
	buttonWidth = 40
	paperWidth  = 100
)

// board returns the area of the board in front.
func (s screenshot) board() image.Rectangle { return s.boxAround(s.Rect, palette.Paper, paperWidth) }

// paneButtons returns the buttons along the bottom of the pane in front, from
// the left, once there are so many.
func (p *program) paneButtons(count int) (buttons []image.Point) {
	p.Helper()
	p.until("the pane's buttons are shown", func() bool {
		buttons = p.screenshot().paneButtons()
		return len(buttons) == count
	})
	return buttons
}

func (s screenshot) paneButtons() (buttons []image.Point) {
	const pastTheRim = 3 // a button's outermost pixels are blended, and take no click
	board := s.board()
	// The pane's bottom margin gives its width and its background.
	right := image.Rect(board.Max.X, board.Min.Y, s.Rect.Max.X, board.Max.Y)
	margins := s.stripes(right, board.Max.Y-pastTheRim, paperWidth)
	if board.Empty() || len(margins) == 0 {
		return nil
	}
	margin := margins[0]
	for y := margin.Min.Y; y > board.Min.Y && buttons == nil; y-- {
		for _, stripe := range s.stripes(margin.Rectangle, y, buttonWidth) {
			if stripe.color != margin.color {
				buttons = append(buttons, middle(stripe.Rectangle).Sub(image.Pt(0, pastTheRim)))
			}
		}
	}
	return buttons
}
