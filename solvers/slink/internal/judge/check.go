// Package judge holds other programs' answers to the rules, and inputs to the statement.
package judge

import (
	"context"
	"slices"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// Checker is the part of the Kind that judges another program's output.
type Checker struct{}

// Check accepts any loop that keeps the rules, drawn exactly as the statement says.
func (Checker) Check(ctx context.Context, number int, grid model.Grid, answer []solvers.Line, _ solvers.Layout) (solvers.Finding, error) {
	if len(answer) == 0 {
		return solvers.MissingAnswer(), nil
	}
	var finding solvers.Finding
	var d diagram
	var drawing model.Drawing
	drawsLoops, mayBeUnfinished := false, false
	claimsNone := slices.IndexFunc(answer, solvers.SaysNoSolution)
	if claimsNone < 0 {
		d = findDiagram(grid, answer)
		drawing = d.drawing()
		review := grid.Review(drawing)
		finding = d.judge(drawing, review)
		if finding.Grade == solvers.Right {
			return checkLayout(number, solve.Solution{Grid: grid, Loops: []model.Drawing{drawing}}, answer), nil
		}
		finding.Text = words.Join(finding.Text, d.compareHeight(), d.compareWidth(finding.At))
		_, changed := d.changedNumber()
		drawsLoops = !changed && len(review.Loops) > 0 && len(review.Ends) == 0
		mayBeUnfinished = !changed && len(review.Loops) == 0 && d.isWhole()
	}
	solution, err := solve.Solve(ctx, grid)
	switch {
	case err != nil:
		return finding, err
	case claimsNone >= 0 && len(solution.Loops) == 0:
		return checkLayout(number, solution, answer), nil
	case claimsNone >= 0:
		return solvers.Finding{
			Grade: solvers.Wrong, At: answer[claimsNone].Span(), Figure: solvers.Figure{Marks: solution.Loops[0].Marks()},
			Text: words.Say("The output says there is no solution, but there is one."),
		}, nil
	}
	if drawsLoops {
		return finding, nil
	}
	// A diagram too ragged to be read may still be the right one.
	for _, loop := range solution.Loops {
		right := solve.Solution{Grid: grid, Loops: []model.Drawing{loop}}
		if packed(answer) == strings.ReplaceAll(string(right.AppendAnswer(nil, number, solvers.Judge)), " ", "") {
			return checkLayout(number, right, answer), nil
		}
	}
	for _, loop := range solution.Loops {
		if mayBeUnfinished && isPartOf(drawing, loop) {
			return d.explainUnfinished(number, drawing, loop), nil
		}
	}
	said := slices.IndexFunc(answer, func(line solvers.Line) bool { return hasWord(line.Text) && !caseNumber().MatchString(line.Text) })
	if len(solution.Loops) == 0 && said >= 0 && !slices.ContainsFunc(answer, isDrawn) {
		_, wanted, _ := strings.Cut(string(solution.AppendAnswer(nil, number, solvers.Judge)), "\n")
		return solvers.Misworded(answer[said], wanted), nil
	}
	return finding, nil
}

// MostAnswerLines counts the case number and the diagram.
func (Checker) MostAnswerLines(grid model.Grid) int {
	lines, _ := solve.DiagramSize(grid)
	return solve.NumberLines + lines
}

// packed joins lines, with none of their spaces.
func packed(lines []solvers.Line) string {
	var text []byte
	for _, line := range lines {
		if !line.IsEmpty() {
			text = append(text, line.Packed()...)
			text = append(text, '\n')
		}
	}
	return string(text)
}

func (d diagram) judge(drawing model.Drawing, review model.Review) solvers.Finding {
	name := func(spot solvers.Spot) words.Message { return model.PlaceName(spot, d.grid.Rows(), d.grid.Cols()) }
	noLoop := solvers.Finding{Grade: solvers.Wrong, At: d.lines[0].Span(), Text: words.Say("No loop is drawn.")}
	if len(review.Loops) == 0 && !slices.ContainsFunc(d.lines, isDrawn) {
		return noLoop
	}
	var text words.Message
	var faults []solvers.Spot
	cell, changed := d.changedNumber()
	switch {
	case changed:
		faults = []solvers.Spot{cell}
		text = words.Say("At {place} the picture shows {found}, but the input has {expected}.", name(cell),
			solvers.Quote(string(d.at(cell))), solvers.Quote(string(d.grid.At(model.CellAt(cell)).Char())))
	case len(review.Branches) > 0:
		text = words.Say("The loop branches at {place}.", name(review.Branches[0]))
		faults = review.Branches[:1]
	case len(review.Ends) > 0:
		text = words.Say("A line has a dead end at {place}.", name(review.Ends[0]))
		faults = review.Ends[:1]
	case len(review.Loops) == 0:
		return noLoop
	case len(review.Loops) > 1:
		faults = slices.MinFunc(review.Loops, func(a, b []solvers.Spot) int { return len(a) - len(b) })
		text = words.Count(len(review.Loops), "There is {n} loop, not one. The smallest passes {place}.",
			"There are {n} loops, not one. The smallest passes {place}.", name(faults[0]))
	case len(review.Unmet) > 0:
		cell = review.Unmet[0]
		faults = review.Unmet[:1]
		text = words.Count(drawing.LinesAround(cell), "The number {clue} at {place} is not met: it has {n} line.",
			"The number {clue} at {place} is not met: it has {n} lines.", d.grid.At(model.CellAt(cell)), name(cell))
	default:
		return solvers.Finding{}
	}
	return solvers.Finding{Grade: solvers.Wrong, Text: text, At: d.span(faults[0]), Figure: solvers.Figure{Marks: drawing.Marks(), Faults: faults}}
}

// checkLayout says what part of the output a difference is in, before what it is.
func checkLayout(number int, right solve.Solution, answer []solvers.Line) solvers.Finding {
	wanted := string(right.AppendAnswer(nil, number, solvers.Judge))
	finding, row := solvers.CompareLayout(answer, wanted)
	finding.Figure = right.Figure(0)
	lines, columns := solve.DiagramSize(right.Grid)
	y, x := row-solve.NumberLines-solve.DiagramMargin, finding.At.Column-solve.DiagramMargin // from the first dot
	var part words.Message
	switch {
	case finding.Grade == solvers.Right || row > lines || row > 0 && len(right.Loops) == 0:
		// The difference, if any, is not in a diagram.
	case row == 0:
		part = words.Say("The case number is wrong.")
	case y < 0 || x < 0 || y > 2*right.Grid.Rows() || x > solve.CellWidth*right.Grid.Cols():
		part = words.Say("The frame is wrong: it should be {width} wide and {height} high, with a blank margin inside.", columns, lines)
		part = words.Join(part, diagram{grid: right.Grid, lines: answer}.compareHeight())
	case y%2 == 0 && x%solve.CellWidth == 0 && row < len(answer) && len(answer[row].Text) == columns:
		dot := solvers.Spot{Row: y, Col: x / solve.SpotWidth}
		finding.Figure.Faults = []solvers.Spot{dot}
		part = words.Say("The dot at {place} has the wrong character: a turn is +, a straight run is - or |, and an unused dot is a space.",
			model.PlaceName(dot, right.Grid.Rows(), right.Grid.Cols()))
		column := finding.At.Column
		finding.Text = words.Say("Found {found}, expected {expected}.",
			solvers.Quote(answer[row].Text[column:column+1]), solvers.Quote(strings.Split(wanted, "\n")[row][column:column+1]))
	}
	finding.Text = words.Join(part, finding.Text)
	return finding
}
