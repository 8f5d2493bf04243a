package gridedit

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"puzzlebench/solvers/slink"
)

// Text writes a block as a spreadsheet does: tabs between cells, and nothing for a blank.
func Text(block slink.Grid) string {
	var text strings.Builder
	for row := range block.Rows() {
		for col := range block.Cols() {
			if col > 0 {
				text.WriteByte('\t')
			}
			if clue := block.At(row, col); clue != slink.Blank {
				text.WriteString(strconv.Itoa(int(clue)))
			}
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// ReadBlock reads what [Text] or a spreadsheet wrote, and reports false for any other text.
func ReadBlock(text string) (block slink.Grid, ok bool) {
	const longestCell = 8 // bytes
	if len(text) > slink.MaxSide*slink.MaxSide*longestCell {
		return slink.Grid{}, false
	}
	var rows [][]slink.Clue
	for line := range strings.Lines(text) {
		var row []slink.Clue
		for cell := range strings.SplitSeq(line, "\t") {
			clue, known := readCell(cell)
			if !known {
				return slink.Grid{}, false
			}
			row = append(row, clue)
		}
		rows = append(rows, row)
	}
	block, err := slink.GridOf(rows)
	return block, err == nil
}

var blanks = []string{"", ".", "-", "-1", "x", "_", "?"}

func readCell(cell string) (clue slink.Clue, ok bool) {
	cell = width.Fold.String(strings.TrimSpace(cell))
	if slices.Contains(blanks, cell) {
		return slink.Blank, true
	}
	number, err := strconv.Atoi(strings.TrimSuffix(cell, ".0"))
	return slink.Clue(number), err == nil && 0 <= number && number <= int(slink.MaxClue)
}

// IsJudgesFile reports whether a block starts with a size that fits it, and ends with 0 0.
func IsJudgesFile(block slink.Grid) bool {
	const framingRows, sizeCols = 2, 2
	last := block.Rows() - 1
	for col := sizeCols; col < block.Cols(); col++ {
		if block.At(0, col) != slink.Blank || block.At(last, col) != slink.Blank {
			return false
		}
	}
	rows, cols := int(block.At(0, 0)), int(block.At(0, 1))
	fits := min(rows, cols) > 0 && rows+framingRows <= block.Rows() && cols <= block.Cols()
	return fits && block.At(last, 0) == 0 && block.At(last, 1) == 0
}
