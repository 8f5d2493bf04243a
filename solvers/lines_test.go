package solvers_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"puzzlebench/solvers"
)

func drain(lines *solvers.Lines) (all []solvers.Line) {
	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		all = append(all, line)
	}
	return all
}

func TestLinesAreNumberedHoweverTheyArrive(t *testing.T) {
	got := drain(solvers.NewLines(iotest.OneByteReader(strings.NewReader("a\r\n\r\nb\rc\n\nd"))))
	want := []solvers.Line{{Number: 1, Text: "a"}, {Number: 3, Text: "b"}, {Number: 4, Text: "c"}, {Number: 6, Text: "d"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTextAndLinesDecodeAlike(t *testing.T) {
	long := strings.Repeat("č1", 5000)
	for file, want := range map[string]string{
		"":                  "",
		"1":                 "1",
		long:                long,
		"\ufeff":            "",
		"\ufeff" + long:     long,
		"caf\xe9":           "caf\xe9",
		"\xff\xfe\x0d\x011": "č\ufffd",
		"\xff\xfe" + strings.Repeat("\x0d\x011\x00", 5000): long,
		"\xfe\xff" + strings.Repeat("\x01\x0d\x001", 5000): long,
	} {
		line, _ := solvers.NewLines(strings.NewReader(file)).NextRaw()
		if text := solvers.Text([]byte(file)); text != want || line.Text != want {
			t.Errorf("%.20q is the text %.20q and the line %.20q, want %.20q", file, text, line.Text, want)
		}
	}
}

func TestLimits(t *testing.T) {
	for size, want := range map[int]error{100: nil, 101: solvers.ErrTooLarge} {
		lines := solvers.NewLinesUpTo(strings.NewReader(strings.Repeat("\n", size)), 100)
		drain(lines)
		if !errors.Is(lines.Err(), want) {
			t.Errorf("%d bytes: got %v, want %v", size, lines.Err(), want)
		}
	}
	lines := solvers.NewLines(strings.NewReader("1\n" + strings.Repeat("1", 2<<20)))
	drain(lines)
	if lines.Err() == nil || !strings.HasPrefix(lines.Err().Error(), "line 2: the line is too long") {
		t.Errorf("an endless line: got %v", lines.Err())
	}
}

func TestTitles(t *testing.T) {
	never := func(solvers.Line) bool { return false }
	lines := solvers.NewLines(strings.NewReader("Ulaz\n\n12"))
	if err := lines.SkipTitle(never); err != nil || len(lines.Warnings) != 1 || drain(lines)[0].Number != 3 {
		t.Errorf("got error %v and warnings %v, want line 1 skipped", err, lines.Warnings)
	}
	prose := solvers.NewLines(strings.NewReader(strings.Repeat("Once upon a time\n", 50) + "12"))
	if err := prose.SkipTitle(never); err == nil || !strings.HasPrefix(err.Error(), "line 1:") {
		t.Errorf("prose: got %v, want a refusal at line 1", err)
	}
}
