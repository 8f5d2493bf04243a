//go:build linux

package endtoend

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"strings"
	"syscall"
	"testing"

	"puzzlebench/app/internal/core/render"
	"puzzlebench/resources/examples"
	"puzzlebench/resources/theme"
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/widgets/slink/slinkpaint"
)

// A stuckGame has the upper half of its loop drawn, and one wrong line below it.
type stuckGame struct {
	puzzle  slink.Grid
	drawn   model.Drawing
	wrong   solvers.Spot
	missing []solvers.Spot
}

func newStuckGame(d *desktop) stuckGame {
	cases, err := solvers.Parse(slink.Kind{}, examples.Of("slink")[0].Input)
	d.check(err)
	game := stuckGame{puzzle: cases[0].Puzzle, drawn: model.NewDrawing(cases[0].Puzzle)}
	solution, err := slink.Kind{}.Solve(d.Context(), game.puzzle)
	d.check(err)
	for edge, mark := range model.DrawingOf(solution.Figure(0).Marks, game.puzzle).Edges() {
		switch {
		case mark != model.Line:
			game.wrong = edge
		case edge.Row < game.puzzle.Rows():
			game.drawn = game.drawn.With(model.Line, edge)
		default:
			game.missing = append(game.missing, edge)
		}
	}
	game.drawn = game.drawn.With(model.Line, game.wrong)
	return game
}

// screenshotOf returns a PNG file of several megabytes, which X11 hands over in pieces.
func screenshotOf(d *desktop, game stuckGame) []byte {
	file, err := render.Of(slinkpaint.Painter{}, "", game.puzzle, solvers.Figure{Marks: game.drawn.Marks()}).PNG(render.Fonts())
	d.check(err)
	board, err := png.Decode(bytes.NewReader(file))
	d.check(err)
	screen := image.NewRGBA(image.Rect(0, 0, 1920, 1080))
	draw.Draw(screen, screen.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(screen, board.Bounds().Add(image.Pt(300, 200)), board, image.Point{}, draw.Src)
	var large bytes.Buffer
	d.check((&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&large, screen))
	return large.Bytes()
}

// copyAs puts content on the clipboard in one format, and returns its owner.
func (d *desktop) copyAs(format string, content []byte) *os.Process {
	d.Helper()
	owner := d.command("xclip", "-quiet", "-selection", "clipboard", "-target", format)
	owner.Stdin = bytes.NewReader(content)
	d.background(owner)
	d.until("the clipboard offers "+format, func() bool {
		return strings.Contains(d.output("timeout", "5", "xclip", "-o", "-selection", "clipboard", "-target", "TARGETS"), format)
	})
	return owner.Process
}

// acceptReview waits for the marks of the review, and adds its puzzle.
func (p *program) acceptReview(game stuckGame) {
	p.Helper()
	p.until("the review shows lines", func() bool {
		s := p.screenshot()
		return !s.boxAround(s.Rect, palette.Trial, padKeyWidth).Empty()
	})
	p.press("Return")
	p.awaitAutosave(string(game.drawn.Marks()))
}

// playedGrid finds a square grid in Play, where lines have several colours and dead dots are hidden.
func (p *program) playedGrid(size solvers.Size) slinkGrid {
	p.Helper()
	var box image.Rectangle
	p.until("the game is shown", func() bool {
		s := p.screenshot()
		board := s.board()
		box = s.boxAroundDots(board)
		for _, color := range palette.Stretches {
			box = box.Union(s.boxAround(board, color, dotWidth))
		}
		return box.Dx() > paperWidth && max(box.Dx()-box.Dy(), box.Dy()-box.Dx()) <= dotWidth
	})
	return slinkGrid{box.Inset(dotWidth / 2), size.Rows, size.Cols}
}

func (g slinkGrid) edge(edge solvers.Spot) image.Point {
	return g.box.Min.Add(image.Pt(edge.Col*g.box.Dx()/(2*g.cols), edge.Row*g.box.Dy()/(2*g.rows)))
}

func TestFinishingAGameFromItsPastedScreenshot(t *testing.T) {
	d := newDesktop(t)
	game := newStuckGame(d)
	p := d.start()
	p.copyAs("image/png", screenshotOf(d, game))
	p.press("ctrl+v")
	p.acceptReview(game)
	grid := p.playedGrid(game.puzzle.Size())

	p.press("ctrl+i")
	p.awaitVerdict(theme.ErrorTint)
	p.until("the wrong line alone is pointed out", func() bool {
		marked := p.screenshot().boxAround(grid.box.Inset(-padKeyWidth), palette.Fault, dotWidth)
		return middle(marked).Sub(grid.edge(game.wrong)).In(image.Rectangle{}.Inset(-padKeyWidth))
	})
	p.press("ctrl+i") // puts it right
	p.awaitAutosave(string(game.drawn.With(model.Undecided, game.wrong).Marks()))

	for _, edge := range game.missing {
		p.click(grid.edge(edge))
	}
	p.awaitAutosave(string(game.drawn.With(model.Undecided, game.wrong).With(model.Line, game.missing...).Marks()))
	p.awaitVerdict(theme.SuccessTint)
}

func TestPastingACopiedFileAfterASilentOwner(t *testing.T) {
	d := newDesktop(t)
	game := newStuckGame(d)
	d.check(os.WriteFile(d.path("my game.png"), screenshotOf(d, game), 0o600))
	p := d.start()
	owner := p.copyAs("image/png", []byte("never handed over"))
	d.check(owner.Signal(syscall.SIGSTOP))
	t.Cleanup(func() { d.check(owner.Signal(syscall.SIGCONT)) })
	p.until("the board is shown", func() bool { return !p.screenshot().board().Empty() })
	p.press("ctrl+v")
	p.until("a dialog dims the board", func() bool { return p.screenshot().board().Empty() })
	p.press("Escape", "ctrl+shift+2") // the next paste is into the Input pane
	p.until("the board is back", func() bool { return !p.screenshot().board().Empty() })

	p.copyAs("text/uri-list", []byte("file://"+d.path("my%20game.png")+"\r\n"))
	p.press("ctrl+v")
	p.acceptReview(game)
}
