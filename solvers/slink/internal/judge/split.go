package judge

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"puzzlebench/solvers"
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

// Split cuts an output at its case numbers, or between diagrams that have none.
func (Checker) Split(output []solvers.Line, cases int) (answers [][]solvers.Line, _ solvers.Layout) {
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
