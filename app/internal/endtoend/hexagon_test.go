//go:build linux

package endtoend

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"puzzlebench/resources/theme"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/widgets/hexagon/hexpaint"
	"puzzlebench/widgets/paint"
)

func TestMendingAHexagonAndPlacingATileByMouseAlone(t *testing.T) {
	const wrongTile, wrongDigit, rightDigit = 3, 7, 6
	p := newDesktop(t).start()
	p.press("ctrl+1", "ctrl+n")
	pad := p.digitPad()
	const oneTooMany = "9"
	for _, digit := range strings.NewReplacer("162453", "172453", "\n", "", "*", oneTooMany).Replace(nuts) {
		p.click(pad[digit-'0'])
	}
	p.awaitVerdict(theme.ErrorTint)

	var tray, pegs image.Rectangle
	p.until("the clash is marked in the tray and on the pegs", func() bool {
		s := p.screenshot()
		tray, pegs = s.trayAndPegs()
		return !s.boxAround(tray, palette.Fault, 1).Empty() && !s.boxAround(pegs, palette.Fault, 1).Empty()
	})
	s := p.screenshot()
	wrongSide := s.boxAround(pegs, palette.Digits[wrongDigit], dotWidth)
	if s.boxAround(wrongSide.Inset(-dotWidth), palette.Fault, 1).Empty() {
		t.Fatal("the wrong digit is not marked")
	}
	tile := middle(s.boxAround(tray, palette.Digits[wrongDigit], dotWidth))
	p.click(middle(wrongSide))
	p.click(pad[rightDigit])
	p.awaitVerdict(theme.SuccessTint)
	p.awaitCopyByButton(p.solved("hexagon", nuts))

	layout := hexpaint.FitPegs(pointOf(pegs.Min), pointOf(pegs.Size()))
	topPeg := layout.Hex(1)
	drop := image.Pt(int(topPeg.Centre.X), int(topPeg.Centre.Y))
	p.dragTo(tile, drop)
	p.awaitAutosave(`"..` + hexagon.Name(wrongTile) + `0.........."`)
	p.until("the tile lies where it was dropped", func() bool {
		top := p.screenshot().boxAround(pegs, palette.Digits[1], dotWidth)
		return pointOf(middle(top)).Distance(topPeg.Centre.Toward(0, topPeg.Radius/2)) < topPeg.Radius/4
	})
}

func pointOf(at image.Point) paint.Point { return paint.Pt(float64(at.X), float64(at.Y)) }

func (p *program) dragTo(from, to image.Point) {
	const leftButton, steps = "1", 8
	p.xdotool("mousemove", fmt.Sprint(from.X), fmt.Sprint(from.Y), "mousedown", leftButton)
	for step := range steps {
		at := from.Add(to.Sub(from).Mul(step + 1).Div(steps))
		p.xdotool("mousemove", fmt.Sprint(at.X), fmt.Sprint(at.Y))
	}
	p.xdotool("mouseup", leftButton)
}

// awaitCopyByButton clicks Copy answer until the clipboard holds what is wanted.
func (p *program) awaitCopyByButton(want string) {
	p.Helper()
	copyAnswer := p.paneButtons(2)[0]
	p.until("the answer copied is\n"+want, func() bool {
		p.click(copyAnswer)
		return p.clipboard() == want
	})
}

// trayAndPegs returns the parts of the Hexagons board above and below its digit pad.
func (s screenshot) trayAndPegs() (tray, pegs image.Rectangle) {
	tray = s.board()
	pegs = tray
	pad := s.boxAround(tray, palette.Digits[0], padKeyWidth) // no tile of the tests has a 0
	tray.Max.Y = pad.Min.Y
	pegs.Min.Y = pad.Max.Y
	return tray, pegs
}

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
