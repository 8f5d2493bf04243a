package formats

import (
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// sizeFields is how many fields ROWS and COLS take.
const sizeFields = 2

// readOneLiners reads cases that have all their cells on one line, with their
// size on that line or the one above.
func (r *reader) readOneLiners(text page) ([]model.Grid, error) {
	var tables [][]tableRow
	var fields []string
	for i, line := range text.filled {
		fields = append(fields, fieldsOfOneLiner(line)...)
		for len(fields) > sizeFields {
			table, rest := cutCase(line, fields)
			if table == nil {
				return nil, oneLinerError(text, fields)
			}
			tables, fields = append(tables, table), rest
		}
		if i+1 == len(text.filled) && len(fields) > 0 && !isEnd(solvers.Line{Text: strings.Join(fields, " ")}) {
			return nil, oneLinerError(text, fieldsOfOneLiner(line))
		}
	}
	// Rows of one width are a grid, even if they could be cut into cases somehow.
	isCaseALine := len(text.filled) == 1 || !slices.ContainsFunc(text.filled, isNotOneCase)
	hasSizeLine := text.hasSize() && !hasEmptyField(text.filled[0])
	if !isCaseALine && !hasSizeLine && rowsIn(text.filled, nil).areAllAlike(len(text.filled)) {
		return nil, nil
	}
	return r.gridsOfTables(tables)
}

func isNotOneCase(line solvers.Line) bool {
	fields := fieldsOfOneLiner(line)
	if len(fields) <= sizeFields {
		return true
	}
	table, rest := cutCase(line, fields)
	return table == nil || len(rest) > 0
}

// fieldsOfOneLiner keeps a spreadsheet's empty fields, unless a sign stands for the blanks.
func fieldsOfOneLiner(line solvers.Line) []string {
	sheet, fields := sheetOf(line), line.Fields()
	if sheet.separator == "" || len(fields) == sizeFields || slices.ContainsFunc(fields, isBlankSign) {
		return fields
	}
	return line.Cells(sheet.separator)[sheet.indent:]
}

func sizeAt(fields []string) (rows, cols int, ok bool) {
	rows, rowsErr := strconv.Atoi(plainCell(fields[0]))
	cols, colsErr := strconv.Atoi(plainCell(fields[1]))
	return rows, cols, rowsErr == nil && colsErr == nil && min(rows, cols) > 1 && max(rows, cols) <= model.MaxSide
}

// cutCase takes a size and its cells off the front of fields, if they are there.
func cutCase(line solvers.Line, fields []string) (table []tableRow, rest []string) {
	rows, cols, ok := sizeAt(fields)
	if !ok {
		return nil, nil
	}
	var cells []string
	for rest = fields[sizeFields:]; len(rest) > 0 && len(cells) < rows*cols; rest = rest[1:] {
		field := rest[0]
		isPacked := !isCellText(field) && (len(field) == cols || len(field) == rows*cols)
		if isPacked {
			cells = append(cells, strings.Split(field, "")...)
		} else {
			cells = append(cells, field)
		}
	}
	if len(cells) != rows*cols {
		return nil, nil
	}
	for row := range slices.Chunk(cells, cols) {
		table = append(table, tableRow{line, row})
	}
	return table, rest
}

// oneLinerError tells of a wrong count of cells, if the text is one line that starts with a size.
func oneLinerError(text page, fields []string) error {
	line := text.filled[0]
	if len(text.filled) > 1 || !slices.Equal(fields, fieldsOfOneLiner(line)) || len(fields) <= sizeFields {
		return nil
	}
	rows, cols, ok := sizeAt(fields)
	if !ok {
		return nil
	}
	return line.Fault(words.Count(len(fields)-sizeFields,
		"the size {rows} x {cols} is followed by {n} cell, expected {cells}",
		"the size {rows} x {cols} is followed by {n} cells, expected {cells}", rows, cols, rows*cols))
}
