//go:build linux

package endtoend

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"slices"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
)

// tenByTen returns a published puzzle of that size, or one of ours if there are none beside this checkout.
func tenByTen(d *desktop) slink.Grid {
	d.Helper()
	const side = 10
	text, err := os.ReadFile("../../../../shared/data/slitherlink/published.in")
	if errors.Is(err, fs.ErrNotExist) {
		text, err = os.ReadFile("../../../resources/examples/hard.in")
	}
	d.check(err)
	cases, err := solvers.Parse(slink.Kind{}, string(text))
	d.check(err)
	found := slices.IndexFunc(cases, func(c solvers.Case[slink.Grid]) bool { return c.Puzzle.Rows() == side && c.Puzzle.Cols() == side })
	if found < 0 {
		d.Fatal("the file has no 10 x 10 puzzle")
	}
	return cases[found].Puzzle
}

func inputOf(grid slink.Grid) string { return string(slink.Kind{}.AppendInput(nil, grid)) + "0 0\n" }

func TestEnteringATenByTenByMouseAlone(t *testing.T) {
	const startingSide = 6
	d := newDesktop(t)
	puzzle := tenByTen(d)
	d.check(os.WriteFile(d.path("blank.in"), []byte(inputOf(model.NewGrid(startingSide, startingSide))), 0o600))
	p := d.start("blank.in")
	p.slinkGrid(startingSide, startingSide)
	rows, cols := p.sizeButtons()
	// From the right, since a wider label moves the buttons after it.
	p.stepUp(cols, puzzle.Cols()-startingSide)
	p.stepUp(rows, puzzle.Rows()-startingSide)

	grid := p.slinkGrid(puzzle.Rows(), puzzle.Cols())
	for number, key := range p.slinkPad() {
		p.click(key)
		for cell := range puzzle.Rows() * puzzle.Cols() {
			if row, col := cell/puzzle.Cols(), cell%puzzle.Cols(); puzzle.At(row, col) == model.Clue(number) {
				p.click(grid.cell(row, col))
			}
		}
	}

	want := p.solved("slink", inputOf(puzzle))
	copyAnswer := p.paneButtons(2)[0]
	p.until("the answer is copied", func() bool {
		p.click(copyAnswer)
		return p.clipboard() == want
	})
}

func TestMendingARowThatIsOneCellOff(t *testing.T) {
	const layout = "3 5\n3 2 2 2 2\n%s\n2 2 1 3 2\n0 0\n"
	for _, slip := range []struct {
		name, typed, meant string
		keys               []string // that follow a right-click on the row's second cell
	}{
		{"a number left out", "3 0 2 1 .", "3 1 0 2 1", []string{"Insert", "1"}},
		{"a number typed twice", "3 3 1 0 2", "3 1 0 2 .", []string{"ctrl+Delete"}},
	} {
		t.Run(slip.name, func(t *testing.T) {
			d := newDesktop(t)
			d.check(os.WriteFile(d.path("slip.in"), fmt.Appendf(nil, layout, slip.typed), 0o600))
			p := d.start("slip.in")
			p.rightClick(p.slinkGrid(3, 5).cell(1, 1))
			p.press(slip.keys...)

			p.press("ctrl+s")
			p.until("the mended row is saved", func() bool {
				saved, err := os.ReadFile(d.path("slip.in"))
				return err == nil && string(saved) == fmt.Sprintf(layout, slip.meant)
			})
		})
	}
}

func (p *program) rightClick(at image.Point) {
	const rightButton = "3"
	p.xdotool("mousemove", fmt.Sprint(at.X), fmt.Sprint(at.Y), "click", "--delay", "10", rightButton)
}

// slinkPad returns the keys 0 to 4 of the Slink board.
func (p *program) slinkPad() (keys []image.Point) {
	p.Helper()
	p.until("the digit pad is shown", func() bool {
		keys = p.screenshot().keysOf(palette.Digits[:model.MaxClue+1])
		return keys != nil
	})
	return keys
}

// sizeButtons returns the toolbar's buttons for rows and columns, which come before Examples and Generate.
func (p *program) sizeButtons() (rows, cols image.Point) {
	const (
		aboveBoard  = 12 // under the labels
		lastButtons = 4
	)
	s := p.screenshot()
	board := s.board()
	y := board.Min.Y - aboveBoard
	background := s.NRGBAAt(board.Min.X, board.Min.Y-dotWidth)
	buttons := s.stripes(board, y, buttonWidth)
	buttons = slices.DeleteFunc(buttons, func(found stripe) bool { return found.color == background })
	if len(buttons) < lastButtons {
		p.Fatalf("found only %d buttons on the toolbar", len(buttons))
	}
	buttons = buttons[len(buttons)-lastButtons:]
	return middle(buttons[0].Rectangle), middle(buttons[1].Rectangle)
}

// stepUp opens a size button, clicks its plus so many times, and closes it.
func (p *program) stepUp(button image.Point, times int) {
	const (
		popUpWidth, popUpHeight = 200, 70
		buttonPitch             = 38
	)
	// The pop-up's last button is the only thing in the right half with the accent's colour.
	rightHalf := image.Rect(popUpWidth/2-buttonPitch, 0, popUpWidth, popUpHeight).Add(button)
	var confirm image.Rectangle
	p.click(button)
	p.until("the size can be stepped", func() bool {
		confirm = p.screenshot().boxAround(rightHalf, palette.Accent, padKeyWidth)
		return confirm.Dy() >= padKeyWidth
	})
	for range times {
		p.click(middle(confirm).Sub(image.Pt(buttonPitch, 0)))
	}
	p.click(middle(confirm))
	// The pointer now hides the button's lower half, so only its top tells whether it is gone.
	top := confirm
	top.Max.Y = middle(confirm).Y
	p.until("the size is set", func() bool { return p.screenshot().boxAround(top, palette.Accent, padKeyWidth).Empty() })
}

func TestTheFirstKeysAreHeard(t *testing.T) {
	p := newDesktop(t).launch()
	p.press("ctrl+2", "4", "0", "4", "0")
	p.awaitAutosave(`"input":"8 8\n4 0 4 0 `)
}
