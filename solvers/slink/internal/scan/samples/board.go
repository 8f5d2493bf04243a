package samples

import (
	"fmt"
	"strconv"

	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/model"
)

// A board is a puzzle being drawn in a style.
type board struct {
	puzzle
	style  style
	canvas canvas
	random dice
}

// drawBoard also returns the marks that it drew.
func drawBoard(random dice, shown puzzle, look style) (scene, model.Drawing) {
	width := (float64(shown.Cols) + 2*look.margin) * look.cell
	height := (float64(shown.Rows) + 2*look.margin) * look.cell
	b := board{shown, look, newCanvas(width, height, look.paper), random}
	b.shade()
	b.eachEdge(b.rule)
	var marks []byte
	b.eachEdge(func(e edge) { marks = append(marks, byte(b.mark(e))) })
	b.drawDots()
	b.drawDigits()
	if look.framed {
		b.canvas.outline(look.line, Point{1, 1}, width-3, height-3, max(1, look.cell/25))
	}
	bottom, right := 2*shown.Rows, 2*shown.Cols
	return scene{
		canvas:  b.canvas,
		corners: [4]Point{b.point(0, 0), b.point(0, right), b.point(bottom, right), b.point(bottom, 0)},
		style:   fmt.Sprintf("%dx%d %v", shown.Rows, shown.Cols, look),
	}, model.DrawingOfChars(shown.Rows, shown.Cols, string(marks))
}

// point returns the place y half-cells below the top left dot and x to its right.
func (b board) point(y, x int) Point {
	s := b.style
	return Point{(s.margin + float64(x)/2) * s.cell, (s.margin + float64(y)/2) * s.cell}
}

// isWorked reports whether the player has got as far as y half-cells down.
func (b board) isWorked(y int) bool { return float64(y) < b.style.solved*float64(2*b.Rows+1) }

// An edge is a side of a cell, as it is to be drawn.
type edge struct {
	from, to       Point
	worked, inLoop bool
}

func (b board) eachEdge(draw func(edge)) {
	for place := range b.Size() {
		if !b.IsEdge(place) {
			continue
		}
		y, x := b.Coordinates(place)
		draw(edge{
			from:   b.point(y-y%2, x-x%2),
			to:     b.point(y+y%2, x+x%2),
			worked: b.isWorked(y),
			inLoop: b.loop[place] == lattice.Line,
		})
	}
}

func (b board) shade() {
	if !b.style.shaded {
		return
	}
	const overlap = 0.5 // hides the seam between two cells
	side := b.style.cell + overlap
	for row := range b.Rows {
		for col := range b.Cols {
			if b.isWorked(2*row+1) && b.encloses(row, col) {
				b.canvas.box(b.style.inside, b.point(2*row, 2*col), side, side)
			}
		}
	}
}

func (b board) rule(e edge) {
	s := b.style
	thickness := max(1, s.cell/40)
	switch s.ruling {
	case solid:
		b.canvas.line(s.digit.towards(s.paper, 0.4), e.from, e.to, thickness)
	case faint:
		b.canvas.line(s.digit.towards(s.paper, 0.83), e.from, e.to, thickness)
	case dashed:
		const dashes = 4.0
		for dash := 0.0; dash < dashes; dash++ {
			from, to := e.from.towards(e.to, (dash+0.3)/dashes), e.from.towards(e.to, (dash+0.7)/dashes)
			b.canvas.line(s.digit.towards(s.paper, 0.4), from, to, thickness)
		}
	}
}

// mark draws what the player has put on an edge, and returns it.
func (b board) mark(e edge) model.Mark {
	s := b.style
	switch {
	case !e.worked:
	case e.inLoop:
		b.canvas.line(s.line, b.byHand(e.from), b.byHand(e.to), max(1.5, s.lineWidth*s.cell))
		return model.Line
	case s.crosses && b.random.chance(0.7):
		middle, arm, thickness := b.byHand(e.from.towards(e.to, 0.5)), 0.08*s.cell, max(1, s.cell/30)
		b.canvas.line(s.cross, middle.plus(-arm, -arm), middle.plus(arm, arm), thickness)
		b.canvas.line(s.cross, middle.plus(-arm, arm), middle.plus(arm, -arm), thickness)
		return model.Cross
	}
	return model.Undecided
}

func (b board) byHand(p Point) Point {
	most := b.style.wobble * b.style.cell
	return p.plus(b.random.between(-most, most), b.random.between(-most, most))
}

func (b board) drawDots() {
	s := b.style
	radius := max(1.1, s.dotRadius*s.cell)
	for row := range b.Rows + 1 {
		for col := range b.Cols + 1 {
			centre := b.point(2*row, 2*col)
			switch s.dots {
			case roundDots:
				b.canvas.disc(s.digit, centre, radius)
			case squareDots:
				half := 0.85 * radius
				b.canvas.box(s.digit, centre.plus(-half, -half), 2*half, 2*half)
			}
		}
	}
}

func (b board) drawDigits() {
	const leastLegible = 10 // pixels
	s := b.style
	face := s.font.face(max(leastLegible, s.digitSize*s.cell))
	for row := range b.Rows {
		colour := s.digit
		if s.dimsDigits && b.isWorked(2*row+2) {
			colour = s.digit.towards(s.paper, 0.6)
		}
		for col := range b.Cols {
			if clue := b.clue(row, col); clue != lattice.Blank {
				centre := b.point(2*row+1, 2*col+1).plus(0, s.digitDrop*s.cell)
				b.canvas.label(colour, face, centre, strconv.Itoa(int(clue)))
			}
		}
	}
}
