package formats

import (
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

// A sheet is how a case's rows are split. With a spreadsheet's separator,
// empty fields count, as blank cells.
type sheet struct {
	separator string
	indent    int // empty fields before the size
}

// sheetOf takes the separator that stands between ROWS and COLS.
func sheetOf(head solvers.Line) sheet {
	separator := separatorOf(head.Trimmed())
	if separator == "" {
		return sheet{}
	}
	return sheet{separator, slices.IndexFunc(head.Cells(separator), func(cell string) bool { return cell != "" })}
}

func (s sheet) isRow(line solvers.Line) bool {
	return !line.IsEmpty() || s.separator != "" && strings.Contains(line.Text, s.separator)
}

func (s sheet) cells(line solvers.Line, cols int) []string {
	if s.separator == "" {
		if cols == 1 {
			return line.Fields()
		}
		return splitRow(line)
	}
	cells := line.Cells(s.separator)
	for i := 0; i < s.indent && len(cells) > 0 && cells[0] == ""; i++ {
		cells = cells[1:]
	}
	for len(cells) > cols && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// splitRow splits a row into its fields or, if it has only one, its characters.
func splitRow(line solvers.Line) []string {
	fields := line.Fields()
	const longestRun = 2 * model.MaxSide // anything longer is not split, only refused
	if len(fields) == 1 && utf8.RuneCountInString(fields[0]) <= longestRun {
		return strings.Split(fields[0], "")
	}
	return fields
}

// hasEmptyField reports whether a spreadsheet's line has a gap between its first field and its last.
func hasEmptyField(line solvers.Line) bool {
	line.Text = line.Trimmed()
	separator := separatorOf(line.Text)
	return separator != "" && slices.Contains(line.Cells(separator), "")
}

func separatorOf(text string) string {
	for _, separator := range []string{";", "\t", ","} {
		if strings.Contains(text, separator) {
			return separator
		}
	}
	return ""
}
