package formats

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

const (
	pzprPlain    = "pzprv3"
	pzprColoured = "pzprv3.1" // has a table of cell colours too
)

var (
	markOfPzpr = map[string]model.Mark{"0": model.Undecided, "1": model.Line, "-1": model.Cross}
	pzprOfMark = map[model.Mark]string{model.Undecided: "0", model.Line: "1", model.Cross: "-1"}
)

func isPzpr(line solvers.Line) bool { return strings.HasPrefix(line.Trimmed(), pzprPlain) }

// A pzprReader stops at its first error, so that a file can be read straight through.
type pzprReader struct {
	lines *solvers.Lines
	err   error
}

func readPzpr(head solvers.Line, lines *solvers.Lines) (solvers.Case[model.Grid], error) {
	if strings.Contains(head.Text, "/") {
		return readPackedPzpr(head, head.Trimmed())
	}
	r := &pzprReader{lines: lines}
	read := r.readBoard(head)
	r.skipEnding(read.Puzzle)
	return read, r.err
}

// readPackedPzpr reads a file packed into one line, as in the address of a
// duplicated board: percent-encoded, with a slash for each line end.
func readPackedPzpr(line solvers.Line, packed string) (solvers.Case[model.Grid], error) {
	text, err := url.PathUnescape(packed)
	if err != nil {
		return solvers.Case[model.Grid]{}, line.Fault(words.Say("the link has a % without two hexadecimal digits after it"))
	}
	r := &pzprReader{lines: solvers.NewLines(strings.NewReader(strings.ReplaceAll(text, "/", "\n")))}
	head, _ := r.lines.Next() // the text starts with the version
	read := r.readBoard(head)
	if fault, ok := errors.AsType[*solvers.LineError](r.err); ok {
		return read, line.Fault(fault.Cause)
	}
	return read, r.err
}

// readBoard reads the numbers, and the player's marks if the file has them.
func (r *pzprReader) readBoard(head solvers.Line) solvers.Case[model.Grid] {
	version := head.Trimmed()
	if version != pzprPlain && version != pzprColoured {
		r.refuse(head, words.Say("the line pzprv3 or pzprv3.1"))
	}
	grid := r.readGrid()
	if r.err != nil {
		return solvers.Case[model.Grid]{}
	}
	if next, more := r.peek(); !more || opensNotes(next) || opensExchange(next) {
		return solvers.Case[model.Grid]{Puzzle: grid}
	}
	if version == pzprColoured {
		r.table(grid.Rows(), grid.Cols(), func(_, _ int, _ string) bool { return true })
	}
	return solvers.Case[model.Grid]{Puzzle: grid, Marks: r.readEdges(grid).Marks()}
}

func (r *pzprReader) next(expected words.Message) solvers.Line {
	line, ok := r.lines.Next()
	if !ok && r.err == nil {
		r.err = r.lines.Missing(expected)
	}
	return line
}

func (r *pzprReader) peek() (solvers.Line, bool) {
	line, ok := r.lines.Next()
	if ok {
		r.lines.Unread()
	}
	return line, ok && r.err == nil
}

func (r *pzprReader) refuse(line solvers.Line, expected words.Message) {
	if r.err == nil {
		r.err = line.Fault(words.Say("found {text}, expected {expected}", solvers.Quote(line.Trimmed()), expected))
	}
}

func (r *pzprReader) side() int {
	expected := words.Say("a side from 1 to 500")
	line := r.next(expected)
	side, _ := strconv.Atoi(line.Trimmed()) // what is no number is out of range
	if side < 1 || side > model.MaxSide {
		r.refuse(line, expected)
	}
	return side
}

// table reads rows of values, each of which take must accept.
func (r *pzprReader) table(rows, cols int, take func(row, col int, value string) bool) {
	expected := words.Count(cols, "a pzprv3 row of {n} value", "a pzprv3 row of {n} values")
	for row := 0; row < rows && r.err == nil; row++ {
		line := r.next(expected)
		values := line.Fields()
		if len(values) != cols {
			r.refuse(line, expected)
		}
		for col, value := range values {
			if r.err == nil && !take(row, col, value) {
				r.err = line.Fault(words.Say("the value {text} means nothing in this part of a pzprv3 file", solvers.Quote(value)))
			}
		}
	}
}

func (r *pzprReader) readGrid() model.Grid {
	expected := words.Say("the puzzle type slither")
	if line := r.next(expected); line.Trimmed() != "slither" && line.Trimmed() != "slitherlink" {
		r.refuse(line, expected)
	}
	rows := r.side()
	cols := r.side()
	if line, ok := r.peek(); ok && line.Trimmed() == "f" {
		r.err = line.Fault(variantError("f"))
	}
	var clues []byte
	r.table(rows, cols, func(_, _ int, value string) bool {
		value = strings.Replace(value, "-", string(model.BlankChar), 1) // an unknown number
		clues = append(clues, value[0])
		return len(value) == 1 && isClueChar(value[0])
	})
	return model.GridOfChars(rows, cols, string(clues))
}

// The vertical edges come first. Each table starts at the spot given.
var pzprEdgeTables = [...]solvers.Spot{{Row: 1}, {Col: 1}}

func (r *pzprReader) readEdges(grid model.Grid) model.Drawing {
	edges := map[model.Mark][]solvers.Spot{}
	for _, first := range pzprEdgeTables {
		r.table(grid.Rows()+first.Col, grid.Cols()+first.Row, func(row, col int, value string) bool {
			mark, known := markOfPzpr[value]
			edges[mark] = append(edges[mark], first.Add(solvers.Spot{Row: 2 * row, Col: 2 * col}))
			return known
		})
	}
	return model.NewDrawing(grid).With(model.Line, edges[model.Line]...).With(model.Cross, edges[model.Cross]...)
}

// What may follow the board: the author's notes or the undo history, in JSON.
const (
	pzprInfo    = "info:"
	pzprHistory = "history:"
)

var jsonString = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"(?:[^"\\]|\\.)*"`) })

func opensNotes(line solvers.Line) bool {
	return strings.HasPrefix(line.Trimmed(), pzprInfo) || strings.HasPrefix(line.Trimmed(), pzprHistory)
}

// skipEnding passes over the rest of a file, and leaves any case that follows it.
func (r *pzprReader) skipEnding(grid model.Grid) {
	hasInfo := false
	for line, more := r.peek(); more && opensNotes(line); line, more = r.peek() {
		hasInfo = hasInfo || strings.HasPrefix(line.Trimmed(), pzprInfo)
		r.skipNotes()
	}
	// Only files from before there was an info block end with their own address.
	if line, more := r.peek(); more && !hasInfo && isLinkTo(line, grid) {
		r.lines.Next()
	}
}

// skipNotes passes over the lines up to the brace that closes the first one.
func (r *pzprReader) skipNotes() {
	depth := 0
	for r.err == nil {
		line := r.next(words.Say("the brace that closes the notes of the pzprv3 file"))
		outsideStrings := jsonString().ReplaceAllString(line.Text, "")
		depth += strings.Count(outsideStrings, "{") - strings.Count(outsideStrings, "}")
		if depth <= 0 {
			return
		}
	}
}

func isLinkTo(line solvers.Line, grid model.Grid) bool {
	if !isLink(line) {
		return false
	}
	linked, err := readLink(line, solvers.NewLines(strings.NewReader("")))
	return err == nil && linked.Puzzle == grid
}

func appendPzpr(text []byte, c solvers.Case[model.Grid]) ([]byte, error) {
	grid := c.Puzzle
	text = fmt.Appendf(text, "%s\nslither\n%d\n%d\n", pzprPlain, grid.Rows(), grid.Cols())
	text = appendRows(text, grid)
	drawing := model.DrawingOf(c.Marks, grid)
	for _, first := range pzprEdgeTables {
		for y := first.Row; y <= 2*grid.Rows(); y += 2 {
			for x := first.Col; x <= 2*grid.Cols(); x += 2 {
				text = append(text, pzprOfMark[drawing.At(solvers.Spot{Row: y, Col: x})]...)
				text = append(text, ' ')
			}
			text[len(text)-1] = '\n'
		}
	}
	return text, nil
}
