package formats

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// A listedClue is a line ROW COLUMN NUMBER.
type listedClue struct{ row, col, number int }

const (
	clueFields       = 3
	leastListedClues = 4
)

// readClueList guesses at a line for each number, counted from 1 unless there is a row or column 0.
func (r *reader) readClueList(text page) ([]model.Grid, error) {
	clues := listedClues(text.body())
	// Three columns of numbers are a grid as well, so a list must then be long and in order.
	couldBeGrid := !text.hasSize() || text.cols == clueFields
	isPlainlyList := len(clues) >= text.rows+leastListedClues && slices.IsSortedFunc(clues, byPlace)
	if len(clues) < 2 || (couldBeGrid && !isPlainlyList) {
		return nil, nil
	}
	origin, lastRow, lastCol := 1, 0, 0
	for _, clue := range clues {
		origin = min(origin, clue.row, clue.col)
		lastRow, lastCol = max(lastRow, clue.row), max(lastCol, clue.col)
	}
	rows, cols := lastRow+1-origin, lastCol+1-origin
	if text.hasSize() && rows <= text.rows && cols <= text.cols {
		rows, cols = text.rows, text.cols
	} else if text.hasSize() || max(rows, cols) > model.MaxSide {
		return nil, nil
	}
	cells := bytes.Repeat([]byte{model.BlankChar}, rows*cols)
	for _, clue := range clues {
		i := (clue.row-origin)*cols + clue.col - origin
		if cells[i] != model.BlankChar {
			return nil, nil
		}
		cells[i] = '0' + byte(clue.number)
	}
	fault := text.body()[0].Fault(words.Say("this seems to be a list of clues (row, column, number), expected a grid"))
	guess := solvers.Guess{Name: "clues", Label: words.Say("Read as a list of clues")}
	return []model.Grid{model.GridOfChars(rows, cols, string(cells))}, r.doubt(fault, guess)
}

func byPlace(a, b listedClue) int { return cmp.Or(a.row-b.row, a.col-b.col) }

func listedClues(lines []solvers.Line) (clues []listedClue) {
	for _, line := range lines {
		numbers := numbersOf(line)
		if len(numbers) != clueFields || slices.Min(numbers) < 0 || slices.Max(numbers) > model.MaxSide || numbers[2] > maxClue {
			return nil
		}
		clues = append(clues, listedClue{numbers[0], numbers[1], numbers[2]})
	}
	return clues
}

// readSpaced guesses that spaces stand for the blanks, so that a number's place in its line counts.
func (r *reader) readSpaced(text page) ([]model.Grid, error) {
	text.all = slices.DeleteFunc(slices.Clone(text.all), func(line solvers.Line) bool { return text.isComment(line.Number) })
	table, blamed := spacedTable(text.linesUnderSize())
	isUneven := blamed.Number > 0
	// A first row such as "31 3" reads as a size, but then most of its rows are missing, or none has its width.
	mayBeRow := !isNoSpacedRow(text.filled[0]) && !isEnd(text.filled[len(text.filled)-1])
	lacksRows := mayBeRow && text.rows > 2*len(text.filled)
	lacksWidth := mayBeRow && !slices.ContainsFunc(text.body(), func(line solvers.Line) bool { return len(line.Fields()) == text.cols })
	isAsLongAsLast := len(text.filled[0].Text) == len(text.filled[len(text.filled)-1].Text)
	switch {
	case lacksRows && (isUneven || isAsLongAsLast):
		table, blamed = spacedTable(text.all)
	case text.hasSize() && isUneven && len(table) <= text.rows && len(table[0].cells) <= text.cols:
		table = padded(table, text.rows, text.cols)
	case text.startsWithSize() && (!lacksWidth || !isUneven):
		return nil, nil
	default:
		table, blamed = spacedTable(text.all)
	}
	if blamed.Number == 0 || len(table) < 2 || len(table[0].cells) < leastPlainCols || isTiles(table) {
		return nil, nil
	}
	fault := blamed.Fault(words.Say("spaces seem to stand for blanks, expected . for a blank"))
	if err := r.doubt(fault, solvers.Guess{Name: "spaces", Label: words.Say("Read spaces as blanks")}); err != nil {
		return nil, err
	}
	return r.gridsOfTables([][]tableRow{table})
}

// linesUnderSize returns the lines between the first filled one and any 0 0, empty ones included.
func (p page) linesUnderSize() []solvers.Line {
	lines := p.all[slices.Index(p.all, p.filled[0])+1:]
	if end := slices.Index(lines, p.filled[len(p.filled)-1]); end >= 0 && lines[end].Text == "0 0" {
		return lines[:end]
	}
	return lines
}

// startsWithSize tells a size from a row with two numbers, by its single space and its width.
func (p page) startsWithSize() bool {
	first, last := p.filled[0], p.filled[len(p.filled)-1]
	if last.Text == "0 0" {
		return true
	}
	isTight := first.Trimmed() == strings.Join(first.Fields(), " ")
	isPaddedLikeRow := first.Text != first.Trimmed() && len(first.Text) == len(last.Text)
	return p.hasSize() && isTight && !isPaddedLikeRow
}

// spacedTable reads each character as a cell, or every other one if the rest
// are spaces. It also returns the first line with a space that is a blank, if
// such spaces are not the same in every line.
func spacedTable(lines []solvers.Line) (table []tableRow, blamed solvers.Line) {
	lines = withoutEmptyRim(lines)
	if len(lines) == 0 || len(lines) > model.MaxSide || slices.ContainsFunc(lines, isNoSpacedRow) {
		return nil, blamed
	}
	step := 2
	if slices.ContainsFunc(lines, hasOddDigit) {
		step = 1
	}
	cols := 0
	for _, line := range lines {
		row := tableRow{line: line}
		for i := 0; i < len(line.Text); i += step {
			row.cells = append(row.cells, strings.TrimSpace(line.Text[i:i+1]))
		}
		table = append(table, row)
		cols = max(cols, len(row.cells))
	}
	// Indentation and wide spacing leave all numbers under one another, even if a row is short.
	longest := slices.MaxFunc(lines, func(a, b solvers.Line) int { return len(a.Packed()) - len(b.Packed()) })
	isUneven := func(line solvers.Line) bool { return !strings.HasPrefix(shapeOf(longest), shapeOf(line)) }
	if slices.ContainsFunc(lines, isUneven) && !isEvenlyFilled(lines) {
		i := slices.IndexFunc(table, func(row tableRow) bool { return slices.Contains(row.cells, "") })
		blamed = table[max(i, 0)].line
	}
	return padded(table, len(table), cols), blamed
}

// isEvenlyFilled reports whether the lines are a full grid, however it is spaced.
func isEvenlyFilled(lines []solvers.Line) bool {
	cols := len(splitRow(lines[0]))
	const leastTelling = 5 // so few rows could have as many numbers each by chance
	return len(lines) >= leastTelling && !slices.ContainsFunc(lines, func(line solvers.Line) bool {
		return !line.IsEmpty() && (len(splitRow(line)) != cols || len(line.Packed()) != cols)
	})
}

func withoutEmptyRim(lines []solvers.Line) []solvers.Line {
	for len(lines) > 0 && lines[0].Text == "" {
		lines = lines[1:]
	}
	for len(lines) > 0 && lines[len(lines)-1].Text == "" {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func isNoSpacedRow(line solvers.Line) bool {
	return len(line.Text) > 2*model.MaxSide || strings.Trim(line.Text, "01234 ") != ""
}

func hasOddDigit(line solvers.Line) bool {
	for i := 1; i < len(line.Text); i += 2 {
		if line.Text[i] != ' ' {
			return true
		}
	}
	return false
}

// shapeOf returns a line with 0 for each of its digits, up to the last.
func shapeOf(line solvers.Line) string {
	digitToZero := func(char rune) rune {
		if unicode.IsDigit(char) {
			return '0'
		}
		return char
	}
	return strings.Map(digitToZero, strings.TrimRight(line.Text, " "))
}

// padded adds the blanks that an editor trims from the ends of lines and of files.
func padded(table []tableRow, rows, cols int) []tableRow {
	table = append(table, make([]tableRow, rows-len(table))...)
	for i, row := range table {
		table[i].cells = slices.Concat(row.cells, make([]string, cols-len(row.cells)))
	}
	return table
}

// dropLabels takes the numbers of the rows and columns out of tables, as pandas
// writes them. A grid can start in the same way, so that needs a guess.
func (r *reader) dropLabels(tables [][]tableRow) (dropped bool, err error) {
	asLabels := solvers.Guess{Name: "labels", Label: words.Say("Leave out the labels")}
	asCells := solvers.Guess{Name: "no labels", Label: words.Say("Read the labels as cells")}
	if r.isGuessTaken(asCells) {
		return false, nil
	}
	for i, table := range tables {
		bare, cause := withoutLabels(table)
		if cause.IsZero() {
			continue
		}
		if err := r.doubt(table[0].line.Fault(cause), asLabels, asCells); err != nil {
			return false, err
		}
		tables[i], dropped = bare, true
	}
	return dropped, nil
}

// withoutLabels returns a table's cells and tells of its labels, if it has any.
func withoutLabels(table []tableRow) (bare []tableRow, cause words.Message) {
	const leastRows = 2
	top, body := table[0].cells, table[1:]
	if len(body) >= leastRows && len(top) >= leastPlainCols {
		bare, hasRowLabels := withoutRowLabels(body)
		if hasRowLabels && numbersColumns(top, len(bare[0].cells)) {
			return bare, words.Say("the first row and column seem to be labels, expected only cells, or a size above them")
		}
		isShortRun := len(table[0].line.Fields()) == 1 && len(top) == leastPlainCols // such as 123, which is likelier a row
		if countsUp(top) && !isShortRun {
			return body, words.Say("the first row seems to number the columns, expected only cells, or a size above them")
		}
	}
	if bare, ok := withoutRowLabels(table); ok {
		return bare, words.Say("the first column seems to number the rows, expected only cells, or a size above them")
	}
	return table, words.Message{}
}

// numbersColumns reports whether a top row numbers so many columns. Above the labels of the rows it has a corner, or nothing.
func numbersColumns(top []string, cols int) bool {
	if hasCorner := len(top) == cols+1; hasCorner {
		top = top[1:]
	}
	return len(top) == cols && countsUp(top)
}

func withoutRowLabels(table []tableRow) (bare []tableRow, ok bool) {
	var labels []string
	for _, row := range table {
		isPacked := slices.Equal(row.cells, splitRow(row.line)) && len(row.line.Fields()) == 1
		if isPacked || len(row.cells) < leastPlainCols {
			return nil, false
		}
		labels = append(labels, row.cells[0])
		bare = append(bare, tableRow{row.line, row.cells[1:]})
	}
	return bare, countsUp(labels)
}

// countsUp reports whether cells are 0, 1, 2 and so on, or 1, 2, 3 and so on.
func countsUp(cells []string) bool {
	start := 0
	if plainCell(cells[0]) == "1" {
		start = 1
	}
	for i, cell := range cells {
		if plainCell(cell) != strconv.Itoa(start+i) {
			return false
		}
	}
	return len(cells) > 1
}
