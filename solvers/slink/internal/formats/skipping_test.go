package formats_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink"
)

const keptLink = "https://puzz.link/p?slither/4/3/"

func TestTextThatMayBeCellsIsDoubted(t *testing.T) {
	want := kindtest.Puzzles(t, slink.Kind{}, keptGrid)
	for text, cause := range map[string]string{
		"# # 3 #\n2 # 0 1\n# 3 # #\n":                               "line 1: # seems",
		"##3#\n2#01\n#3##\n":                                        "line 1: # seems",
		"3 4\n# # 3 #\n2 # 0 1\n# 3 # #\n0 0\n":                     "line 2: # seems",
		"puzzle: ..3.\n2.01\n.3..\n":                                `line 1: "..3." seems to be part`,
		"```..3.\n2.01\n.3..\n```\n":                                `line 1: "..3." seems to be part`,
		",0,1,2,3\n0,,,3.0,\n1,2.0,,0.0,1.0\n2,,3.0,,\n":            "line 1: the first row and column",
		"   1 2 3 4\n1 NaN NaN 3 NaN\n2 2 NaN 0 1\n3 NaN 3 NaN NaN": "line 1: the first row and column",
		"0\t1\t2\t3\n\t\t3\t\n2\t\t0\t1\n\t3\t\t\n":                 "line 1: the first row seems",
		"Numbers\n0 . . 3 .\n1 2 . 0 1\n2 . 3 . .\n":                "line 2: the first column",
		keptLink + "h87 06d":                                        `line 1: the link seems to go on with "06d"`,
		"See " + keptLink + "h8\n70\n6d for more.":                  `line 1: the link seems to go on with "706d"`,
		"# " + keptLink + "h87\n# 06d":                              "line 1: the link seems to go on",
	} {
		if got, grids := guessed(t, text); !strings.HasPrefix(got, cause) || !slices.Equal(grids, want) {
			t.Errorf("%q: got %q and %v, want %q", text, got, grids, cause)
		}
	}
}

func TestTitlesAndCommentsAmongCells(t *testing.T) {
	for text, want := range map[string]string{
		"None 3 2\nNone 2 1\nNone 3 3\n":                "3 3\n.32\n.21\n.33\n",
		"Size: 2 2\n. 3\n2 .\n0 0\n":                    "2 2\n.3\n2.\n",
		"Size: 3,4\n3,,2,1\n,1,,2\n,,,\n":               "3 4\n3.21\n.1.2\n....\n",
		"Puzzle 123\n2 3\n123 # 1\n# 1 2 3\n321\n# 1 2": "2 3\n123\n321\n",
		"Slitherlink 3x3\n222\n2.2\n222\n":              "3 3\n222\n2.2\n222\n",
		"#1\n.2.\n1.1\n...\n#2\n...\n1.1\n.2.\n":        "3 3\n.2.\n1.1\n...\n3 3\n...\n1.1\n.2.\n",
		"First: 3x3t0:a32e1\n3x3t0:i\n":                 aGameID + "3x3t0:i\n",
		keptLink + "h8\n2 2\n22\n22\n":                  "3 4\n..3.\n....\n....\n2 2\n22\n22\n",
		"Try " + keptLink + "h8 and tell me":            "3 4\n..3.\n....\n....\n",
	} {
		if got, _, err := readGuessing(text); !slices.Equal(got, kindtest.Puzzles(t, slink.Kind{}, want)) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	kindtest.Refuses(t, slink.Kind{}, map[string]string{
		"Input: 2 2\n2 2\n2 2\n0 0\n":            `line 1: "2 2" seems to be part`,
		"Size: 3 3\n.2.\n1.1\n":                  "line 4: the text ends here, expected row 3 of 3",
		"Size: 3 4\n3,,2,1\n,1,,2\n\n":           "line 1: the size 3 x 4 does not fit",
		"Size: 2;3\n3;.;2\n.;1;.\n2;2;.\n":       "line 1: the size 2 x 3 does not fit",
		"Input:2;6\n2;2;0;2;2;1\n2;2;0;2;1;3\n":  "line 1: the size 2 x 6 does not fit",
		"First: 2 2 3 3 3 3\n2 2 1 1 1 1\n":      `line 1: found "First:`,
		"```\n..3.\n2.01\n```\nLast row: .3..\n": `line 5: ".3.." seems to be part`,
		keptLink + "h87 06d12":                   "line 1: the link seems to go on",
		"puzzle: 2..1\n..2..\n13122\n":           `line 1: "2..1" seems`,
		"Nome 3 2 1\n3 2 2 2\n2 2 2 2\n":         `line 1: "Nome 3 2 1" seems`,
		"1 1 # #\n3 # 1 0\n":                     "line 1: # seems",
		"2 2 3 #\n3 2 1 #\n":                     "line 1: # seems",
		".2.\n1.1\n...\n# note\n.2.\n1.1\n":      "line 5: the gap above",
		"3x3t0:a32e1 or else 3x3t0:i":            "line 1: found two links",
	})
}

func TestADoubtfulLineMayBeSkipped(t *testing.T) {
	for _, text := range []string{"Puzzle 2013\n..3.\n2.01\n.3..\n", "#201\n..3.\n2.01\n.3..\n", "Page 2 4\n,,3,\n2,,0,1\n,3,,\n"} {
		got, lines, err := readGuessing(text, "skip")
		if !slices.Equal(got, kindtest.Puzzles(t, slink.Kind{}, keptGrid)) || !lines.Loose {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestSkippedTextIsToldApart(t *testing.T) {
	const joined = "Title\n2 3\n4 4 4\n1 1 1\n0 0\n1 1\n3\n0 0\n0 0\n"
	numbers := func(faults []*solvers.LineError) (lines []int) {
		for _, fault := range faults {
			lines = append(lines, fault.Line)
		}
		return lines
	}
	grids, lines, err := readGuessing(joined)
	if len(grids) != 1 || lines.MoreCases == nil || lines.MoreCases.Line != 6 ||
		!slices.Equal(numbers(lines.Skipped), []int{1, 6}) || !slices.Equal(numbers(lines.Warnings), []int{1, 3, 6}) {
		t.Errorf("got %v, %v, skipped %v of %v, more cases at %v", grids, err, lines.Skipped, lines.Warnings, lines.MoreCases)
	}
	grids, lines, err = readGuessing(joined, solvers.ReadOn)
	if len(grids) != 2 || lines.MoreCases != nil || !slices.Equal(numbers(lines.Skipped), []int{1}) {
		t.Errorf("reading on, got %v, %v, skipped %v, more cases at %v", grids, err, lines.Skipped, lines.MoreCases)
	}
	if _, lines, _ = readGuessing("1 1\n3\n0 0\nThe end\n"); lines.MoreCases != nil || !slices.Equal(numbers(lines.Skipped), []int{4}) {
		t.Errorf("with words after the end, skipped %v, more cases at %v", lines.Skipped, lines.MoreCases)
	}
}

func TestOutsideMisreadings(t *testing.T) {
	paths, _ := filepath.Glob(kindtest.SharedPath(t, "misread/*.txt"))
	for _, path := range paths {
		name := "misread/" + strings.TrimSuffix(filepath.Base(path), ".txt")
		text := kindtest.Shared(t, name+".txt")
		got, _, err := readGuessing(text)
		if err != nil {
			_, got = guessed(t, text)
		}
		if !slices.Equal(got, kindtest.Puzzles(t, slink.Kind{}, kindtest.Shared(t, name+".in"))) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
