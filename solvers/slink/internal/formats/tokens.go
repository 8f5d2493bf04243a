package formats

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/prose"
)

// blankSigns are what people write for a blank, in lower case.
var blankSigns = []string{".", "-", "-1", "x", "*", "_", "?", "·", "none", "null", "nil", "nan", "na", "n/a", "<na>"}

var (
	dashes      = strings.NewReplacer("−", "-", "–", "-", "—", "-")
	lastComment = regexp.MustCompile(`(^|[\s,;"\]])(#|//).*`)
	// emptyFields is a spreadsheet's row of blanks, with a comment after it.
	emptyFields = regexp.MustCompile(`^([,;]{2,} *|\t{2,} +)(#|//)`)
)

// tidy returns a line in plain characters, and without its comment.
func tidy(line solvers.Line) solvers.Line {
	if !strings.ContainsFunc(line.Text, mayNeedTidying) {
		return line
	}
	line.Text = dashes.Replace(norm.NFKC.String(line.Text))
	if prose.IsComment(line.Text) && !emptyFields.MatchString(line.Text) {
		line.Text = ""
	}
	if found := lastComment.FindStringSubmatchIndex(line.Text); found != nil {
		const signStart = 4 // of the second group
		if start := found[signStart]; prose.IsComment(line.Text[start:]) {
			line.Text = line.Text[:start]
		}
	}
	return line
}

func mayNeedTidying(char rune) bool {
	return char >= utf8.RuneSelf || char == '#' || char == '/' || char == '`' || char == '~'
}

// plainCell returns a cell in lower case, and without a spreadsheet's decimals.
func plainCell(cell string) string {
	if len(cell) > 1 {
		cell = strings.TrimSuffix(strings.ToLower(cell), "e+00")
	}
	if i := strings.IndexAny(cell, ".,"); i > 0 && i+1 < len(cell) && strings.Trim(cell[i+1:], "0") == "" {
		if _, err := strconv.Atoi(cell[:i]); err == nil {
			return cell[:i]
		}
	}
	return strings.ToLower(cell)
}

func isDigit(cell string) bool { return len(cell) == 1 && '0' <= cell[0] && cell[0] <= '9' }

func isClueText(cell string) bool { return isDigit(cell) && isClueChar(cell[0]) }

func isBlankSign(cell string) bool { return slices.Contains(blankSigns, plainCell(cell)) }

// isCellText also accepts the digits over 4, since some people write one for a blank.
func isCellText(cell string) bool { return isDigit(plainCell(cell)) || isBlankSign(cell) }

// numbersOf returns the fields of a line that has only whole numbers.
func numbersOf(line solvers.Line) []int {
	fields := line.Fields()
	if separator := separatorOf(line.Trimmed()); separator != "" && separator != "," {
		fields = slices.DeleteFunc(line.Cells(separator), isEmptyCell) // a comma is then a decimal one
	}
	numbers := make([]int, len(fields))
	for i, field := range fields {
		number, err := strconv.Atoi(plainCell(field))
		if err != nil {
			return nil
		}
		numbers[i] = number
	}
	return numbers
}

func isEmptyCell(cell string) bool { return cell == "" }
