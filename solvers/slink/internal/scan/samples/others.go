package samples

import (
	"fmt"
	"math"
	"strconv"
)

// A sheet is a picture with no Slitherlink, being drawn.
type sheet struct {
	canvas
	random dice
	font   typeface
	cell   float64
}

// sheetCells is a sheet's side in cells, of which one all round is margin.
const sheetCells = 12

var others = []struct {
	name string
	draw func(sheet)
}{
	{"sudoku9", func(s sheet) { s.sudoku(3, 3) }},
	{"sudoku6", func(s sheet) { s.sudoku(2, 3) }},
	{"sudoku4", func(s sheet) { s.sudoku(2, 2) }},
	{"chart", sheet.chart},
	{"table", sheet.table},
	{"calendar", sheet.calendar},
	{"crossword", sheet.crossword},
	{"graph-paper", func(s sheet) { s.rule(sheetCells-2, sheetCells-2, 1) }},
	{"dot-paper", sheet.dotPaper},
	{"logo", sheet.logo},
	{"text", func(s sheet) { s.paragraph(s.random, s.font, s.cell/2, s.Rect.Inset(int(s.cell))) }},
	{"noise", func(s sheet) { s.light(s.random, 0.8, 60) }},
}

// drawOther takes the subjects in turn, so that a few seeds cover them all.
func drawOther(random dice, fonts []typeface, seed uint64) scene {
	subject := others[seed%uint64(len(others))]
	cell := float64(random.from(24, 70))
	paper := pick(random, screenPalettes...).paper
	s := sheet{newCanvas(sheetCells*cell, sheetCells*cell, paper), random, pick(random, fonts...), cell}
	subject.draw(s)
	drawn := scene{canvas: s.canvas, style: fmt.Sprintf("%s cell=%.0f %s", subject.name, cell, s.font.name)}
	switch {
	case random.chance(0.25):
		drawn = drawn.scanned(random)
	case random.chance(0.5):
		drawn = drawn.onScreen(random, fonts).asSaved(random)
	}
	drawn.corners = [4]Point{}
	return drawn
}

func (s sheet) at(row, col int) Point { return Point{float64(col+1) * s.cell, float64(row+1) * s.cell} }

// rule draws a grid whose cells are some columns wide.
func (s sheet) rule(rows, cols, wide int) {
	colour := s.contrast().towards(s.paper, s.random.between(0, 0.6))
	for row := range rows + 1 {
		s.line(colour, s.at(row, 0), s.at(row, cols*wide), 1)
	}
	for col := range cols + 1 {
		s.line(colour, s.at(0, col*wide), s.at(rows, col*wide), 1)
	}
}

func (s sheet) fill(row, col int, text string) {
	s.label(s.contrast(), s.font.face(0.62*s.cell), s.at(row, col).plus(s.cell/2, s.cell/2), text)
}

func (s sheet) sudoku(boxRows, boxCols int) {
	side := boxRows * boxCols
	s.rule(side, side, 1)
	digits := s.random.Perm(side)
	for row := range side {
		for col := range side {
			if row%boxRows == 0 && col%boxCols == 0 {
				s.outline(s.contrast(), s.at(row, col), float64(boxCols)*s.cell, float64(boxRows)*s.cell, s.cell/14)
			}
			if s.random.chance(0.42) {
				s.fill(row, col, strconv.Itoa(1+digits[(row*boxCols+row/boxRows+col)%side]))
			}
		}
	}
}

func (s sheet) chart() {
	const side = sheetCells - 2
	s.rule(side, side, 1)
	bars := s.random.chance(0.5)
	before := s.at(side, 0)
	for i := range side {
		s.fill(i, -1, strconv.Itoa(side-i))
		s.fill(side, i, strconv.Itoa(i))
		height := s.random.between(1, side) * s.cell
		top := s.at(side, i).plus(s.cell/2, -height)
		if bars {
			s.box(0x3a7bd5, top.plus(-s.cell/3, 0), 2*s.cell/3, height)
			continue
		}
		s.line(0xd5483a, before, top, 2)
		s.disc(0xd5483a, top, s.cell/9)
		before = top
	}
}

func (s sheet) table() {
	rows, wide := s.random.from(4, sheetCells-2), s.random.from(1, 2)
	cols := s.random.from(4, (sheetCells-2)/wide)
	limit := pick(s.random, 10, 30, 100)
	s.rule(rows, cols, wide)
	for row := range rows {
		for col := range cols {
			s.fill(row, col*wide, strconv.Itoa(s.random.IntN(limit)))
		}
	}
}

func (s sheet) calendar() {
	const weekdays, weeks, days = "MTWTFSS", 6, 31
	s.rule(weeks+1, len(weekdays), 1)
	for col, letter := range weekdays {
		s.fill(0, col, string(letter))
	}
	first := s.random.IntN(len(weekdays))
	for day := range days {
		s.fill(1+(first+day)/len(weekdays), (first+day)%len(weekdays), strconv.Itoa(day+1))
	}
}

func (s sheet) crossword() {
	side := s.random.from(5, sheetCells-2)
	s.rule(side, side, 1)
	small, number := s.font.face(0.3*s.cell), 0
	for cell := range side * side {
		corner := s.at(cell/side, cell%side)
		switch {
		case s.random.chance(0.2):
			s.box(s.contrast(), corner, s.cell, s.cell)
		case s.random.chance(0.3):
			number++
			s.write(s.contrast(), small, corner.plus(2, 0.3*s.cell), strconv.Itoa(number))
		}
	}
}

func (s sheet) dotPaper() {
	for row := range sheetCells - 1 {
		for col := range sheetCells - 1 {
			s.disc(s.contrast(), s.at(row, col), s.cell/14)
		}
	}
}

func (s sheet) logo() {
	middle := s.at(sheetCells/2-1, sheetCells/2-1)
	colour := pick(s.random, screenPalettes...).line
	s.disc(colour, middle, 4*s.cell)
	petals := s.random.from(4, 16)
	for petal := range petals {
		sin, cos := math.Sincos(2 * math.Pi * float64(petal) / float64(petals))
		s.disc(colour, middle.plus(5*s.cell*cos, 5*s.cell*sin), s.cell/2)
	}
	s.label(s.paper, s.font.face(5*s.cell), middle, pick(s.random, "S", "3", "Go", "20"))
}
