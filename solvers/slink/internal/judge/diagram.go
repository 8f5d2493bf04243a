package judge

import (
	"slices"
	"unicode/utf8"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/prose"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// A diagram is another program's drawing of a grid, wherever in its lines it stands.
type diagram struct {
	grid      model.Grid
	lines     []solvers.Line
	chars     [][]rune
	top, left int // of the first dot
}

// findDiagram takes the position at which most numbers and lines make sense,
// so that a missing frame or margin does not hide a right loop.
func findDiagram(grid model.Grid, answer []solvers.Line) diagram {
	best := diagram{grid: grid, lines: answer, top: solve.NumberLines + solve.DiagramMargin, left: solve.DiagramMargin}
	const slack = 6 // lines, and columns, within which the first dot is looked for
	lines, columns := solve.DiagramSize(grid)
	reach := utf8.UTFMax * (columns + slack) // in bytes; a program in a loop may print far beyond it
	for _, line := range answer[:min(len(answer), solve.NumberLines+lines+slack)] {
		best.chars = append(best.chars, []rune(line.Text[:min(len(line.Text), reach)]))
	}
	framed := len(answer) > lines && !slices.ContainsFunc(best.chars[solve.NumberLines:][:lines], func(line []rune) bool { return len(line) != columns })
	if framed {
		return best
	}
	bestScore := best.score()
	for i := range slack * slack {
		tried := best
		tried.top, tried.left = i/slack, i%slack
		if score := tried.score(); score > bestScore {
			best, bestScore = tried, score
		}
	}
	return best
}

// score counts the characters that make sense where they stand.
func (d diagram) score() (score int) {
	const numberScore, lineScore = 2, 1
	for y := range 2*d.grid.Rows() + 1 {
		for x := range 2*d.grid.Cols() + 1 {
			spot := solvers.Spot{Row: y, Col: x}
			char := d.at(spot)
			switch {
			case model.IsCell(spot) && char == rune(d.grid.At(model.CellAt(spot)).Char()):
				score += numberScore
			case model.IsDot(spot) && char == '+', y%2 == 0 && char == '-', x%2 == 0 && char == '|':
				score += lineScore
			}
		}
	}
	return score
}

func (d diagram) at(spot solvers.Spot) rune {
	if line, column := d.top+spot.Row, d.left+solve.SpotWidth*spot.Col; line < len(d.chars) && column < len(d.chars[line]) {
		return d.chars[line][column]
	}
	return ' '
}

// span returns where a spot stands in the output.
func (d diagram) span(spot solvers.Spot) solvers.Span {
	if d.top+spot.Row >= len(d.lines) {
		return d.lines[len(d.lines)-1].Span()
	}
	return solvers.Span{Line: d.lines[d.top+spot.Row].Number, Column: d.left + solve.SpotWidth*spot.Col, Width: 1}
}

func (d diagram) drawing() model.Drawing {
	return model.DrawingFrom(d.grid, func(edge solvers.Spot) model.Mark {
		if char := d.at(edge); char == '-' || char == '|' {
			return model.Line
		}
		return model.Undecided
	})
}

// isWhole reports whether the diagram has its full size, so that no line is lost by bad printing.
func (d diagram) isWhole() bool {
	height, width := solve.DiagramSize(d.grid)
	for _, line := range d.lines {
		if isDrawn(line) && utf8.RuneCountInString(line.Text) == width {
			height--
		}
	}
	return height == 0
}

// compareHeight gives both counts, unless the diagram has as many lines as it should.
func (d diagram) compareHeight() words.Message {
	wanted, _ := solve.DiagramSize(d.grid)
	height := 0
	for _, line := range d.lines {
		if isDrawn(line) {
			height++
		}
	}
	if height == wanted {
		return words.Message{}
	}
	return words.Count(height, "The picture has {n} line, expected {expected}.", "The picture has {n} lines, expected {expected}.", wanted)
}

// compareWidth does the same for the diagram's line at a place.
func (d diagram) compareWidth(at solvers.Span) words.Message {
	_, wanted := solve.DiagramSize(d.grid)
	for _, line := range d.lines {
		if line.Number == at.Line && isDrawn(line) {
			return prose.CompareLength(line.Text, wanted)
		}
	}
	return words.Message{}
}

// changedNumber returns the first cell that does not show the input's number.
func (d diagram) changedNumber() (cell solvers.Spot, found bool) {
	for i, clue := range d.grid.Chars() {
		cell = model.CellSpot(i/d.grid.Cols(), i%d.grid.Cols())
		char := d.at(cell)
		isLeftBlank := char == ' ' && clue == model.BlankChar
		if char != clue && !isLeftBlank {
			return cell, true
		}
	}
	return cell, false
}
