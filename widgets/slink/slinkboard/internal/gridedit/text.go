package gridedit

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"puzzlebench/solvers/slink/model"
)

// Text writes a block as a spreadsheet does: tabs between cells, and nothing for a blank.
func Text(block model.Grid) string {
	var text strings.Builder
	for row := range block.Rows() {
		for col := range block.Cols() {
			if col > 0 {
				text.WriteByte('\t')
			}
			if clue := block.At(row, col); clue != model.Blank {
				text.WriteString(strconv.Itoa(int(clue)))
			}
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// ReadBlock reads what [Text] or a spreadsheet wrote, and reports false for any other text.
func ReadBlock(text string) (block model.Grid, ok bool) {
	const longestCell = 8 // bytes
	if len(text) > model.MaxSide*model.MaxSide*longestCell {
		return model.Grid{}, false
	}
	var rows [][]model.Clue
	for line := range strings.Lines(text) {
		var row []model.Clue
		for cell := range strings.SplitSeq(line, "\t") {
			clue, known := readCell(cell)
			if !known {
				return model.Grid{}, false
			}
			row = append(row, clue)
		}
		rows = append(rows, row)
	}
	block, err := model.GridOf(rows)
	return block, err == nil
}

var blanks = []string{"", ".", "-", "-1", "x", "_", "?"}

func readCell(cell string) (clue model.Clue, ok bool) {
	cell = width.Fold.String(strings.TrimSpace(cell))
	if slices.Contains(blanks, cell) {
		return model.Blank, true
	}
	number, err := strconv.Atoi(strings.TrimSuffix(cell, ".0"))
	return model.Clue(number), err == nil && 0 <= number && number <= int(model.MaxClue)
}

// IsJudgesFile reports whether a block starts with a size that fits it, and ends with 0 0.
func IsJudgesFile(block model.Grid) bool {
	const framingRows, sizeCols = 2, 2
	last := block.Rows() - 1
	for col := sizeCols; col < block.Cols(); col++ {
		if block.At(0, col) != model.Blank || block.At(last, col) != model.Blank {
			return false
		}
	}
	rows, cols := int(block.At(0, 0)), int(block.At(0, 1))
	fits := min(rows, cols) > 0 && rows+framingRows <= block.Rows() && cols <= block.Cols()
	return fits && block.At(last, 0) == 0 && block.At(last, 1) == 0
}
