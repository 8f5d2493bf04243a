//go:build linux

package endtoend

import (
	"image"
	"os"
	"testing"

	"puzzlebench/resources/examples"
	"puzzlebench/solvers"
	"puzzlebench/solvers/mill"
	"puzzlebench/widgets/mill/millpaint"
	"puzzlebench/widgets/paint"
)

// Its 13 pieces take 14 clicks: the white ones, Black on the toolbar, and the black ones.
func TestEnteringTheThirdMillSampleByMouseAlone(t *testing.T) {
	d := newDesktop(t)
	sample := examples.Of("mill")[0].Input
	cases, err := solvers.Parse(mill.Kind{}, sample)
	d.check(err)
	d.check(os.WriteFile(d.path("blank.in"), []byte("0\n"), 0o600))
	p := d.start("blank.in")
	board := p.millBoard()
	clickAll := func(colour mill.Piece) {
		for point, piece := range cases[0].Puzzle {
			if spot := mill.Point(point).Spot(); piece == colour {
				p.click(board.point(spot.Row, spot.Col))
			}
		}
	}
	clickAll(mill.White)
	p.click(p.blackTool(board))
	clickAll(mill.Black)
	p.awaitCopyByButton(p.solved("mill", sample))
}

// blackTool returns the second word on the toolbar after the chosen tool, which is the first.
func (p *program) blackTool(board millBoard) image.Point {
	const toolbarHeight, wordGap = 40, 10
	s := p.screenshot()
	toolbar := image.Rect(0, board.Min.Y-toolbarHeight, s.Rect.Max.X, board.Min.Y)
	chosen := s.boxAround(toolbar, palette.Accent, buttonWidth)
	toolbar.Min.X = chosen.Max.X + wordGap
	// Black stands between the first two gaps.
	gaps := s.stripes(toolbar, middle(chosen).Y, wordGap)
	if len(gaps) < 2 {
		p.Fatalf("found only %d gaps between the tools", len(gaps))
	}
	return middle(gaps[0].Union(gaps[1].Rectangle))
}

// A millBoard is the area of the Mill board.
type millBoard image.Rectangle

func (p *program) millBoard() (board millBoard) {
	p.Helper()
	p.until("the Mill board is shown", func() bool {
		s := p.screenshot()
		board = millBoard(s.board())
		return board.isOn(s)
	})
	return board
}

// isOn reports whether something is drawn at every point, and nothing in the middle.
func (b millBoard) isOn(s screenshot) bool {
	const side = 7
	isPaper := func(at image.Point) bool { return s.NRGBAAt(at.X, at.Y) == palette.Paper }
	for row := range side {
		for col := range side {
			if _, isPoint := mill.PointAt(solvers.Spot{Row: row, Col: col}); isPoint && isPaper(b.point(row, col)) {
				return false
			}
		}
	}
	return isPaper(b.point(side/2, side/2))
}

func (b millBoard) point(row, col int) image.Point {
	size := image.Rectangle(b).Size()
	layout := millpaint.Fit(paint.Pt(float64(size.X), float64(size.Y)))
	centre := layout.Centre(solvers.Spot{Row: row, Col: col})
	return b.Min.Add(image.Pt(int(centre.X), int(centre.Y)))
}
