//go:build linux

package endtoend

import (
	"image"
	"slices"

	"puzzlebench/widgets/paint"
)

// digitPad returns the keys 0 to 9 of the Hexagons board.
func (p *program) digitPad() (keys []image.Point) {
	p.Helper()
	p.until("the digit pad is shown", func() bool {
		keys = p.screenshot().keysOf(palette.Digits[:])
		return keys != nil
	})
	return keys
}

// keysOf looks for the rows that have each digit's colour once, in order.
func (s screenshot) keysOf(digits []paint.Color) []image.Point {
	board := s.board()
	for y := board.Min.Y; y < board.Max.Y; y++ {
		var colors []paint.Color
		var keys []image.Point
		for _, stripe := range s.stripes(board, y, padKeyWidth) {
			if slices.Contains(digits, stripe.color) {
				colors = append(colors, stripe.color)
				keys = append(keys, middle(stripe.Rectangle))
			}
		}
		if slices.Equal(colors, digits) {
			return keys
		}
	}
	return nil
}
