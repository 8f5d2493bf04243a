package formats

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/prose"
	"puzzlebench/solvers/slink/internal/engine"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

const (
	// A row of two cells could be a size, so a narrower grid needs its size.
	leastPlainCols = 3
	// tileWidth is that of a row of digits which could also be a hexagon's tile.
	tileWidth = 6
	mostTiles = 14 // two sets that have lost the * between them
)

// looksLikeRow reports whether a line is likelier a row than a title or a
// mistyped line of another puzzle.
func looksLikeRow(line solvers.Line) bool {
	cells := splitRow(line)
	var signs []string
	strangers := 0
	for _, cell := range cells {
		if isBlankSign(cell) {
			signs = append(signs, plainCell(cell))
		} else if !isClueText(plainCell(cell)) {
			strangers++
		}
	}
	isTelling := len(signs) > 1 && signs[0] != "?" || len(cells) > tileWidth+1
	return isTelling && len(cells) >= leastPlainCols && strangers <= 1 && len(slices.Compact(signs)) <= 1
}

// isSpoiledSheetRow reports whether a spreadsheet's line is a row but for one
// cell, so that it must not be skipped as a title.
func isSpoiledSheetRow(line solvers.Line) bool {
	separator := separatorOf(line.Trimmed())
	if separator == "" || !prose.IsTitle(line.Text) {
		return false
	}
	cells := slices.DeleteFunc(line.Cells(separator), isEmptyCell)
	isWide := len(cells) >= leastPlainCols || hasEmptyField(line)
	return isWide && len(slices.DeleteFunc(cells, isCellText)) == 1
}

// readPlain reads grids that have no size line.
func (r *reader) readPlain(text page) ([]model.Grid, error) {
	sheet := sheetOfPlain(text)
	// With 0 0, it is a judge's file whose size line is lost or spoiled.
	if slices.ContainsFunc(text.filled, sheet.isEndMark) {
		return nil, nil
	}
	tables := sheet.tables(text.all)
	if slices.ContainsFunc(tables, func(table []tableRow) bool { return len(table) == 1 }) {
		tables = [][]tableRow{slices.Concat(tables...)} // the empty lines are only spacing
	}
	if len(tables) == 0 || isSizeOf(tables[0][0].line, tables[0]) || isTiles(slices.Concat(tables...)) {
		return nil, nil
	}
	wasLabelled, err := r.dropLabels(tables)
	if err != nil || !wasLabelled && !startsAsGrid(slices.Concat(tables...), sheet) {
		return nil, err
	}
	grids, err := r.gridsOfTables(tables)
	if err != nil {
		return nil, err
	}
	r.warnOfBlankRim(tables[0])
	return r.joinedOrApart(text, grids, tables)
}

// sheetOfPlain returns a spreadsheet's sheet if empty fields stand for the
// blanks, and are not just a margin.
func sheetOfPlain(text page) sheet {
	separator := ""
	hasGaps := false
	first := text.filled[0]
	for _, line := range text.filled {
		own := separatorOf(line.Text)
		if own == "" || slices.ContainsFunc(line.Fields(), isBlankSign) {
			return sheet{}
		}
		separator = own
		cells := solvers.Line{Text: line.Trimmed()}.Cells(own)
		hasGaps = hasGaps || isCellText(line.Trimmed()) || len(cells) != len(line.Fields()) || len(cells) != len(first.Fields()) || sheetOf(line) != sheetOf(first)
	}
	if !hasGaps || len(first.Fields()) == 1 && !isCellText(first.Fields()[0]) {
		return sheet{}
	}
	return sheet{separator: separator}
}

func (s sheet) isEndMark(line solvers.Line) bool { return s.separator == "" && isEnd(line) }

// tables splits lines into runs of rows.
func (s sheet) tables(lines []solvers.Line) (tables [][]tableRow) {
	var table []tableRow
	for _, line := range append(slices.Clip(lines), solvers.Line{}) {
		if s.isRow(line) {
			table = append(table, tableRow{line, s.cells(line, len(line.Text)+1)})
		} else if table != nil {
			tables, table = append(tables, table), nil
		}
	}
	return tables
}

// startsAsGrid reports whether the first line is a row like the next ones, and
// not a spoiled size.
func startsAsGrid(table []tableRow, sheet sheet) bool {
	first := table[0]
	isLikeFirst := func(row tableRow) bool {
		isPacked, firstIsPacked := len(row.line.Fields()) == 1, len(first.line.Fields()) == 1
		return len(row.cells) == len(first.cells) && (sheet.separator != "" || isPacked == firstIsPacked)
	}
	const compared = 3
	return len(first.cells) >= leastPlainCols &&
		isAllCells(first.cells) &&
		slices.ContainsFunc(table[1:min(len(table), compared)], isLikeFirst) &&
		slices.ContainsFunc(table, func(row tableRow) bool { return strings.ContainsAny(row.line.Text, "0123") })
}

// isSizeOf reports whether a spreadsheet's first row is a size that about fits the table.
func isSizeOf(line solvers.Line, table []tableRow) bool {
	rows, cols, ok := parseSize(line)
	if !ok || hasEmptyField(line) {
		return false
	}
	isNear := func(a, b int) bool { return max(a-b, b-a) <= 1 }
	fits := isNear(rows, len(table)-1) && isNear(cols+sheetOf(line).indent, len(table[0].cells))
	return fits || isEnd(table[len(table)-1].line)
}

// isTiles reports whether a table is likelier a damaged set of hexagon tiles:
// six digits wide, with hardly a blank, and without a unique loop.
func isTiles(table []tableRow) bool {
	if len(table) == 0 || len(table[0].cells) != tileWidth || len(table) > mostTiles {
		return false
	}
	grid := filling{cols: tileWidth}
	blanks := 0
	for _, row := range table {
		for _, cell := range row.cells {
			if cell == "" || isBlankSign(cell) {
				blanks++
			}
		}
	}
	if blanks > 1 {
		return false
	}
	for _, row := range table {
		if grid.addRow(row.line, row.cells) != nil {
			return true
		}
	}
	clues := strings.ReplaceAll(string(grid.clues), string(maxClueChar), string(model.BlankChar))
	return !hasOneLoop(model.GridOfChars(len(table), tileWidth, clues))
}

// hasOneLoop cannot be cancelled, so it is only for a small grid.
func hasOneLoop(grid model.Grid) bool {
	const loopAndRival = 2
	result, err := engine.Solve(context.Background(), engine.Query{Grid: lattice.Of(grid), Enough: loopAndRival})
	return err == nil && len(result.Loops) == 1
}

// warnOfBlankRim tells of a spreadsheet's empty first or last row, or last column, which may be only a margin.
func (r *reader) warnOfBlankRim(table []tableRow) {
	for _, row := range []tableRow{table[0], table[len(table)-1]} {
		if row.line.IsEmpty() {
			r.lines.Warn(row.line, words.Say("read the empty fields as a row of blanks"))
		}
	}
	if !slices.ContainsFunc(table, func(row tableRow) bool { return row.cells[len(row.cells)-1] != "" }) {
		r.lines.Warn(table[0].line, words.Say("read the empty last fields as a column of blanks"))
	}
}

// joinedOrApart doubts a gap between grids of one width, unless the first is
// square. If the gap is only a comment, all must be square.
func (r *reader) joinedOrApart(text page, grids []model.Grid, tables [][]tableRow) ([]model.Grid, error) {
	first := grids[0]
	if len(grids) == 1 || slices.ContainsFunc(grids, func(g model.Grid) bool { return g.Cols() != first.Cols() }) {
		return grids, nil
	}
	hasOblong := slices.ContainsFunc(grids, func(g model.Grid) bool { return g.Rows() != g.Cols() })
	if !hasOblong {
		return grids, nil
	}
	if first.Rows() == first.Cols() && !text.isComment(tables[0][first.Rows()-1].line.Number+1) {
		return grids, nil
	}
	joined := solvers.Guess{Name: "joined", Label: words.Say("Read as one grid")}
	apart := solvers.Guess{Name: "apart", Label: words.Say("Read as separate grids")}
	if r.isGuessTaken(joined) {
		return r.gridsOfTables([][]tableRow{slices.Concat(tables...)})
	}
	fault := tables[1][0].line.Fault(words.Say("the gap above this line may or may not start a new grid, expected a size above each grid"))
	return grids, r.doubt(fault, apart, joined)
}

// looseSize is a size such as 5x4, or with a line end between its sides.
var looseSize = regexp.MustCompile(`^([1-9]\d{0,2})\s*([xX×*\n])\s*([1-9]\d{0,2})$`)

// cutLooseSize takes such a size off the front of a table. People write
// either side first, so the row under it tells which is the width.
func cutLooseSize(table []tableRow) (rows, cols int, rest []tableRow) {
	text := ""
	for i, row := range table[:min(sizeFields, len(table)-1)] {
		text += row.line.Trimmed()
		if parts := looseSize.FindStringSubmatch(text); parts != nil {
			rows, cols, _ = sizeAt([]string{parts[1], parts[3]})
			if rest = table[i+1:]; len(rest[0].cells) == rows {
				return cols, rows, rest
			}
			return rows, cols, rest
		}
		if separatorOf(row.line.Text) != "" || indentOf(row.line) != indentOf(table[i+1].line) {
			break // these are rows with one number each
		}
		text += "\n"
	}
	return 0, 0, nil
}

func indentOf(line solvers.Line) int { return strings.Index(line.Text, line.Trimmed()) }

// readSized reads grids that each have a loose size above them.
func (r *reader) readSized(text page) ([]model.Grid, error) {
	if len(text.filled) <= sizeFields {
		return nil, nil
	}
	table := slices.Concat(sheetOfPlain(page{filled: text.filled[sizeFields:]}).tables(text.all)...)
	rows, cols, rest := cutLooseSize(table)
	if rest == nil || len(rest[0].cells) != cols {
		return nil, nil
	}
	if isRowLikeTheRest(table) {
		asRow := solvers.Guess{Name: "size as row", Label: words.Say("Read as a row")}
		if len(rest) != rows || r.isGuessTaken(asRow) {
			return nil, nil
		}
		fault := table[0].line.Fault(words.Say("{text} may be a size or a row, expected a size: ROWS COLS", solvers.Quote(table[0].line.Trimmed())))
		if err := r.doubt(fault, solvers.Guess{Name: "size", Label: words.Say("Read as the size")}, asRow); err != nil {
			return nil, err
		}
	}
	var tables [][]tableRow
	for len(table) > 1 || len(table) == 1 && !isEnd(table[0].line) {
		rows, cols, rest = cutLooseSize(table)
		switch {
		case rest == nil:
			return nil, noSizeError(table[0].line)
		case len(rest[0].cells) != cols:
			return nil, rest[0].line.Fault(model.RowLengthError(1, len(rest[0].cells), cols))
		case len(rest) < rows:
			return nil, r.lines.Missing(words.Say("row {row} of {rows}", len(rest)+1, rows))
		}
		tables, table = append(tables, rest[:rows]), rest[rows:]
	}
	return r.gridsOfTables(tables)
}

// isRowLikeTheRest reports whether a size such as 3x3 could be a row, with its x for the grid's only sort of blank.
func isRowLikeTheRest(table []tableRow) bool {
	first := table[0]
	allowed := "0123456789" + strings.ToLower(first.line.Packed())
	hasOtherSign := func(row tableRow) bool { return strings.Trim(strings.ToLower(row.line.Packed()), allowed) != "" }
	return isAllCells(first.cells) && len(first.cells) == len(table[1].cells) && !slices.ContainsFunc(table, hasOtherSign)
}
