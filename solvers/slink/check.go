package slink

import (
	"context"
	"slices"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Check accepts any loop that keeps the rules, drawn exactly as the statement says.
func (Kind) Check(ctx context.Context, number int, grid Grid, answer []solvers.Line, _ solvers.Layout) (solvers.Finding, error) {
	if len(answer) == 0 {
		return solvers.MissingAnswer(), nil
	}
	var finding solvers.Finding
	drawsLoops := false
	claimsNone := slices.IndexFunc(answer, solvers.SaysNoSolution)
	if claimsNone < 0 {
		p := findPicture(grid, answer)
		drawing := p.drawing()
		review := grid.Review(drawing)
		finding = p.judge(drawing, review)
		if finding.Grade == solvers.Right {
			return checkLayout(number, Solution{grid, []Drawing{drawing}}, answer), nil
		}
		finding.Text = words.Join(finding.Text, p.compareHeight(), p.compareWidth(finding.At))
		_, changed := p.changedNumber()
		drawsLoops = !changed && len(review.Loops) > 0 && len(review.Ends) == 0
	}
	solution, err := Solve(ctx, grid)
	switch {
	case err != nil:
		return finding, err
	case claimsNone >= 0 && len(solution.loops) == 0:
		return checkLayout(number, solution, answer), nil
	case claimsNone >= 0:
		return solvers.Finding{
			Grade: solvers.Wrong, At: answer[claimsNone].Span(), Figure: solvers.Figure{Marks: solution.loops[0].Marks()},
			Text: words.Say("The output says there is no solution, but there is one."),
		}, nil
	}
	if drawsLoops {
		return finding, nil
	}
	// A picture too ragged to be read may still be the right one.
	for _, loop := range solution.loops {
		right := Solution{grid, []Drawing{loop}}
		if packed(answer) == strings.ReplaceAll(string(right.AppendAnswer(nil, number, solvers.Judge)), " ", "") {
			return checkLayout(number, right, answer), nil
		}
	}
	return finding, nil
}

// MostAnswerLines counts the case number and the picture.
func (Kind) MostAnswerLines(grid Grid) int {
	lines, _ := pictureSize(grid)
	return numberLines + lines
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

func (p picture) judge(drawing Drawing, review Review) solvers.Finding {
	name := func(spot solvers.Spot) words.Message { return placeName(spot, p.grid.rows, p.grid.cols) }
	noLoop := solvers.Finding{Grade: solvers.Wrong, At: p.lines[0].Span(), Text: words.Say("No loop is drawn.")}
	if len(review.Loops) == 0 && !slices.ContainsFunc(p.lines, isDrawn) {
		return noLoop
	}
	var text words.Message
	var faults []solvers.Spot
	cell, changed := p.changedNumber()
	switch {
	case changed:
		faults = []solvers.Spot{cell}
		text = words.Say("At {place} the picture shows {found}, but the input has {expected}.", name(cell),
			solvers.Quote(string(p.at(cell))), solvers.Quote(string(p.grid.At(cellAt(cell)).char())))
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
			"The number {clue} at {place} is not met: it has {n} lines.", p.grid.At(cellAt(cell)), name(cell))
	default:
		return solvers.Finding{}
	}
	return solvers.Finding{Grade: solvers.Wrong, Text: text, At: p.span(faults[0]), Figure: solvers.Figure{Marks: drawing.Marks(), Faults: faults}}
}

// checkLayout says what part of the output a difference is in, before what it is.
func checkLayout(number int, right Solution, answer []solvers.Line) solvers.Finding {
	wanted := string(right.AppendAnswer(nil, number, solvers.Judge))
	finding, row := solvers.CompareLayout(answer, wanted)
	finding.Figure = right.Figure(0)
	lines, columns := pictureSize(right.grid)
	y, x := row-numberLines-pictureMargin, finding.At.Column-pictureMargin // from the first dot
	var part words.Message
	switch {
	case finding.Grade == solvers.Right || row > lines || row > 0 && len(right.loops) == 0:
		// The difference, if any, is not in a picture.
	case row == 0:
		part = words.Say("The case number is wrong.")
	case y < 0 || x < 0 || y > 2*right.grid.rows || x > cellWidth*right.grid.cols:
		part = words.Say("The frame is wrong: it should be {width} wide and {height} high, with a blank margin inside.", columns, lines)
		part = words.Join(part, picture{grid: right.grid, lines: answer}.compareHeight())
	case y%2 == 0 && x%cellWidth == 0 && row < len(answer) && len(answer[row].Text) == columns:
		dot := solvers.Spot{Row: y, Col: x / spotWidth}
		finding.Figure.Faults = []solvers.Spot{dot}
		part = words.Say("The dot at {place} has the wrong character: a turn is +, a straight run is - or |, and an unused dot is a space.",
			placeName(dot, right.grid.rows, right.grid.cols))
		column := finding.At.Column
		finding.Text = words.Say("Found {found}, expected {expected}.",
			solvers.Quote(answer[row].Text[column:column+1]), solvers.Quote(strings.Split(wanted, "\n")[row][column:column+1]))
	}
	finding.Text = words.Join(part, finding.Text)
	return finding
}
