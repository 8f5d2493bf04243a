//go:build linux

package endtoend

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"puzzlebench/resources/theme"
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
	d := newDesktop(t)
	puzzle := tenByTen(d)
	p, grid := d.startBlankSlink(puzzle.Size())
	pad := p.slinkPad()
	p.click(brushBeside(pad))
	for number, key := range pad {
		p.click(key)
		for cell := range puzzle.Rows() * puzzle.Cols() {
			if row, col := cell/puzzle.Cols(), cell%puzzle.Cols(); puzzle.At(row, col) == model.Clue(number) {
				p.click(grid.cell(row, col))
			}
		}
	}
	p.copyAnswerOf(puzzle)
}

func TestMendingAWrongNumberInASlinkByMouseAlone(t *testing.T) {
	meant := model.GridOfChars(4, 5, "32213"+"22322"+"31212"+"23323")
	const wrongRow, wrongCol = 1, 2
	typed := meant.With(wrongRow, wrongCol, 1)
	p, grid := newDesktop(t).startBlankSlink(meant.Size())
	pad := p.slinkPad()
	p.click(grid.cell(2, 2)) // a stray click
	p.click(grid.cell(0, 0))
	for _, digit := range typed.Chars() + "0" { // one too many
		p.click(pad[digit-'0'])
	}

	p.awaitVerdict(theme.ErrorTint)
	// Earlier digits can bring suggestions too, so wait for the last.
	p.awaitAutosave(strings.ReplaceAll(string(slink.Kind{}.AppendInput(nil, typed)), "\n", `\n`))
	var marked image.Rectangle
	p.until("a number is suggested", func() bool {
		s := p.screenshot()
		marked = s.boxAround(s.board(), palette.Good, padKeyWidth)
		return !marked.Empty()
	})
	if wrong := grid.cell(wrongRow, wrongCol); !wrong.In(marked) {
		t.Fatalf("the suggestion is at %v, want it on the wrong cell at %v", marked, wrong)
	}
	// The bubble is the mark's top right part.
	p.click(image.Pt(marked.Max.X-padKeyWidth, marked.Min.Y+padKeyWidth))
	p.awaitVerdict(theme.SuccessTint)
	p.copyAnswerOf(meant)
}

// startBlankSlink opens a grid of 6 x 6 with no numbers, and gives it a size with the mouse.
func (d *desktop) startBlankSlink(size solvers.Size) (*program, slinkGrid) {
	d.Helper()
	const startingSide = 6
	d.check(os.WriteFile(d.path("blank.in"), []byte(inputOf(model.NewGrid(startingSide, startingSide))), 0o600))
	p := d.start("blank.in")
	p.slinkGrid(startingSide, startingSide)
	p.click(p.sizeButton())
	p.click(p.sizeChart().cell(size.Rows-1, size.Cols-1))
	return p, p.slinkGrid(size.Rows, size.Cols)
}

func (p *program) copyAnswerOf(puzzle slink.Grid) {
	p.Helper()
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

func TestTheFirstKeysAreHeard(t *testing.T) {
	p := newDesktop(t).launch()
	p.press("ctrl+2", "4", "0", "4", "0")
	p.awaitAutosave(`"input":"8 8\n4 0 4 0 `)
}
