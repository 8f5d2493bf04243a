package slink

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/prose"
	"puzzlebench/solvers/words"
)

// caseNumber matches a line that numbers a case, however it is worded.
var caseNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:\pL[^\d|+]*| ?)\d+[:.]?$`) })

// isRuler reports whether a line is one character over and over, and not a number such as 111.
func isRuler(line solvers.Line) bool {
	text := line.Trimmed()
	const leastLength = 3
	return len(text) >= leastLength && !strings.ContainsAny(text[:1], "0123456789") && strings.Trim(text, text[:1]) == ""
}

func isFrame(line solvers.Line) bool {
	return isRuler(line) && !strings.ContainsAny(line.Text, "+-|")
}

// Split cuts an output at its case numbers, or between pictures that have none.
func (Kind) Split(output []solvers.Line, cases int) (answers [][]solvers.Line, _ solvers.Layout) {
	const wholeFrame = 2 // lines: the top and the bottom
	start := 0
	begun := false
	frameLines := 0
	for i, line := range output {
		saysNone := solvers.SaysNoSolution(line)
		framed := isFrame(line)
		isNumbered := begun && !strings.HasPrefix(line.Text, "#") && caseNumber().MatchString(line.Text)
		followsWholeAnswer := (framed || saysNone) && frameLines >= wholeFrame
		if isNumbered || followsWholeAnswer {
			answers = append(answers, output[start:i])
			start = i
			frameLines = 0
		}
		begun = begun || !line.IsEmpty()
		if saysNone {
			frameLines = wholeFrame
		} else if framed {
			frameLines++
		}
	}
	if start < len(output) {
		answers = append(answers, output[start:])
	}
	return placeByNumber(answers, cases), solvers.Judge
}

// placeByNumber finds out which answers are missing, if the others' numbers tell.
func placeByNumber(answers [][]solvers.Line, cases int) [][]solvers.Line {
	if len(answers) >= cases {
		return answers
	}
	placed := make([][]solvers.Line, cases)
	last := 0
	for _, answer := range answers {
		number, err := strconv.Atoi(answer[0].Text)
		if err != nil || number <= last || number > cases {
			return answers
		}
		placed[number-1] = answer
		last = number
	}
	return placed
}

// A picture is another program's drawing of a grid, wherever in its lines it stands.
type picture struct {
	grid      Grid
	lines     []solvers.Line
	chars     [][]rune
	top, left int // of the first dot
}

// findPicture takes the position at which most numbers and lines make sense,
// so that a missing frame or margin does not hide a right loop.
func findPicture(grid Grid, answer []solvers.Line) picture {
	best := picture{grid: grid, lines: answer, top: numberLines + pictureMargin, left: pictureMargin}
	const slack = 6 // lines, and columns, within which the first dot is looked for
	lines, columns := pictureSize(grid)
	reach := utf8.UTFMax * (columns + slack) // in bytes; a program in a loop may print far beyond it
	for _, line := range answer[:min(len(answer), numberLines+lines+slack)] {
		best.chars = append(best.chars, []rune(line.Text[:min(len(line.Text), reach)]))
	}
	framed := len(answer) > lines && !slices.ContainsFunc(best.chars[numberLines:][:lines], func(line []rune) bool { return len(line) != columns })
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
func (p picture) score() (score int) {
	const numberScore, lineScore = 2, 1
	for y := range 2*p.grid.rows + 1 {
		for x := range 2*p.grid.cols + 1 {
			spot := solvers.Spot{Row: y, Col: x}
			char := p.at(spot)
			switch {
			case isCell(spot) && char == rune(p.grid.At(cellAt(spot)).char()):
				score += numberScore
			case isDot(spot) && char == '+', y%2 == 0 && char == '-', x%2 == 0 && char == '|':
				score += lineScore
			}
		}
	}
	return score
}

func (p picture) at(spot solvers.Spot) rune {
	if line, column := p.top+spot.Row, p.left+spotWidth*spot.Col; line < len(p.chars) && column < len(p.chars[line]) {
		return p.chars[line][column]
	}
	return ' '
}

// span returns where a spot stands in the output.
func (p picture) span(spot solvers.Spot) solvers.Span {
	if p.top+spot.Row >= len(p.lines) {
		return p.lines[len(p.lines)-1].Span()
	}
	return solvers.Span{Line: p.lines[p.top+spot.Row].Number, Column: p.left + spotWidth*spot.Col, Width: 1}
}

func (p picture) drawing() Drawing {
	return NewDrawing(p.grid).filled(func(edge solvers.Spot) Mark {
		if char := p.at(edge); char == '-' || char == '|' {
			return Line
		}
		return Undecided
	})
}

// compareHeight gives both counts, unless the picture has as many lines as it should.
func (p picture) compareHeight() words.Message {
	wanted, _ := pictureSize(p.grid)
	height := 0
	for _, line := range p.lines {
		if isDrawn(line) {
			height++
		}
	}
	if height == wanted {
		return words.Message{}
	}
	return words.Count(height, "The picture has {n} line, expected {expected}.", "The picture has {n} lines, expected {expected}.", wanted)
}

// compareWidth does the same for the picture's line at a place.
func (p picture) compareWidth(at solvers.Span) words.Message {
	_, wanted := pictureSize(p.grid)
	for _, line := range p.lines {
		if line.Number == at.Line && isDrawn(line) {
			return prose.CompareLength(line.Text, wanted)
		}
	}
	return words.Message{}
}

// changedNumber returns the first cell that does not show the input's number.
func (p picture) changedNumber() (cell solvers.Spot, found bool) {
	for i, clue := range p.grid.clues {
		cell = CellSpot(i/p.grid.cols, i%p.grid.cols)
		if char := p.at(cell); char != clue && (char != ' ' || clue != blankChar) {
			return cell, true
		}
	}
	return cell, false
}
