package formats

import (
	"slices"
	"strconv"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// dropLabels takes the numbers of the rows and columns out of tables, as pandas
// writes them. A grid can start in the same way, so that needs a guess.
func (r *Reader) dropLabels(tables [][]tableRow) (dropped bool, err error) {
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
		// Above the labels of the rows there is a corner, or nothing.
		bare, hasRowLabels := withoutRowLabels(body)
		if hasRowLabels && (countsUp(top[1:]) && len(top) == len(body[0].cells) || countsUp(top) && len(top) == len(bare[0].cells)) {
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
