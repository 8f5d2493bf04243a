package batch

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// An excerpt is the lines of an output that are judged. A line costs far more
// memory than its bytes, so the millions that a loop prints are not all kept.
type excerpt struct {
	lines   []solvers.Line
	skipped int             // empty lines between those
	cut     solvers.Finding // about the middle, if that is left out
}

// spareLines is the room for stray text, however few the cases are.
const spareLines = 20_000

// mostLines is far more lines than the answers to the cases have.
func mostLines[P comparable](checker solvers.Checker[P], cases []solvers.Case[P]) int {
	answerLines := 0
	for _, c := range cases {
		answerLines += checker.MostAnswerLines(c.Puzzle)
	}
	return spareLines + 2*answerLines // an output may have as many stray lines as others, and only be badly laid out
}

// excerpt keeps all lines but the empty ones at the end, unless they are more than most.
// Then it shortens each run of empty lines. If the lines with text are still too many,
// it leaves out their middle, so that answers before and after a flood are judged.
func (o Output) excerpt(most int) excerpt {
	const longestRun = 2 // no layout has as many empty lines in a row, so the fault remains
	e := excerpt{lines: make([]solvers.Line, 0, min(o.lastFilled, most))}
	filled, run := 0, 0
	for line := range o.lines() {
		if line.Number > o.lastFilled {
			break
		}
		if trimEnd(line.Text) == "" {
			run++
		} else {
			run = 0
			filled++
		}
		inMiddle := most/2 < filled && filled <= o.filled-most/2
		switch {
		case inMiddle && e.cut.Grade == solvers.Right:
			e.cut = solvers.Finding{Grade: solvers.Wrong, At: line.Span(),
				Text: words.Say("The output is far longer than a right one, so its middle is not read, from line {line}.", line.Number)}
		case inMiddle:
		case run > longestRun && o.lastFilled > most:
			e.skipped++
		default:
			e.lines = append(e.lines, line)
		}
	}
	return e
}

// trimmed returns the lines without their trailing spaces.
func (e excerpt) trimmed() []solvers.Line {
	trimmed := make([]solvers.Line, len(e.lines))
	for i, line := range e.lines {
		trimmed[i] = solvers.Line{Number: line.Number, Text: trimEnd(line.Text)}
	}
	return trimmed
}

// linesOf returns an answer as it was written, with any stray lines inside it.
func (e excerpt) linesOf(answer []solvers.Line) []solvers.Line {
	first, _ := findLine(e.lines, answer[0].Number)
	last, _ := findLine(e.lines, answer[len(answer)-1].Number)
	return e.lines[first : last+1]
}
