package hexagon

import (
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/kindtest"
)

func TestFormsOfInput(t *testing.T) {
	clean := nuts + hopeless
	kindtest.ReadsAlike(t, Kind{}, clean, map[string]string{
		"no last asterisk": strings.TrimSuffix(clean, "*\n"),
		"spaced digits":    strings.Join(strings.Split(clean, ""), " "),
		"a digit a cell":   strings.ReplaceAll(strings.Join(strings.Split(clean, ""), ";"), "\n;", "\n"),
	})
}

func TestRefusals(t *testing.T) {
	kindtest.Refuses(t, Kind{}, map[string]string{
		"": "line 1: the text is empty",
		strings.Replace(nuts, "162453", "62453", 1):                   "line 4: tile D has 5 digits, expected 6 (spreadsheets drop leading zeros)",
		strings.Replace(nuts, "162453", "1624533", 1):                 "line 4: tile D has 7 digits, expected 6",
		strings.Replace(nuts, "162453", "16?453", 1):                  `line 4: tile D has "?"`,
		strings.Replace(nuts, "162453\n", "", 1):                      "line 7: the set ends after 6 tiles, expected 7",
		"Tiles: " + nuts:                                              `line 1: "` + nuts[:Sides] + `" seems to be part of the puzzle`,
		"Set 1: " + strings.ReplaceAll(nuts, "\n", " ") + "\n" + nuts: `line 1: tile A has "S"`,
		"111111\n" + nuts:                                             `line 8: found "165432" after 7 tiles`,
		nuts + "123456\n":                                             "line 10: the text ends here, expected tile B",
	})
}

func TestDraftsAreReadButNotSolved(t *testing.T) {
	cases, err := solvers.Parse(Kind{}, Kind{}.Traits().Blank)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := (Kind{}).Solve(t.Context(), cases[0].Puzzle); err == nil || err.Error() != "42 sides have no digit yet." {
		t.Errorf("solving a blank set: got %v", err)
	}
}

func FuzzRead(f *testing.F) { kindtest.FuzzRead(f, Kind{}, nuts, "Title\n1,2,3,4,5,6\r\n*") }
