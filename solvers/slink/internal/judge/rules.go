package judge

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// The characters of a rule's picture and of a board, besides the digits.
const (
	openChar  = '?'
	lineChar  = '#'
	crossChar = 'x'
	dotChar   = 'o'
)

// A rule is one of the statement's, just as it is written there. Package
// deduce has stronger versions, which do not stop where a contestant's do.
type rule struct {
	name words.Message
	// pictures have rows that end at a slash. Where the digits, dots, lines and
	// crosses match, L becomes a line and X a cross.
	pictures []string
}

var rules = [...]rule{
	1:  {words.Say("A 0"), []string{".X./X0X/.X."}},
	2:  {words.Say("Just enough edges"), []string{".x./x1x/.L.", ".x./x2L/.L.", ".x./L2L/.x.", ".x./L3L/.L.", ".L./L4L/.L."}},
	3:  {words.Say("A finished number"), []string{".#./X1X/.X.", ".#./#2X/.X.", ".#./X2X/.#.", ".#./#3#/.X."}},
	4:  {words.Say("Adjacent 3s"), []string{"L3L3L"}},
	5:  {words.Say("Diagonal 3s"), []string{".L/L3//...3L/...L"}},
	6:  {words.Say("One way on"), []string{".#./xox/.L.", ".#./xoL/.x."}},
	7:  {words.Say("No branching"), []string{".#./XoX/.#.", ".#./#oX/.X."}},
	8:  {words.Say("A dead end"), []string{".x./xox/.X."}},
	9:  {words.Say("A {clue} with a shut corner", 3), []string{".x./x.L/.L3"}},
	10: {words.Say("A {clue} with a shut corner", 2), []string{".x.x./x...L/..2", ".x.L./x...x/..2"}},
	11: {words.Say("A {clue} with a shut corner", 1), []string{".x./x.X/.X1"}},
	12: {words.Say("A line entering a {clue}", 3), []string{".x/#/..3L/..L"}},
	13: {words.Say("A 3 diagonal to a 1"), []string{".x/x/..3//....1X/....X", ".X/X/..3//....1x/....x"}},
	14: {words.Say("A line entering a {clue}", 2), []string{".x/#/..2/....L/...x", ".x/#/..2/....x/...L"}},
	15: {words.Say("A line entering a {clue}", 1), []string{".x/#/..1X/..X"}},
}

// A mark is a character of a picture, at a step from the picture's centre.
type mark struct {
	step solvers.Spot
	char byte
}

// A pattern is a rule's picture in one direction.
type pattern struct {
	rule       int
	when, then []mark // the centre comes first
}

// A trigger is a pattern to try when a character appears, and the step from there to its centre.
type trigger struct {
	*pattern
	toCentre solvers.Spot
}

// triggers are listed by the character, and by whether its row is even or odd.
// Digits and dots trigger only the patterns that wait for no edge.
var triggers = sync.OnceValue(func() *[128][2][]trigger {
	var all [128][2][]trigger
	for _, p := range patterns() {
		centreRow := 1
		if p.when[0].char == dotChar {
			centreRow = 0
		}
		awaited := slices.DeleteFunc(slices.Clone(p.when), func(m mark) bool { return m.char != lineChar && m.char != crossChar })
		if len(awaited) == 0 {
			awaited = p.when[:1]
		}
		for _, m := range awaited {
			list := &all[m.char][(centreRow+m.step.Row)&1]
			*list = append(*list, trigger{p, solvers.Spot{Row: -m.step.Row, Col: -m.step.Col}})
		}
	}
	return &all
})

// patterns are the different rotations and reflections of all the pictures.
var patterns = sync.OnceValue(func() (all []*pattern) {
	const turns = 4
	for number, r := range rules {
		for _, picture := range r.pictures {
			marks := marksOf(picture)
			for image := range 2 * turns {
				for i, m := range marks {
					marks[i].step = solvers.Spot{Row: m.step.Col, Col: -m.step.Row}
					if image == turns {
						marks[i].step.Col = m.step.Row // a reflection
					}
				}
				p := patternOf(number, marks)
				if !slices.ContainsFunc(all, func(q *pattern) bool { return slices.Equal(p.when, q.when) && slices.Equal(p.then, q.then) }) {
					all = append(all, p)
				}
			}
		}
	}
	return all
})

// marksOf reads a picture, whose centre is its first digit or dot.
func marksOf(picture string) (marks []mark) {
	before := picture[:strings.IndexAny(picture, "01234o")]
	centreRow, centreCol := strings.Count(before, "/"), len(before)-strings.LastIndex(before, "/")-1
	for row, text := range strings.Split(picture, "/") {
		for col, char := range []byte(text) {
			if char != '.' {
				marks = append(marks, mark{solvers.Spot{Row: row - centreRow, Col: col - centreCol}, char})
			}
		}
	}
	return marks
}

func patternOf(rule int, marks []mark) *pattern {
	nearestFirst := func(a, b mark) int {
		distance := func(m mark) int { return m.step.Row*m.step.Row + m.step.Col*m.step.Col }
		return cmp.Or(distance(a)-distance(b), a.step.Row-b.step.Row, a.step.Col-b.step.Col)
	}
	p := &pattern{rule: rule}
	for _, m := range slices.SortedFunc(slices.Values(marks), nearestFirst) {
		switch m.char {
		case 'L':
			p.then = append(p.then, mark{m.step, lineChar})
		case 'X':
			p.then = append(p.then, mark{m.step, crossChar})
		default:
			p.when = append(p.when, m)
		}
	}
	return p
}

var markOfChar = map[byte]model.Mark{lineChar: model.Line, crossChar: model.Cross}
