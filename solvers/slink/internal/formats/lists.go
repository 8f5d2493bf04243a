package formats

import (
	"regexp"
	"slices"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

const (
	openers    = "[({"
	closers    = "])}"
	listQuotes = `"'“”‘’`
)

var (
	listOpening = regexp.MustCompile(`^[\[{]$|\[$|[\[({]\s*[\[(]|^(\w+\s*=\s*)?\[["'\d-]|[=:]\s*\[["']`)
	innerList   = regexp.MustCompile(`[\[({][^\[\](){}]*[\])}]`)
	quotedRow   = regexp.MustCompile(`["'“‘][^"'“”‘’]{2,}["'”’]`)
)

func opensList(line solvers.Line) bool { return listOpening.MatchString(line.Trimmed()) }

// A listing is the lines of a list as one text.
type listing struct {
	text   string
	lines  []solvers.Line
	starts []int // of each line in the text
}

func listingOf(lines []solvers.Line) listing {
	var text strings.Builder
	var starts []int
	for _, line := range lines {
		starts = append(starts, text.Len())
		text.WriteString(line.Text + " ")
	}
	return listing{text.String(), lines, starts}
}

func (l listing) lineAt(offset int) solvers.Line {
	after, _ := slices.BinarySearch(l.starts, offset+1)
	return l.lines[after-1]
}

func (l listing) count(brackets string) (count int) {
	for _, bracket := range brackets {
		count += strings.Count(l.text, string(bracket))
	}
	return count
}

// readLists reads a list of rows as Python or JSON writes it, or a list of such lists.
func (r *reader) readLists(text page) ([]model.Grid, error) {
	body := text.body()
	if len(body) == 0 || !strings.ContainsAny(body[0].Text, openers) {
		return nil, nil
	}
	list, last := listingOf(body), body[len(body)-1]
	tables := list.tables()
	if len(tables) == 0 || len(tables[0]) == 1 {
		return nil, nil
	}
	if list.count(openers) != list.count(closers) || !strings.ContainsAny(last.Text, closers) {
		return nil, last.Fault(words.Say("the list's brackets do not pair up"))
	}
	if text.hasSize() && (len(tables[0]) != text.rows || len(tables[0][0].cells) != text.cols) {
		return nil, nil
	}
	return r.gridsOfTables(tables)
}

// tables takes the innermost lists for rows or, if there is only one, its strings.
// It returns nothing if there is more than punctuation between two rows.
func (l listing) tables() (tables [][]tableRow) {
	spans, split := innerList.FindAllStringIndex(l.text, -1), listCells
	if len(spans) == 1 {
		spans, split = l.stringsIn(spans[0]), stringCells
	}
	for i, span := range spans {
		gap := closers
		if i > 0 {
			gap = solvers.Line{Text: l.text[spans[i-1][1]:span[0]]}.Packed()
		}
		if strings.Trim(gap, openers+closers) != "" {
			return nil
		}
		if gap != "" {
			tables = append(tables, nil)
		}
		inside := strings.Trim(l.text[span[0]:span[1]], openers+closers)
		last := len(tables) - 1
		tables[last] = append(tables[last], tableRow{l.lineAt(span[0]), split(inside)})
	}
	return tables
}

func (l listing) stringsIn(list []int) [][]int {
	spans := quotedRow.FindAllStringIndex(l.text[list[0]:list[1]], -1)
	for _, span := range spans {
		span[0] += list[0]
		span[1] += list[0]
	}
	return spans
}

func listCells(inside string) []string {
	inside = strings.TrimSuffix(strings.TrimSpace(inside), ",")
	separator := separatorOf(inside)
	if strings.Contains(inside, ",") {
		separator = ","
	}
	if separator == "" {
		return stringCells(inside)
	}
	cells := strings.Split(inside, separator)
	for i, cell := range cells {
		cells[i] = strings.Trim(cell, listQuotes+" \t")
	}
	return cells
}

// stringCells splits a row that is a string. If that is packed, its spaces are blanks.
func stringCells(quoted string) []string {
	row := solvers.Line{Text: strings.Trim(quoted, listQuotes)}
	if !strings.Contains(row.Text, " ") || row.Text == quoted || row.Text == strings.Join(strings.Split(row.Packed(), ""), " ") {
		return splitRow(row)
	}
	if slices.ContainsFunc(row.Fields(), isBlankSign) {
		return row.Fields()
	}
	return strings.Split(strings.ReplaceAll(row.Text, " ", string(model.BlankChar)), "")
}
