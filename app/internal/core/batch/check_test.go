package batch

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink"
)

// A contest is an input file with our own answers, whatever its puzzle.
type contest struct {
	name      string
	input     string
	answers   []string
	check     func(output string) (Report, Output)
	validate  func(input string) string
	looksLike func(text string) bool
}

func (c contest) output() string { return strings.Join(c.answers, "") }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newContest[P comparable](t *testing.T, kind solvers.Kind[P], input string, layout solvers.Layout) contest {
	cases := must(solvers.Parse(kind, input))
	c := contest{name: fmt.Sprintf("%s, %s, %d cases", kind.Traits().Name, layout, len(cases)), input: input}
	for i, read := range cases {
		c.answers = append(c.answers, string(must(kind.Solve(t.Context(), read.Puzzle)).AppendAnswer(nil, i+1, layout)))
	}
	c.check = func(text string) (Report, Output) {
		output := must(ReadOutput(strings.NewReader(text)))
		return must(Check(t.Context(), kind, cases, output, AnyLayout)), output
	}
	c.validate = func(input string) string {
		return fmt.Sprint(must(Validate(t.Context(), kind, []byte(input), AnySubtask)).Messages())
	}
	c.looksLike = func(text string) bool {
		return AnswerShare(kind, must(ReadOutput(strings.NewReader(text)))) > LikelyShare
	}
	return c
}

func generated[P comparable](t *testing.T, kind solvers.Kind[P], order solvers.Order, seed uint64, count int) (input string) {
	for puzzle, err := range Generate(t.Context(), kind, order, seed, count) {
		input += string(kind.AppendInput(nil, must(puzzle, err)))
	}
	return input
}

func contests(t *testing.T) []contest {
	sets := func(level string) string { return generated(t, hexagon.Kind{}, solvers.Order{Level: level}, 1, 1) }
	return []contest{
		newContest(t, hexagon.Kind{}, sets("unique")+sets("none")+sets("several"), solvers.Judge),
		newContest(t, hexagon.Kind{}, sets("none")+sets("unique"), hexagon.UVa),
		newContest(t, slink.Kind{}, "2 2\n2 2\n2 2\n1 1\n0\n1 3\n. . .\n0 0\n", solvers.Judge),
		newContest(t, mill.Kind{}, generated(t, mill.Kind{}, solvers.Order{Level: "any"}, 1, 1), solvers.Judge),
	}
}

// expect wants every case to be right, and the output as a whole to have a grade and a remark.
func (c contest) expect(t *testing.T, text string, want solvers.Grade, says string) {
	t.Helper()
	report, output := c.check(text)
	said := fmt.Sprint(report.Extra.Text, output.Forgiven)
	if grade, right := report.Grade(); grade != want || right != len(c.answers) || !strings.Contains(said, says) {
		t.Errorf("%s: grade %d, %d right, %s; want grade %d and %q for\n%.600s", c.name, grade, right, said, want, says, text)
	}
}

func TestOurOwnAnswersAreRight(t *testing.T) {
	var all []contest
	for _, count := range []int{1, 11, 111, 1112} {
		all = append(all, newContest(t, slink.Kind{}, strings.Repeat("1 1\n4\n", count), solvers.Judge),
			newContest(t, slink.Kind{}, strings.Repeat("1 1\n0\n", count), solvers.Judge))
		for _, level := range []string{"unique", "several", "none"} {
			input := generated(t, hexagon.Kind{}, solvers.Order{Level: level}, uint64(count), min(count, 111))
			all = append(all, newContest(t, hexagon.Kind{}, input, solvers.Judge), newContest(t, hexagon.Kind{}, input, hexagon.UVa))
		}
	}
	for seed := range uint64(40) {
		size := solvers.Size{Rows: 3 + int(seed)%7, Cols: 3 + int(seed)/3}
		all = append(all, newContest(t, slink.Kind{}, generated(t, slink.Kind{}, solvers.Order{Level: "easy", Size: size}, seed, 2), solvers.Judge))
	}
	for seed := range uint64(500) {
		all = append(all, newContest(t, mill.Kind{}, generated(t, mill.Kind{}, solvers.Order{Level: "any"}, seed, 1), solvers.Judge))
	}
	for _, c := range all {
		c.expect(t, c.output(), solvers.Right, "")
	}
}

func TestAStrayLineIsOneFaultOfLayout(t *testing.T) {
	strays := []string{"Enter the puzzle:", "took 3 ms", "took 3", "Time: 3", "0.003", "42", "Done.", "ok", ">", "==========", "----------",
		"# debug", "C++ solver", "3 ms", "*** end ***"}
	for _, c := range contests(t) {
		for at := range len(c.answers) + 1 {
			before, after := strings.Join(c.answers[:at], ""), strings.Join(c.answers[at:], "")
			for _, stray := range strays {
				says := fmt.Sprintf("Line %d has text that is part of no answer: %q.", strings.Count(before, "\n")+1, stray)
				c.expect(t, before+stray+"\n"+after, solvers.BadLayout, says)
			}
			c.expect(t, before+"Next puzzle: "+after, solvers.BadLayout, "Next puzzle:")
		}
		c.expect(t, c.output()+"\ntook 3 ms\nbye\n", solvers.BadLayout, "So has 1 more line.")
		c.expect(t, c.output()+strings.Repeat("again\n", 1000), solvers.Wrong, "again")
	}
}

func TestAStrayLineHidesNoWrongAnswer(t *testing.T) {
	for _, c := range contests(t) {
		last := len(c.answers) - 1
		for _, answer := range []string{"", "Impossible\n", strings.NewReplacer("|", " ", "*", "x", " 0 ", " 1 ").Replace(c.answers[last])} {
			report, _ := c.check("Hello\n" + strings.Join(c.answers[:last], "") + answer)
			if _, right := report.Grade(); right != last || report.Cases[last].Grade != solvers.Wrong {
				t.Errorf("%s: %d right, and grade %d for %q", c.name, right, report.Cases[last].Grade, answer)
			}
		}
	}
}

func TestInvisibleBytesAreNamed(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			return must(unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n")))
		}
	}
	for _, c := range contests(t) {
		for _, spoiling := range []struct {
			spoil func(string) string
			says  string
		}{
			{func(text string) string { return "\ufeff" + text }, "byte-order mark"},
			{func(text string) string { return text + "\x1a" }, "DOS end-of-file byte"},
			{utf16(unicode.LittleEndian), "UTF-16 text"},
			{utf16(unicode.BigEndian), "UTF-16 text"},
		} {
			c.expect(t, spoiling.spoil(c.output()), solvers.Right, spoiling.says)
			if said := c.validate(spoiling.spoil(c.input)); !strings.Contains(said, spoiling.says) {
				t.Errorf("%s: validate says %s, want %q", c.name, said, spoiling.says)
			}
		}
	}
}

func TestNULsAreNamedAndNothingIsRepaired(t *testing.T) {
	for _, c := range contests(t) {
		for says, spoil := range map[string]func(string) string{
			"1 NUL byte": func(text string) string { return text + "\x00" },
			"NUL bytes, first on line 1 (UTF-16 without a byte-order mark": func(text string) string {
				return must(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(text))
			},
		} {
			_, err := ReadOutput(strings.NewReader(spoil(c.output())))
			if nul, ok := errors.AsType[*NULError](err); !ok || !strings.Contains(nul.Error(), says) {
				t.Errorf("%s: reading the output gave %v, want %q", c.name, err, says)
			}
			if said := c.validate(spoil("\n" + c.input)); !strings.Contains(said, says) || strings.Contains(said, "empty line") {
				t.Errorf("%s: validate says %s, want only %q", c.name, said, says)
			}
		}
	}
}

func TestOutputsAreToldFromMistypedInputs(t *testing.T) {
	for _, c := range contests(t) {
		for _, output := range []string{c.output(), "Enter:\n" + c.output(), c.answers[len(c.answers)-1], c.output()[:len(c.output())/2]} {
			if !c.looksLike(output) {
				t.Errorf("%s: taken for an input:\n%s", c.name, output)
			}
		}
		for i := range c.input {
			for _, typo := range "x+#*-." {
				if input := c.input[:i] + string(typo) + c.input[i+1:]; c.looksLike(input) {
					t.Fatalf("%s: taken for an output:\n%s", c.name, input)
				}
			}
		}
	}
}
