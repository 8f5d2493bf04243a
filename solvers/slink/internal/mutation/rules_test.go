package mutation

import (
	"maps"
	"slices"
	"strings"
)

// What a board holds, besides the digits.
const (
	unknown = '?'
	line    = '#'
	cross   = 'x'
	dot     = 'o'
)

// forms draws each of the statement's rules in one direction. Where the digits,
// dots, lines and crosses match, L becomes a line and X a cross.
var forms = [...][]string{
	1:  {".X./X0X/.X."},
	2:  {".x./x1x/.L.", ".x./x2L/.L.", ".x./L2L/.x.", ".x./L3L/.L."},
	3:  {".#./X1X/.X.", ".#./#2X/.X.", ".#./X2X/.#.", ".#./#3#/.X."},
	4:  {"L3L3L"},
	5:  {".L.../L3.../...../...3L/...L."},
	6:  {".#./xox/.L.", ".#./xoL/.x."},
	7:  {".#./XoX/.#.", ".#./#oX/.X."},
	8:  {".x./xox/.X."},
	9:  {".x./x.L/.L3"},
	10: {".x.x./x...L/..2..", ".x.L./x...x/..2.."},
	11: {".x./x.X/.X1"},
	12: {".x../#.../..3L/..L."},
	13: {".x..../x...../..3.../....../....1X/....X.", ".X..../X...../..3.../....../....1x/....x."},
	14: {".x.../#..../..2../....L/...x.", ".x.../#..../..2../....x/...L."},
	15: {".x../#.../..1X/..X."},
}

// A mark is a character some half-cells away from the place where a pattern is tried.
type mark struct {
	y, x int
	char byte
}

// A pattern is one form of a rule, in one direction.
type pattern struct {
	rule, form int
	turns      int
	mirrored   bool
	centre     byte // the digit or dot at which it is tried
	when, then []mark
}

// patternsOf returns the different rotations and reflections of a form.
func patternsOf(rule, form int, text string) (patterns []pattern) {
	var seen []map[mark]bool
	for _, mirrored := range []bool{false, true} {
		for turns := range 4 {
			p := pattern{rule: rule, form: form, turns: turns, mirrored: mirrored}
			marks := map[mark]bool{}
			for _, m := range marksOf(text) {
				if mirrored {
					m.y, m.x = m.x, m.y
				}
				for range turns {
					m.y, m.x = m.x, -m.y
				}
				marks[m] = true
				p.add(m)
			}
			if !slices.ContainsFunc(seen, func(other map[mark]bool) bool { return maps.Equal(marks, other) }) {
				seen = append(seen, marks)
				patterns = append(patterns, p)
			}
		}
	}
	return patterns
}

func (p *pattern) add(m mark) {
	switch {
	case m.y == 0 && m.x == 0:
		p.centre = m.char
	case m.char == 'L':
		p.then = append(p.then, mark{m.y, m.x, line})
	case m.char == 'X':
		p.then = append(p.then, mark{m.y, m.x, cross})
	default:
		p.when = append(p.when, m)
	}
}

// marksOf reads a form, and measures from its first digit or dot.
func marksOf(text string) (marks []mark) {
	stride := strings.IndexByte(text+"/", '/') + 1
	centre := strings.IndexAny(text, "0123o")
	for i, char := range []byte(text) {
		if char != '.' && char != '/' {
			marks = append(marks, mark{i/stride - centre/stride, i%stride - centre%stride, char})
		}
	}
	return marks
}

var statementPatterns = allPatterns()

func allPatterns() (patterns []pattern) {
	for rule, texts := range forms {
		for form, text := range texts {
			patterns = append(patterns, patternsOf(rule, form, text)...)
		}
	}
	return patterns
}
