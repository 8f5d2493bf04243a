package slink

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Recognizes reports whether line could be a first size, or opens an exchange format.
func (Kind) Recognizes(line solvers.Line) bool {
	_, _, isSize := parseSize(line)
	_, isForeign := exchangeOpenedBy(line)
	return isSize || isForeign
}

// Read yields the grids of a file.
func (k Kind) Read(lines *solvers.Lines) iter.Seq2[solvers.Case[Grid], error] {
	r := reader{lines: lines}
	return solvers.Cases(lines, k.Recognizes, func() (read solvers.Case[Grid], ok bool, err error) {
		head, ok := lines.Next()
		if !ok {
			return read, false, nil
		}
		if r.isEnd(head) {
			return read, false, r.finish(head)
		}
		if format, foreign := exchangeOpenedBy(head); foreign {
			lines.Foreign = format.Name
			read, err = format.read(head, lines)
		} else {
			read.Puzzle, err = r.readGrid(head)
		}
		r.cases++
		return read, err == nil, err
	})
}

type reader struct {
	lines *solvers.Lines
	cases int // read so far
}

func parseSize(line solvers.Line) (rows, cols int, ok bool) {
	fields := line.Fields()
	if len(fields) != 2 {
		return 0, 0, false
	}
	rows, rowsErr := strconv.Atoi(fields[0])
	cols, colsErr := strconv.Atoi(fields[1])
	return rows, cols, rowsErr == nil && colsErr == nil
}

func (r *reader) isEnd(line solvers.Line) bool {
	rows, cols, ok := parseSize(line)
	return ok && rows == 0 && cols == 0
}

func (r *reader) finish(end solvers.Line) error {
	if r.cases == 0 {
		return end.Fault(words.Say("found 0 0, which ends the file, expected a puzzle before it"))
	}
	if line, more := r.lines.Next(); more {
		r.lines.Warn(line, words.Say("not read, since the 0 0 on line {line} ends the file", end.Number))
	}
	return nil
}

func checkSize(line solvers.Line, rows, cols int) error {
	if min(rows, cols) < 1 || max(rows, cols) > MaxSide {
		return line.Fault(sizeError(rows, cols))
	}
	return nil
}

func sizeError(rows, cols int) words.Message {
	return words.Say("the size is {rows} x {cols}, expected sides of 1 to 500", rows, cols)
}

func rowLengthError(row, cells, cols int) words.Message {
	return words.Count(cells, "row {row} has {n} cell, expected {cols}", "row {row} has {n} cells, expected {cols}", row, cols)
}

func (r *reader) readGrid(head solvers.Line) (Grid, error) {
	rows, cols, ok := parseSize(head)
	if !ok {
		return Grid{}, head.Fault(words.Say("found {text}, expected a size: ROWS COLS", solvers.Quote(head.Trimmed())))
	}
	if err := checkSize(head, rows, cols); err != nil {
		return Grid{}, err
	}
	sheet := sheetOf(head)
	clues := make([]byte, 0, rows*cols)
	for row := 1; row <= rows; row++ {
		line, ok := sheet.nextRow(r.lines)
		if !ok {
			return Grid{}, r.lines.Missing(words.Say("row {row} of {rows}", row, rows))
		}
		if clean, ok := appendCleanRow(clues, line.Text, cols); ok && sheet.separator == "" {
			clues = clean
			continue
		}
		cells := sheet.cells(line, cols)
		if r.isEnd(line) && len(cells) != cols {
			return Grid{}, line.Fault(words.Say("found 0 0, which ends the file, expected row {row} of {rows}", row, rows))
		}
		var err error
		clues, err = appendRow(clues, line, cells, row, cols)
		if err != nil {
			return Grid{}, err
		}
	}
	return Grid{rows, cols, string(clues)}, nil
}

func isClueChar(char byte) bool { return char == blankChar || char-'0' <= byte(MaxClue) }

// appendCleanRow reads a row exactly as the judge writes it, without the cost
// of splitting it into fields.
func appendCleanRow(clues []byte, text string, cols int) ([]byte, bool) {
	if len(text) != 2*cols-1 {
		return nil, false
	}
	for i := 0; i < len(text); i += 2 {
		if !isClueChar(text[i]) || i > 0 && text[i-1] != ' ' {
			return nil, false
		}
		clues = append(clues, text[i])
	}
	return clues, true
}

func appendRow(clues []byte, line solvers.Line, cells []string, row, cols int) ([]byte, error) {
	for _, cell := range cells {
		switch {
		case cell == "":
			clues = append(clues, blankChar)
		case len(cell) == 1 && isClueChar(cell[0]):
			clues = append(clues, cell[0])
		default:
			return nil, line.Fault(words.Say("row {row} has {text}, expected a number from 0 to 4, or . for a blank", row, solvers.Quote(cell)))
		}
	}
	if len(cells) != cols {
		return nil, line.Fault(rowLengthError(row, len(cells), cols))
	}
	return clues, nil
}

// A sheet is how a case's rows are split. If a spreadsheet's separator stood
// between ROWS and COLS, empty fields count, as blank cells.
type sheet struct {
	separator string
	indent    int // empty fields before the size
}

func sheetOf(head solvers.Line) sheet {
	size := head.Trimmed()
	i := strings.IndexAny(size, solvers.Separators)
	if i < 0 {
		return sheet{}
	}
	separator := size[i : i+1]
	return sheet{separator, slices.IndexFunc(head.Cells(separator), func(cell string) bool { return cell != "" })}
}

func (s sheet) nextRow(lines *solvers.Lines) (solvers.Line, bool) {
	for {
		line, ok := lines.NextRaw()
		if !ok || !line.IsEmpty() || s.separator != "" && strings.Contains(line.Text, s.separator) {
			return line, ok
		}
	}
}

func (s sheet) cells(line solvers.Line, cols int) []string {
	if s.separator == "" {
		fields := line.Fields()
		const longestRun = 2 * MaxSide // anything longer is not split, only refused
		if len(fields) == 1 && cols > 1 && utf8.RuneCountInString(fields[0]) <= longestRun {
			return strings.Split(fields[0], "")
		}
		return fields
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
