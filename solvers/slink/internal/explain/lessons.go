package explain

import (
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/model"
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
func (Explainer) Lessons() []solvers.Lesson[model.Grid] {
	var lessons []solvers.Lesson[model.Grid]
	for i, setup := range lessonSetups {
		grid, given := layOutLesson(setup)
		l := lattice.Of(grid)
		states := l.States(given)
		step, _ := deduce.Demonstrate(l, states, deduce.Rule(i+1)) // tested to succeed
		applyMoves(states, step.Moves)
		figure := stepFigure(l, step)
		figure.Marks = l.Drawing(states).Marks()
		lessons = append(lessons, solvers.Lesson[model.Grid]{Title: words.Say("Rule {number}", i+1), Text: ruleTexts[i], Puzzle: grid, Figure: figure})
	}
	return lessons
}

func layOutLesson(setup string) (model.Grid, model.Drawing) {
	lines := strings.Split(setup, "/")
	grid := model.NewGrid((len(lines)+1)/2, (len(lines[0])+1)/2)
	drawing := model.NewDrawing(grid)
	for y, line := range lines {
		for x, char := range line {
			spot := solvers.Spot{Row: y + 1, Col: x + 1}
			switch char {
			case '.':
			case '#':
				drawing = drawing.With(model.Line, spot)
			case 'x':
				drawing = drawing.With(model.Cross, spot)
			default:
				row, col := model.CellAt(spot)
				grid = grid.With(row, col, model.Clue(char-'0'))
			}
		}
	}
	return grid, drawing
}
