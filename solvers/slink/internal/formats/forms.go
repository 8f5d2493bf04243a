package formats

import (
	"errors"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/prose"
	"puzzlebench/solvers/slink/model"
)

// mostFormLines is room for the largest grid as JSON with a line for each cell.
const mostFormLines = 2 * model.MaxSide * model.MaxSide

// A page is a whole text that is not in the judge's shape.
type page struct {
	all        []solvers.Line // tidy, so that a comment is an empty line
	filled     []solvers.Line // those that are not empty
	comments   []int          // the numbers of the lines that are only a comment
	rows, cols int            // if the first of them could be a size
}

// A form reads a page, or returns neither grids nor an error if the page is not of that form.
type form func(page) ([]model.Grid, error)

// readOtherForm reads the whole text, whose first case has failed with a fault.
// The fault stands unless all of the text fits a form.
func (r *reader) readOtherForm(fault error) (model.Grid, error) {
	_, atLine := errors.AsType[*solvers.LineError](fault)
	_, isDoubt := errors.AsType[*solvers.Doubt](fault)
	if !atLine || isDoubt {
		return model.Grid{}, fault
	}
	raw, whole := r.readRest()
	if !whole {
		return model.Grid{}, fault
	}
	kept, doubt := r.withoutTitles(raw)
	text := pageOf(kept)
	switch {
	case len(text.filled) == 0:
		return model.Grid{}, fault
	case doubt != nil && isDigit(text.filled[0].Text): // as an answer or a mill file starts
		return model.Grid{}, fault
	case doubt != nil && isTiles(slices.Concat(sheet{}.tables(text.all)...)):
		return model.Grid{}, fault
	case doubt != nil:
		return model.Grid{}, doubt
	}
	r.isJudges = r.isJudges || isEnd(text.filled[len(text.filled)-1])
	text, err := r.withoutSections(text)
	if err != nil {
		return model.Grid{}, err
	}
	for _, read := range []form{r.readSized, r.readLists, r.readOneLiners, r.readClueList, r.readSpaced, r.readPlain} {
		grids, err := read(text)
		if err != nil {
			return model.Grid{}, err
		}
		if len(grids) > 0 {
			r.lines.Loose = true
			r.ready = grids[1:]
			return grids[0], r.checkLabelledSize(text.filled[0], grids[0])
		}
	}
	return model.Grid{}, fault
}

// readRest reads to the end, and returns the text from its start.
func (r *reader) readRest() (raw []solvers.Line, whole bool) {
	for len(r.opening) <= mostFormLines {
		line, ok := r.lines.NextRaw()
		if !ok {
			break
		}
		r.fenced = r.fenced || prose.IsFence(line.Text)
		r.skipsProse(line)
		r.keep(line)
	}
	return slices.Concat(r.lines.Above(), r.opening), r.lines.Err() == nil && len(r.opening) <= mostFormLines
}

func pageOf(lines []solvers.Line) (text page) {
	for _, raw := range lines {
		line := tidy(raw)
		text.all = append(text.all, line)
		if !line.IsEmpty() {
			text.filled = append(text.filled, line)
		} else if line.Text == "" && !raw.IsEmpty() && !prose.IsFence(raw.Text) {
			text.comments = append(text.comments, line.Number)
		}
	}
	if len(text.filled) > 0 {
		text.rows, text.cols, _ = parseSize(text.filled[0])
	}
	return text
}

func (p page) isComment(number int) bool {
	_, found := slices.BinarySearch(p.comments, number)
	return found
}

func (p page) hasSize() bool { return isValidSize(p.rows, p.cols) }

// body returns the filled lines without a size before them or 0 0 after them.
func (p page) body() []solvers.Line {
	body := p.filled
	if p.hasSize() {
		body = body[1:]
	}
	if len(body) > 0 && isEnd(body[len(body)-1]) {
		body = body[:len(body)-1]
	}
	return body
}

// A tableRow is a row's cells, with the line to blame for them.
type tableRow struct {
	line  solvers.Line
	cells []string
}

// gridOfTable reads rows that must be as long as the first.
func (r *reader) gridOfTable(table []tableRow) (model.Grid, error) {
	grid := filling{cols: len(table[0].cells)}
	if err := checkSize(table[0].line, len(table), grid.cols); err != nil {
		return model.Grid{}, err
	}
	for _, row := range table {
		if err := grid.addRow(row.line, row.cells); err != nil {
			return model.Grid{}, err
		}
	}
	return r.finish(&grid)
}

func (r *reader) gridsOfTables(tables [][]tableRow) (grids []model.Grid, err error) {
	for _, table := range tables {
		grid, err := r.gridOfTable(table)
		if err != nil {
			return nil, err
		}
		grids = append(grids, grid)
	}
	return grids, nil
}
