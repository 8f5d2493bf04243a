package slink

import (
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/words"
)

// lessonSetups are a position for each rule. Each shows a grid's spots but for
// its border, line by line: a digit is a clue, # a line and x a cross. What
// the rule concludes is worked out by the code that explains puzzles.
var lessonSetups = [len(ruleTexts)]string{
	"...../...../..0../...../.....",
	"...../..x../..2x./...../.....",
	"...../..#../.#2../...../.....",
	"......./......./..3.3../......./.......",
	"......./......./..3..../......./....3../......./.......",
	".x./#.x/...",
	".#./#../...",
	".x./x.x/...",
	".x.../x..../..3../...../.....",
	".x.x./x..../..2../...../.....",
	".x.../x..../..1../...../.....",
	".x.../#..../..3../...../.....",
	".x...../x....../..3..../......./....1../......./.......",
	".x.../#..../..2../...../...x.",
	".x.../#..../..1../...../.....",
}

// Lessons shows each of the statement's 15 rules at work.
func (Kind) Lessons() []solvers.Lesson[Grid] {
	var lessons []solvers.Lesson[Grid]
	for i, setup := range lessonSetups {
		grid, given := layOutLesson(setup)
		l := grid.lattice()
		states := given.states(l)
		step, _ := deduce.Demonstrate(l, states, deduce.Rule(i+1)) // tested to succeed
		applyMoves(states, step.Moves)
		figure := stepFigure(l, step)
		figure.Marks = drawingOfStates(l, states).Marks()
		lessons = append(lessons, solvers.Lesson[Grid]{Title: words.Say("Rule {number}", i+1), Text: ruleTexts[i], Puzzle: grid, Figure: figure})
	}
	return lessons
}

func layOutLesson(setup string) (Grid, Drawing) {
	lines := strings.Split(setup, "/")
	grid := NewGrid((len(lines)+1)/2, (len(lines[0])+1)/2)
	drawing := NewDrawing(grid)
	for y, line := range lines {
		for x, char := range line {
			spot := solvers.Spot{Row: y + 1, Col: x + 1}
			switch char {
			case '.':
			case '#':
				drawing = drawing.With(Line, spot)
			case 'x':
				drawing = drawing.With(Cross, spot)
			default:
				row, col := cellAt(spot)
				grid = grid.With(row, col, Clue(char-'0'))
			}
		}
	}
	return grid, drawing
}
