package formats_test

import (
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
)

const twoGrids = "3 3\n. 3 2\n. . .\n0 1 .\n2 2\n0 0\n4 .\n0 0\n"

func TestFormsOfInput(t *testing.T) {
	kindtest.ReadsAlike(t, slink.Kind{}, twoGrids, map[string]string{
		"no end mark":     strings.TrimSuffix(twoGrids, "0 0\n"),
		"packed rows":     "3 3\n.32\n...\n01.\n2 2\n00\n4.\n",
		"empty cells":     "3,3,\n,3,2\n,,\n0,1,\n,,\n2,2,\n0,0,\n4,,\n0,0,\n",
		"empty tab cells": "3\t3\n\t3\t2\n\t\t\n0\t1\t\n2\t2\n0\t0\n4\t\n",
	})
}

func TestRefusals(t *testing.T) {
	kindtest.Refuses(t, slink.Kind{}, map[string]string{
		"0 0\n":               "line 1: found 0 0, which ends the file, expected a puzzle",
		"2 2\n1 1 1\n":        "line 2: row 1 has 3 cells, expected 2",
		"2 3\n1 1 1\n0 0\n":   "line 3: found 0 0, which ends the file, expected row 2 of 2",
		"2 2\n1 1\n":          "line 3: the text ends here, expected row 2 of 2",
		"1 2\n1 5\n":          `line 2: row 1 has "5", expected a number from 0 to 4`,
		"1 3\n12 3\n":         `line 2: row 1 has "12"`,
		"0 3\n":               "line 1: the size is 0 x 3, expected sides of 1 to 500",
		"501 3\n":             "line 1: the size is 501 x 3",
		"1,3\n1,2\n":          "line 2: row 1 has 2 cells, expected 3",
		"1 3\n1,,2\n":         "line 2: row 1 has 2 cells, expected 3",
		"1 3\n1 1 1\n1 1 1\n": `line 3: found "1 1 1", expected a size`,
		"\x00\x01\xff":        `line 1: found "\x00\x01\xff", expected a size`,
	})
}

func TestCasesAfterTheEndAreNotRead(t *testing.T) {
	lines := solvers.NewLines(strings.NewReader(twoGrids + twoGrids))
	cases, err := solvers.ReadAll(slink.Kind{}, lines)
	if err != nil || len(cases) != 2 || len(lines.Warnings) != 1 || lines.Warnings[0].Line != 9 {
		t.Errorf("got %d cases, warnings %v and error %v", len(cases), lines.Warnings, err)
	}
}

func FuzzRead(f *testing.F) {
	kindtest.FuzzRead(f, slink.Kind{}, twoGrids, aLink, aGameID, aPzpr, "Title\n2;2\n;\n1;;\n",
		"# a\n3x2\nxx1\n", "[[1, None], ['', 2]]", "2 2 -1 3 -1 2", " 2 3\n31 1\n", "4 4\n1 1 1\n2 3 2\n", "3.0,,1\n,,\n,2,\n", aLoopySave,
		"2 × 3\n1*2\n**1\n", "2\n3\nNA 1 2\n1 NA 2\n", "slither/2/2/cc", "[size]\n2\n[cells]\n1.\n.2\n", "31 3\n 2 1\n", "2b1c2", "https://example.org/p")
}

// gridOf takes a digit or a dot for each cell.
func gridOf(rows, cols int, clues string) model.Grid {
	return model.GridFrom(rows, cols, func(row, col int) model.Clue {
		return model.Clue(strings.IndexByte("01234", clues[row*cols+col]))
	})
}
