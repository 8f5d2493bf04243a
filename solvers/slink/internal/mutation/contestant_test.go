package mutation

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
)

const (
	mostSide = 20
	margin   = 4 // as far as a pattern reaches
	span     = 2*mostSide + 1 + 2*margin
)

// A contestant solves Slink as the statement intends: it sweeps the grid with
// the rules until nothing changes. It shares no code with our own solvers.
type contestant struct {
	slip
	patterns   [math.MaxInt8][]pattern // by centre
	board      [span][span]byte
	rows, cols int
	widest     int // of the cases so far
	out        bytes.Buffer
}

// run returns a program's output. Indexing past an array ends it, as a crash would.
func run(s slip, input string) (output string) {
	defer func() {
		if crash := recover(); crash != nil {
			output = fmt.Sprint(crash)
		}
	}()
	c := &contestant{slip: s}
	for _, p := range statementPatterns {
		if s.rewrite != nil {
			p = s.rewrite(p)
		}
		c.patterns[p.centre] = append(c.patterns[p.centre], p)
	}
	c.answerAll(input)
	return c.out.String()
}

func (c *contestant) has(q quirk) bool { return c.quirk == q }

// fit crashes if a count is past the size of an array. A size of 0 is ample.
func fit(count, size int) {
	if size > 0 && count > size {
		panic("index out of range")
	}
}

func (c *contestant) answerAll(input string) {
	if c.has(stopsAtZeroZero) {
		input, _, _ = strings.Cut(input, "\n0 0")
	}
	tokens := strings.Fields(input)
	for number := 1; len(tokens) > 0; number++ {
		lastRows, lastCols := c.rows, c.cols
		c.rows, c.cols = c.readSide(tokens[0]), c.readSide(tokens[1])
		if c.rows == 0 && !c.has(answersEndMark) || number > 1 && c.has(onlyFirstCase) {
			return
		}
		if c.has(swapsSides) {
			c.rows, c.cols = c.cols, c.rows
		}
		fit(c.rows, c.mostRows)
		fit(c.cols, c.mostCols)
		fit(c.rows*c.cols, c.mostCells)
		fit(number, c.mostCases)
		c.widest = max(c.widest, c.cols)
		keepsEdges := c.has(neverResets) && number > 1 || c.has(resetsOnNewSize) && c.rows == lastRows && c.cols == lastCols
		c.load(tokens[2:], keepsEdges)
		tokens = tokens[2+c.rows*c.cols:]
		c.solve()
		c.printNumber(number)
		c.printPicture()
	}
}

func (c *contestant) readSide(token string) int {
	if c.has(readsOneDigit) {
		token = token[:1]
	}
	side, err := strconv.Atoi(token)
	if err != nil {
		panic(err)
	}
	return side
}

func (c *contestant) at(y, x int) *byte { return &c.board[margin+y][margin+x] }

func (c *contestant) load(clues []string, keepsEdges bool) {
	for y := -margin; y <= 2*c.rows+margin; y++ {
		for x := -margin; x <= 2*c.cols+margin; x++ {
			place := c.at(y, x)
			isEdge := (y+x)&1 == 1
			switch {
			case y < 0 || x < 0 || y > 2*c.rows || x > 2*c.cols:
				*place = c.beyondGrid(*place, isEdge)
			case isEdge && keepsEdges:
			case isEdge:
				*place = unknown
			case y%2 == 0:
				*place = dot
			case c.has(indexesByRows):
				*place = clues[y/2*c.rows+x/2][0]
			default:
				*place = clues[y/2*c.cols+x/2][0]
			}
		}
	}
}

func (c *contestant) beyondGrid(old byte, isEdge bool) byte {
	isUsed := old != 0
	switch {
	case c.has(openBorder):
		return unknown
	case c.has(staleEdges) && isUsed && isEdge, c.has(staleNumbers) && isUsed && !isEdge:
		return old
	}
	return cross
}

func (c *contestant) solve() {
	for pass := 1; ; pass++ {
		lines, crosses := c.sweep()
		if c.has(crossesAreNoChange) {
			crosses = 0
		}
		if c.has(linesAreNoChange) {
			lines = 0
		}
		if lines+crosses == 0 || pass == c.mostPasses || c.has(passesBySides) && pass == 2*(c.rows+c.cols) {
			return
		}
	}
}

func (c *contestant) sweep() (lines, crosses int) {
	for y := 0; y <= 2*c.rows; y++ {
		for x := y % 2; x <= 2*c.cols; x += 2 {
			if c.isSettled(y, x) {
				continue
			}
			patterns := c.patterns[*c.at(y, x)]
			for i := range patterns {
				p := &patterns[i]
				if !c.matches(p, y, x) || c.skips != nil && c.skips(p, site{y, x, c.rows, c.cols}) {
					continue
				}
				for _, m := range p.then {
					edge := c.at(y+m.y, x+m.x)
					if *edge != unknown {
						continue
					}
					*edge = m.char
					if m.char == line {
						lines++
					} else {
						crosses++
					}
				}
			}
		}
	}
	return lines, crosses
}

// isSettled spares the tests time. The rules for 1 and 3 reach too far to tell so quickly.
func (c *contestant) isSettled(y, x int) bool {
	switch *c.at(y, x) {
	case dot, '0':
		return !c.hasOpenEdge(y, x)
	case '2':
		return !c.hasOpenEdge(y-1, x-1) && !c.hasOpenEdge(y-1, x+1) && !c.hasOpenEdge(y+1, x-1) && !c.hasOpenEdge(y+1, x+1)
	}
	return false
}

func (c *contestant) hasOpenEdge(y, x int) bool {
	return *c.at(y-1, x) == unknown || *c.at(y+1, x) == unknown || *c.at(y, x-1) == unknown || *c.at(y, x+1) == unknown
}

func (c *contestant) matches(p *pattern, y, x int) bool {
	for _, m := range p.when {
		if *c.at(y+m.y, x+m.x) != m.char {
			return false
		}
	}
	return true
}

func (c *contestant) printNumber(number int) {
	switch c.quirk {
	case countsFromZero:
		fmt.Fprintln(&c.out, number-1)
	case alwaysCaseOne:
		fmt.Fprintln(&c.out, 1)
	case numberAsOneChar:
		fmt.Fprintf(&c.out, "%c\n", '0'+number)
	case numberInByte:
		fmt.Fprintln(&c.out, int8(number))
	case emptyLineBetween:
		fmt.Fprintf(&c.out, "%s%d\n", strings.Repeat("\n", min(number-1, 1)), number)
	default:
		fmt.Fprintln(&c.out, number)
	}
}

func (c *contestant) printPicture() {
	width := 4*c.cols + 1
	switch c.quirk {
	case frameByRows:
		width = 4*c.rows + 1
	case frameOfWidest:
		width = 4*c.widest + 1
	}
	frame := strings.Repeat("#", width+4) + "\n"
	band := "# " + strings.Repeat(" ", width) + " #\n"
	fit(len(frame), c.mostLineBytes)
	c.out.WriteString(frame + band)
	length := 0
	for y := 0; y <= 2*c.rows; y++ {
		var row []byte
		for x := 0; x <= 2*c.cols; x++ {
			row = append(row, c.glyph(y, x)...)
			if *c.at(y, x) == line {
				length++
			}
		}
		text := string(row)
		if c.has(trimsRows) {
			text = strings.TrimRight(text, " ")
		}
		if c.has(skipsEmptyRows) && strings.TrimSpace(text) == "" {
			continue
		}
		c.out.WriteString("# " + text + " #")
		if c.has(trailingBlank) {
			c.out.WriteByte(' ')
		}
		c.out.WriteByte('\n')
	}
	c.out.WriteString(band + frame)
	fit(length, c.mostLoopEdges)
	if c.has(tracesFromTopRow) && bytes.IndexByte(c.board[margin][:margin+2*c.cols], line) < 0 {
		panic("no line to start from")
	}
}

func (c *contestant) isLine(y, x int) bool { return *c.at(y, x) == line }

func (c *contestant) glyph(y, x int) string {
	char := *c.at(y, x)
	switch {
	case char == dot:
		return c.dotGlyph(y, x)
	case char == '0' && c.has(hidesZeros):
		return "   "
	case y%2 == 1 && x%2 == 1:
		return " " + string(char) + " "
	case y%2 == 0 && char == line:
		return "---"
	case y%2 == 0:
		return "   "
	case char == line:
		return "|"
	}
	return " "
}

func (c *contestant) dotGlyph(y, x int) string {
	across := c.isLine(y, x-1) || c.isLine(y, x+1)
	down := c.isLine(y-1, x) || c.isLine(y+1, x)
	switch {
	case across && down, across && c.has(plusAcross), down && c.has(plusDown):
		return "+"
	case across, down && c.has(dashDown):
		return "-"
	case down:
		return "|"
	case c.has(plusUnused):
		return "+"
	}
	return " "
}
