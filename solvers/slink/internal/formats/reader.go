package formats

import (
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/prose"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// opensCase reports whether line could be a first size or row, or opens an exchange format.
func opensCase(line solvers.Line) bool {
	isForeign := opensExchange(line)
	line = tidy(line)
	_, _, isSize := parseSize(line)
	return isSize || isForeign || looksLikeRow(line) || isSpoiledSheetRow(line) || opensList(line) || isFalseTitle(line)
}

// A reader reads the cases of one text.
type reader struct {
	lines *solvers.Lines
	cases int // read so far

	opening []solvers.Line // the lines of the first case, in case it is in another form
	ready   []model.Grid   // read already, and still to be yielded
	links   []solvers.Line // in comments; they count only if nothing else is there
	label   solvers.Line   // the title or fence just above the case, which may end in its size
	sign    string         // stood for a blank in an earlier case
	fenced  bool           // a Markdown fence was met, so there may be prose

	isJudges bool // the text has the judge's size line or end mark
}

// next reads a case, or reports that there is none left or that it is at fault.
func (r *reader) next() (read solvers.Case[model.Grid], ok bool, err error) {
	if len(r.ready) > 0 {
		read.Puzzle, r.ready = r.ready[0], r.ready[1:]
		return read, true, nil
	}
	head, ok := r.nextHead()
	for ok && r.cases > 0 && slices.Contains(r.lines.Guesses, solvers.ReadOn) && isEnd(tidy(head)) {
		r.take(head)
		head, ok = r.nextHead()
	}
	if !ok {
		return read, false, nil
	}
	if head, err = r.sizeInLabel(head); err != nil {
		return read, false, err
	}
	if rows, cols, isClean := parseCleanSize(head.Text); isClean && r.cases > 0 {
		r.cases++
		read.Puzzle, err = r.readRows(sheet{}, rows, cols)
		return read, err == nil, err
	}
	if format, foreign := exchangeOpenedBy(head); foreign {
		r.lines.Foreign = format.Name
		r.cases++
		read, err = format.read(head, r.lines)
		return read, err == nil, err
	}
	raw := head
	head = r.take(raw)
	if r.cases > 0 && isEnd(head) {
		r.skipRest(head)
		return read, false, nil
	}
	read.Puzzle, err = r.readGrid(head)
	if err == nil && r.cases == 0 {
		err = r.checkSmallSize(raw, read.Puzzle)
	}
	if err != nil && r.cases == 0 {
		read.Puzzle, err = r.readOtherForm(err)
	}
	r.cases++
	return read, err == nil, err
}

// nextHead returns the line that opens the next case.
func (r *reader) nextHead() (solvers.Line, bool) {
	r.label = solvers.Line{}
	if r.cases == 0 {
		for _, line := range r.lines.Above() {
			r.noteLabel(line)
		}
	}
	for line, ok := r.lines.Next(); ok; line, ok = r.lines.Next() {
		if !prose.IsComment(line.Text) && !r.skipsProse(line) {
			r.links = nil
			return line, true
		}
		r.lines.Loose = true
		r.fenced = r.fenced || prose.IsFence(line.Text)
		r.noteLabel(line)
		r.keep(line)
		switch last := len(r.links) - 1; {
		case opensExchange(line) && r.cases == 0:
			r.links = append(r.links, line)
		case last >= 0 && r.links[last].Number+1 == line.Number: // the link may go on in this comment
			r.links[last].Text += " " + strings.TrimLeft(line.Trimmed(), "#/")
		}
	}
	if len(r.links) == 0 {
		return solvers.Line{}, false
	}
	link := r.links[0]
	r.links = r.links[1:]
	return link, true
}

// take tidies a line that is being read, and keeps it as it was for the other forms.
func (r *reader) take(raw solvers.Line) solvers.Line {
	line := tidy(raw)
	if line != raw && line.Packed() != raw.Packed() {
		r.lines.Loose = true
	}
	r.keep(raw)
	return line
}

func (r *reader) keep(raw solvers.Line) {
	if r.cases == 0 && len(r.opening) <= mostFormLines {
		r.opening = append(r.opening, raw)
	}
}

// parseCleanSize reads a size exactly as the judge writes it, without the cost of tidying it.
func parseCleanSize(text string) (rows, cols int, ok bool) {
	rowsText, colsText, _ := strings.Cut(text, " ")
	rows, rowsErr := strconv.Atoi(rowsText)
	cols, colsErr := strconv.Atoi(colsText)
	return rows, cols, rowsErr == nil && colsErr == nil && isValidSize(rows, cols)
}

func parseSize(line solvers.Line) (rows, cols int, ok bool) {
	numbers := numbersOf(line)
	if len(numbers) != 2 {
		return 0, 0, false
	}
	return numbers[0], numbers[1], true
}

func isEnd(line solvers.Line) bool {
	rows, cols, ok := parseSize(line)
	return ok && rows == 0 && cols == 0
}

func (r *reader) skipRest(end solvers.Line) {
	line, more := r.nextHead()
	if !more {
		return
	}
	cause := words.Say("not read, since the 0 0 on line {line} ends the file", end.Number)
	r.lines.Skip(line, cause)
	if opensCase(line) && !isEnd(line) {
		r.lines.MoreCases = line.Fault(cause)
	}
}

// readGrid reads a case in the judge's shape: a size, and then a line for each row.
func (r *reader) readGrid(head solvers.Line) (model.Grid, error) {
	rows, cols, ok := parseSize(head)
	if !ok || hasEmptyField(head) {
		return model.Grid{}, noSizeError(head)
	}
	r.isJudges = true
	if rows == 0 && cols == 0 {
		return model.Grid{}, head.Fault(words.Say("found 0 0, which ends the file, expected a puzzle before it"))
	}
	if err := checkSize(head, rows, cols); err != nil {
		return model.Grid{}, err
	}
	return r.readRows(sheetOf(head), rows, cols)
}

func (r *reader) readRows(sheet sheet, rows, cols int) (model.Grid, error) {
	grid := filling{cols: cols, clues: make([]byte, 0, rows*cols)}
	for len(grid.clues) < rows*cols {
		if err := r.readRow(&grid, sheet, rows); err != nil {
			return model.Grid{}, err
		}
	}
	return r.finish(&grid)
}

// readRow reads a line, which adds a row unless it is empty or a comment.
func (r *reader) readRow(grid *filling, sheet sheet, rows int) error {
	raw, ok := r.lines.NextRaw()
	if !ok {
		return r.lines.Missing(words.Say("row {row} of {rows}", grid.nextRow(), rows))
	}
	if sheet.separator == "" && grid.addCleanRow(raw.Text) {
		r.keep(raw)
		return nil
	}
	if hasHash(raw) && hasWidth(raw, grid.cols) {
		var err error
		if raw, err = r.hashesAsBlanks(raw); err != nil {
			return err
		}
	}
	line := r.take(raw)
	if !sheet.isRow(line) {
		return nil
	}
	cells := sheet.cells(line, grid.cols)
	if len(cells) != grid.cols && isEnd(line) {
		return line.Fault(words.Say("found 0 0, which ends the file, expected row {row} of {rows}", grid.nextRow(), rows))
	}
	r.lines.Loose = r.lines.Loose || slices.ContainsFunc(cells, func(cell string) bool { return len(cell) > 1 })
	return grid.addRow(line, cells)
}

func noSizeError(line solvers.Line) error {
	return line.Fault(words.Say("found {text}, expected a size: ROWS COLS", solvers.Quote(line.Trimmed())))
}
