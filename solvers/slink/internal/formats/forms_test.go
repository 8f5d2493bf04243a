package formats_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
	"puzzlebench/solvers/slink"
	"puzzlebench/solvers/slink/model"
)

const (
	keptGrid   = "3 4\n. . 3 .\n2 . 0 1\n. 3 . .\n"
	aLoopySave = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Loopy\nPARAMS  :5:7x7t0\n" +
		"CPARAMS :7:4x3t0de\nDESC    :10:b3a2a01a3b\nNSTATES :1:2\nMOVE    :2:0y\n"
)

func TestFormsThatPeopleKeep(t *testing.T) {
	forms := map[string]string{
		"no size":          "..3.\n2.01\n.3..\n",
		"x first":          "xx3x\n2X01\nx3xx\n",
		"double spaced":    "_ _ 3 _\n\n2 _ 0 1\n\n_ 3 _ _\n",
		"minus one":        "3 4\n-1 -1 3 -1\n2 −1 0 1\n-1 3 -1 -1\n0 0\n",
		"comments":         "// mine\n3 4 # size\n??3?\n# middle\n2?01 // row\n?3??\n0 0\n# end\n",
		"source":           "# from https://puzz.link/p?slither/2/2/cc\n--3-\n2-01\n-3--\n",
		"only a comment":   "# https://example.org/loopy.html#4x3t0:b3a2a01a3b\n",
		"fence and prose":  "Try this:\n```text\n..3.\n2.01\n.3..\n```\nGood luck!\n",
		"one line":         "3 4 . . 3 . 2 . 0 1 . 3 . . 0 0\n",
		"one packed line":  "3 4 ..3. 2.01 .3..\n",
		"one sheet line":   "3,4,,,3,,2,,0,1,,3,,\n",
		"size, then cells": "3 4\n- - 3 - 2 - 0 1 - 3 - -\n",
		"Python":           "grid = [\n [None, None, 3, None], # top\n [2, None, 0, 1],\n [None, 3, None, None],\n]\n",
		"JSON":             `{"grid": [["","","3",""],["2","","0","1"],["","3","",""]]}`,
		"JSON, spread":     strings.ReplaceAll("[[null,null,3,null],[2,null,0,1],[null,3,null,null]]", ",", ",\n"),
		"NumPy":            "[[-1 -1  3 -1]\n [ 2 -1  0  1]\n [-1  3 -1 -1]]\n",
		"strings":          "['  3 ',\n '2 01',\n ' 3  ']\n",
		"sheet":            ",,3.0,\n2.0,,0.0,1.0\n,3.0,,\n",
		"exponents":        "nan nan 3.00e+00 nan\n2.00e+00 nan 0.00e+00 1.00e+00\nnan 3.00e+00 nan nan\n",
		"tabs":             "\t\t3\t\n2\t\t0\t1\n\t3\t\t\n",
		"decimal commas":   "3,0;4,0\n;;3,0;\n2,0;;0,0;1,0\n;3,0;;\n",
		"full width":       "．．３．\n２．０１\n．３．．\n",
		"Loopy address":    "See <https://example.org/js/loopy.html#4x3t0%3Ab3a2a01a3b>.\n",
		"size with x":      "3x4\n..3.\n2.01\n.3..\n",
		"width first":      "4 × 3\n,,3,\n2,,0,1\n,3,,\n",
		"size, x blanks":   "3 X 4\nxx3x\n2x01\nx3xx\n0 0\n",
		"two size lines":   "3\n4\n..3.\n2.01\n.3..\n",
		"stars":            "**3*\n2*01\n*3**\n",
		"NA":               "NA NA 3 NA\n2 NA 0 1\nNA 3 NA NA\n",
		"bare link":        "slither/4/3/h8701g3h\n",
		"sections":         "[Size]\n3 4\n[id]\n123\n[cells]\n..3.\n2.01\n.3..\n[solution]\n0110\n0100\n0100\n",
		"Loopy save":       aLoopySave,
	}
	want := kindtest.Puzzles(t, slink.Kind{}, keptGrid)
	for name, text := range forms {
		for _, text := range []string{text, "\ufeffMy puzzle\r\n\r\n" + strings.ReplaceAll(text, "\n", "\r\n"), "```\n" + text + "\n```\n"} {
			if got, lines, err := readGuessing(text); err != nil || !slices.Equal(got, want) || !lines.Loose && lines.Foreign == "" {
				t.Errorf("%s: %q gave %v, %v, loose %v", name, text, got, err, lines.Loose)
			}
		}
	}
}

func readGuessing(text string, guesses ...string) (grids []model.Grid, lines *solvers.Lines, err error) {
	lines = solvers.NewLines(strings.NewReader(text))
	lines.Guesses = guesses
	cases, err := solvers.ReadAll(slink.Kind{}, lines)
	for _, c := range cases {
		grids = append(grids, c.Puzzle)
	}
	return grids, lines, err
}

// guessed returns the doubt about a text, and what its likeliest guess reads.
func guessed(t *testing.T, text string) (string, []model.Grid) {
	t.Helper()
	_, _, err := readGuessing(text)
	doubt, ok := errors.AsType[*solvers.Doubt](err)
	if !ok {
		t.Errorf("%q: got %v, want a doubt", text, err)
		return "", nil
	}
	grids, lines, err := readGuessing(text, doubt.Guesses[0].Name)
	if err != nil || !lines.Loose && lines.Foreign == "" {
		t.Errorf("%q: the guess gave %v, loose %v", text, err, lines.Loose)
	}
	return doubt.Error(), grids
}

func TestGuesses(t *testing.T) {
	want := kindtest.Puzzles(t, slink.Kind{}, keptGrid)
	for text, cause := range map[string]string{
		"3 4\n4 4 3 4\n2 4 0 1\n4 3 4 4\n":         "line 2: 4 seems",
		"5535\n2501\n5355\n":                       "line 1: 5 seems",
		"[[4,4,3,4],[2,4,0,1],[4,3,4,4]]":          "line 1: 4 seems",
		"  3\n2 01\n 3\n":                          "line 1: spaces seem",
		"3 4\n  3 \n2 01\n 3  \n0 0\n":             "line 2: spaces seem",
		"3 4\n    3\n2   0 1\n  3\n":               "line 2: spaces seem",
		"3 4\n1 3 3\n2 1 2\n2 3 0\n2 4 1\n3 2 3\n": "line 2: this seems to be a list",
		"0 2 3\n1 0 2\n1 2 0\n1 3 1\n2 1 3\n":      "line 1: this seems to be a list",
	} {
		if got, grids := guessed(t, text); !strings.HasPrefix(got, cause) || !slices.Equal(grids, want) {
			t.Errorf("%q: got %q and %v, want %q", text, got, grids, cause)
		}
	}
}

func TestPlainGridsAtTheirEdges(t *testing.T) {
	for text, want := range map[string]string{
		",,\n1,,2\n,,\n":                 "3 3\n...\n1.2\n...\n",
		",1,2,3,,\n,3,2,1,,\n":           "2 3\n123\n321\n",
		"1.2\n...\n3.1\n\n.2.\n1.1\n...": "3 3\n1.2\n...\n3.1\n3 3\n.2.\n1.1\n...\n",
		"211112\n211112\n":               "2 6\n211112\n211112\n",
	} {
		if got, _, err := readGuessing(text); !slices.Equal(got, kindtest.Puzzles(t, slink.Kind{}, want)) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestDamagedFormsAreRefused(t *testing.T) {
	kindtest.Refuses(t, slink.Kind{}, map[string]string{
		"..3.\n2.01\n.3.\n":                "line 3: row 3 has 3 cells, expected 4",
		"1 2 3\n3 2 1\n0 0\n":              `line 1: found "1 2 3", expected a size`,
		"2x3\n1x2\nx21\n":                  `line 1: "2x3" may be a size or a row`,
		"4x4\n1..2\n..21\n":                "line 4: the text ends here, expected row 3 of 4",
		"2\n4\n1..2\n..21\n.1..\n":         `line 5: found ".1..", expected a size`,
		"[aa]\n1.2\n..1\n[bb]\n1.1\n..1\n": `line 4: the section "[bb]" holds a second grid`,
		"slither/10/10/easy.txt\n":         "line 1: found",
		"31 3\n 2 1\n1  2\n":               "line 1: spaces seem",
		"3 2\n 1\n213\n":                   "line 1: spaces seem",
		"2b1c2b13\n":                       "line 1: letters seem to stand for runs",
		"https://example.org/#p=AAAA\n":    "line 1: this is another site's address",
		"2 3\n1 . x\n. x 1\n":              `line 2: row 1 has "x"`,
		"2 3 . . 1 . 2\n":                  "line 1: the size 2 x 3 is followed by 5 cells, expected 6",
		"[[1,2],\n[2,1],\n[3,":             "line 3: the list's brackets",
		"inf,,2\n1,,2\n,3,\n":              `line 1: found "inf,,2"`,
		"1,,2\n,3,\n#N/A,,1\n":             `line 3: row 3 has "#N/A"`,
		"[[1,2],\n[2]]":                    "line 2: row 2 has 1 cell",
		"1.2.\n.3..\n\n2..1\n.1..\n":       "line 4: the gap above",
		"012301\n123012\n230123\n":         `line 1: found "012301", expected a size`,
		"SAVEFILE:1:S\nGAME :3:Net\n":      "line 1: the saved game holds no Loopy",
	})
}

func TestAScreenshotIsSuggestedOnlyForUnknownText(t *testing.T) {
	for text, want := range map[string]bool{
		"www.example.org/7": true, "Hello there": true, "..3.\n2.01\n.3.\n": true,
		"": false, "2 2\n1 1\n1\n": false, "2 y\n1 1\n1 1\n0 0\n": false, "3x3t0:a": false,
	} {
		if _, _, err := readGuessing(text); err == nil || strings.HasSuffix(err.Error(), "a screenshot of the puzzle will do") != want {
			t.Errorf("%q: got %v, want the advice: %v", text, err, want)
		}
	}
}

func TestOutsideForms(t *testing.T) {
	paths, err := filepath.Glob(kindtest.SharedPath(t, "forms/*.txt"))
	if err != nil || len(paths) == 0 {
		t.Skip("no outside forms")
	}
	for _, path := range paths {
		name := "forms/" + strings.TrimSuffix(filepath.Base(path), ".txt")
		text := kindtest.Shared(t, name+".txt")
		got, _, err := readGuessing(text)
		if strings.Contains(name, "explain") {
			_, got = guessed(t, text)
		}
		if !slices.Equal(got, kindtest.Puzzles(t, slink.Kind{}, kindtest.Shared(t, name+".in"))) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

// judgeShape reads the judge's format by the book, with any spacing, as the oracle for damaged files.
func judgeShape(text string) (grids []model.Grid) {
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	for len(lines) > 0 {
		var rows, cols int
		if _, err := fmt.Sscanf(strings.TrimSpace(lines[0])+"\n", "%d %d\n", &rows, &cols); err != nil || rows < 0 || rows >= len(lines) {
			return nil
		}
		if rows == 0 {
			break
		}
		clues := strings.ReplaceAll(strings.Join(lines[1:1+rows], ""), " ", "")
		if len(clues) != rows*cols || strings.Trim(clues, "01234.") != "" {
			return nil
		}
		grids, lines = append(grids, gridOf(rows, cols, clues)), lines[1+rows:]
	}
	return grids
}

func damage(random *rand.Rand, text string) string {
	const strays = "0123459 .-x_?#/[]`\n"
	at, stray := random.IntN(len(text)), string(strays[random.IntN(len(strays))])
	lines := strings.SplitAfter(text, "\n")
	i := random.IntN(len(lines))
	damaged := []string{
		text[:at], text[:at] + text[at+1:], text[:at] + text[min(at+2, len(text)):],
		text[:at] + stray + text[at:], text[:at] + stray + text[at+1:],
		strings.Join(slices.Concat(lines[:i], lines[i+1:]), ""), strings.Join(slices.Concat(lines[:i+1], lines[i:]), ""),
	}
	return damaged[random.IntN(len(damaged))]
}

func TestDamageNeverMakesAnotherPuzzle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var cases []solvers.Case[model.Grid]
		var whole []model.Grid
		chars := []string{"0123", "0123..."}[random.IntN(2)]
		for range 1 + random.IntN(2) {
			rows, cols := 2+random.IntN(4), 3+random.IntN(4)
			clues := make([]byte, rows*cols)
			for i := range clues {
				clues[i] = chars[random.IntN(len(chars))]
			}
			whole = append(whole, gridOf(rows, cols, string(clues)))
			cases = append(cases, solvers.Case[model.Grid]{Puzzle: whole[len(whole)-1]})
		}
		text := damage(random, string(solvers.InputFile(slink.Kind{}, cases)))
		got, _, err := readGuessing(text)
		isCutShort := len(got) <= len(whole) && slices.Equal(got, whole[:len(got)])
		if err == nil && !isCutShort && !slices.Equal(got, judgeShape(text)) {
			t.Fatalf("%q was %v, and reads as %v", text, whole, got)
		}
	}
}

func TestASavedFileWithManyFoursOpensWithAWarning(t *testing.T) {
	const saved = "2 3\n4 4 4\n1 1 1\n0 0\n"
	lines := solvers.NewLines(strings.NewReader(saved))
	cases, err := solvers.ReadAll(slink.Kind{}, lines)
	if err != nil || string(solvers.InputFile(slink.Kind{}, cases)) != saved || len(lines.Warnings) != 1 {
		t.Errorf("read %d cases, with %v and the warnings %v", len(cases), err, lines.Warnings)
	}
}
