package mill

import (
	"context"
	"slices"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Split takes the whole output for the one answer.
func (Kind) Split(output []solvers.Line, _ int) ([][]solvers.Line, solvers.Layout) {
	if len(output) == 0 {
		return nil, solvers.Judge
	}
	return [][]solvers.Line{output}, solvers.Judge
}

// MostAnswerLines is the table's height.
func (Kind) MostAnswerLines(Position) int { return Size }

// Check names the first wrong character, what it should be and why.
func (Kind) Check(_ context.Context, _ int, position Position, answer []solvers.Line, _ solvers.Layout) (solvers.Finding, error) {
	if len(answer) == 0 {
		return solvers.MissingAnswer(), nil
	}
	var given Table
	rows := slices.DeleteFunc(slices.Clone(answer), solvers.Line.IsEmpty)
	for i, row := range rows[:min(len(rows), Size)] {
		copy(given[i][:], row.Packed())
	}
	finding := position.judge(rows, answer[len(answer)-1])
	if finding.Grade == solvers.Right {
		finding, _ = solvers.CompareLayout(answer, position.Table().String())
	}
	finding.Figure.Marks = given.Marks()
	return finding, nil
}

func (p Position) judge(rows []solvers.Line, last solvers.Line) solvers.Finding {
	for row, wanted := range p.Table() {
		if row == len(rows) {
			return wrongRowCount(len(rows), last)
		}
		if finding := p.judgeRow(row, rows[row], wanted); finding.Grade != solvers.Right {
			return finding
		}
	}
	if len(rows) > Size {
		return wrongRowCount(len(rows), rows[Size])
	}
	return solvers.Finding{}
}

func wrongRowCount(count int, at solvers.Line) solvers.Finding {
	text := words.Count(count, "The table has {n} row, expected 7.", "The table has {n} rows, expected 7.")
	return solvers.Finding{Grade: solvers.Wrong, At: at.Span(), Text: text}
}

func (p Position) judgeRow(row int, line solvers.Line, wanted [Size]byte) solvers.Finding {
	chars := []rune(line.Packed())
	if len(chars) != Size {
		text := words.Count(len(chars),
			"Row {row} has {n} character, expected 7.", "Row {row} has {n} characters, expected 7.", string(rune('a'+row)))
		return solvers.Finding{Grade: solvers.Wrong, At: line.Span(), Text: text}
	}
	for col, char := range chars {
		if char == rune(wanted[col]) {
			continue
		}
		at := solvers.Span{Line: line.Number, Column: col, Width: 1}
		if strings.ContainsAny(line.Text, " \t") {
			at = line.Span()
		}
		spot := solvers.Spot{Row: row, Col: col}
		text := words.Say("{place} is {found} but should be {expected}: {reason}",
			spotName(spot), solvers.Quote(string(char)), solvers.Quote(string(wanted[col])), p.why(spot))
		return solvers.Finding{Grade: solvers.Wrong, At: at, Text: text, Figure: solvers.Figure{Faults: []solvers.Spot{spot}}}
	}
	return solvers.Finding{}
}

// why gives the reason for a character of the table.
func (p Position) why(spot solvers.Spot) words.Message {
	mills := slices.DeleteFunc(p.Mills(), func(mill Line) bool { return !slices.Contains(mill.spots(), spot) })
	switch p.Table()[spot.Row][spot.Col] {
	case Crossing:
		return words.Say("it is in both the horizontal mill {across} and the vertical mill {down}.", mills[0], mills[1])
	case Horizontal:
		return words.Say("it lies on the horizontal mill {mill}, and on no vertical one.", mills[0])
	case Vertical:
		return words.Say("it lies on the vertical mill {mill}, and on no horizontal one.", mills[0])
	case WhitePiece:
		return words.Say("it has a white piece (b in the input) that is in no mill.")
	case BlackPiece:
		return words.Say("it has a black piece (c in the input) that is in no mill.")
	case EmptyPoint:
		return words.Say("it is an empty point.")
	}
	return words.Say("it is no point of the board, and no mill passes over it.")
}
