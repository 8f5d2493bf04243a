package explain

import (
	"context"
	"slices"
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

// techniqueSetups are a small puzzle for each technique beyond the rules. Simpler ones get stuck on it.
var techniqueSetups = []struct {
	rule  deduce.Rule
	clues string // of a 3x3 grid, row by row
	text  words.Message
}{
	{deduce.EarlyLoop, "..12.31..", words.Say("There is only one loop. A line on the boxed edge would close a loop that leaves out other lines or numbers, so that edge is crossed out.")},
	{deduce.Sides, ".2..32.3.", words.Join(
		words.Say("Each cell is inside the loop or outside it, and all round the grid is outside. Stepping over a line changes the side, and stepping over a cross does not."),
		words.Say("Follow the marked way from one side of the boxed edge to the other, and count the lines that it crosses. An odd count makes the edge a line, and an even count crosses it out."))},
	{deduce.CornerParity, "32..23.2.", words.Join(
		words.Say("A corner is a cell's two edges at one dot. You can often tell how many of them are lines before you know which."),
		words.Say("Every dot has two lines or none, so one line at a corner means one at the corner across the dot. A number then tells how many are left for its opposite corner. Pass the count on until it decides an edge."),
		words.Say("An arc shows a corner's count: 0/1 is at most one line, and 1+ is at least one."))},
	{deduce.Supposition, "..1323...", words.Join(
		words.Say("When nothing else helps, suppose that the edge marked ? is a line, or that it is crossed out. Follow what that forces, in the order of the small numbers."),
		words.Say("This picture supposes a cross."),
		words.Say("If a rule is then broken, as here at the red mark, the edge must be the opposite. If none is, you have learnt nothing yet."))},
}

// Lessons shows each of the statement's 15 rules at work, and then the harder techniques.
func (Explainer) Lessons() []solvers.Lesson[model.Grid] {
	return slices.Concat(ruleLessons(), techniqueLessons())
}

func ruleLessons() (lessons []solvers.Lesson[model.Grid]) {
	for i, setup := range lessonSetups {
		grid, given := layOutLesson(setup)
		l := lattice.Of(grid)
		states := l.States(given)
		step, _ := deduce.Demonstrate(l, states, deduce.Rule(i+1)) // tested to succeed
		applyMoves(states, step.Moves)
		figure := stepFigure(l, step)
		figure.Marks = l.Drawing(states).Marks()
		told := describeStep(l, step)
		lessons = append(lessons, solvers.Lesson[model.Grid]{Name: told.Rule, Title: told.Title, Text: ruleTexts[i], Puzzle: grid, Figure: figure})
	}
	return lessons
}

// techniqueLessons solves each puzzle, and shows the first step that takes its technique.
func techniqueLessons() (lessons []solvers.Lesson[model.Grid]) {
	const side = 3
	for _, setup := range techniqueSetups {
		grid := model.GridOfChars(side, side, setup.clues)
		explained, _ := Explainer{}.Explain(context.Background(), grid, func(solvers.Explanation) {}) // it fails only when cancelled
		e := explained.(*Explanation)
		first := slices.IndexFunc(e.Steps, func(step deduce.Step) bool { return step.Rule == setup.rule }) // tested to exist
		told := e.Step(first)
		lessons = append(lessons, solvers.Lesson[model.Grid]{Name: told.Rule, Title: told.Title, Text: setup.text, Puzzle: grid, Figure: e.Figure(first)})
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
