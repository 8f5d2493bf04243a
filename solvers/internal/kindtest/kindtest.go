// Package kindtest holds the tests that every kind of puzzle must pass.
package kindtest

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"puzzlebench/solvers"
)

// Shared returns a file of outside test data, or skips the test without it.
func Shared(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(SharedPath(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// SharedPath is [Shared] for a path.
func SharedPath(t testing.TB, name string) string {
	t.Helper()
	folder := filepath.Join(moduleRoot(t), "..", "shared", "data")
	if _, err := os.Stat(folder); err != nil {
		t.Skip("outside test data is not beside this checkout, in ../shared/data")
	}
	return filepath.Join(folder, name)
}

// moduleRoot returns the folder with go.mod, which is above that of any test.
func moduleRoot(t testing.TB) string {
	t.Helper()
	const deepest = 10
	for depth := range deepest {
		folder := strings.Repeat("../", depth)
		if _, err := os.Stat(folder + "go.mod"); err == nil {
			return folder
		}
	}
	t.Fatal("the test does not run inside the module")
	return ""
}

// Read reads a text as a file would be read.
func Read[P comparable](kind solvers.Kind[P], text string) ([]solvers.Case[P], error) {
	return solvers.ReadAll(kind, solvers.NewLines(strings.NewReader(text)))
}

// Puzzles reads a text that must be good.
func Puzzles[P comparable](t testing.TB, kind solvers.Kind[P], text string) []P {
	t.Helper()
	cases, err := Read(kind, text)
	if err != nil {
		t.Fatal(err)
	}
	puzzles := make([]P, len(cases))
	for i, c := range cases {
		puzzles[i] = c.Puzzle
	}
	return puzzles
}

// Answers returns the output for an input.
func Answers[P comparable](t testing.TB, kind solvers.Kind[P], input string, layout solvers.Layout) string {
	t.Helper()
	var output []byte
	for i, puzzle := range Puzzles(t, kind, input) {
		solution, err := kind.Solve(t.Context(), puzzle)
		if err != nil {
			t.Fatal(err)
		}
		output = solution.AppendAnswer(output, i+1, layout)
	}
	return string(output)
}

// Reproduces tests that the outside file NAME.in gives NAME.out byte for byte.
func Reproduces[P comparable](t *testing.T, kind solvers.Kind[P], name string) {
	t.Helper()
	if Answers(t, kind, Shared(t, name+".in"), solvers.Judge) != Shared(t, name+".out") {
		t.Errorf("%s.in does not give %s.out", name, name)
	}
}

// ReadsAlike tests that a clean input gives the same puzzles in the forms that
// people save it in, and in the further forms given.
func ReadsAlike[P comparable](t *testing.T, kind solvers.Kind[P], clean string, further map[string]string) {
	t.Helper()
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	forms := map[string]string{
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"no last newline":  strings.TrimSuffix(clean, "\n"),
		"DOS end of file":  clean + "\x1a",
		"UTF-8 mark":       "\ufeff" + clean,
		"UTF-16 LE":        utf16(unicode.LittleEndian),
		"UTF-16 BE":        utf16(unicode.BigEndian),
		"loose spacing":    "\n  " + strings.NewReplacer("\n", " \n\n\t", " ", "   ").Replace(clean),
		"web page":         strings.NewReplacer("\n", "\u00a0\n\u200b", " ", "\u00a0").Replace(clean),
		"title":            "Sample Input\n\nUlaz\n" + clean,
		"commas":           strings.NewReplacer("\n", ",,\n", " ", ",").Replace(clean),
		"semicolons":       strings.ReplaceAll(clean, " ", ";"),
		"tabs":             strings.NewReplacer("\n", "\t\n", " ", "\t").Replace(clean),
		"quoted fields":    `"` + strings.NewReplacer("\n", "\"\n\"", " ", `","`).Replace(clean) + `"`,
		"an empty column":  "," + strings.NewReplacer("\n", "\n,", " ", ",").Replace(clean),
		"a title in cells": "Test data,,\n,,\n" + strings.ReplaceAll(clean, " ", ","),
	}
	want := Puzzles(t, kind, clean)
	for _, group := range []map[string]string{forms, further} {
		for name, text := range group {
			t.Run(name, func(t *testing.T) {
				if got := Puzzles(t, kind, text); !slices.Equal(got, want) {
					t.Errorf("read %v, want %v", got, want)
				}
			})
		}
	}
}

// Refuses tests that each text is refused with an error that starts as given.
func Refuses[P comparable](t *testing.T, kind solvers.Kind[P], errorsByText map[string]string) {
	t.Helper()
	for text, want := range errorsByText {
		if _, err := Read(kind, text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got error %v, want %q", text, err, want)
		}
	}
}

// FuzzRead tests that any text is either refused at a line, or survives being
// written and read again.
func FuzzRead[P comparable](f *testing.F, kind solvers.Kind[P], seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		cases, err := Read(kind, text)
		if err != nil {
			if fault, ok := errors.AsType[*solvers.LineError](err); !ok || fault.Line < 1 {
				t.Fatalf("the error %q names no line", err)
			}
			return
		}
		again := Puzzles(t, kind, string(solvers.InputFile(kind, cases)))
		if !slices.EqualFunc(cases, again, func(c solvers.Case[P], puzzle P) bool { return c.Puzzle == puzzle }) {
			t.Fatalf("read %v, but after writing it %v", cases, again)
		}
	})
}
