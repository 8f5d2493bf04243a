// Package formats reads a Slink grid from every text that holds one, and writes
// it for other programs.
//
// A text is first read in the judge's shape (reader.go, rows.go, tokens.go, filling.go). If its
// first case is not in that shape, each of the forms that people keep grids in is
// tried on the whole text (forms.go). A case in another program's format may start
// at any line (exchange.go). A title or a comment is dropped only if it cannot be
// a part of the grid (skipping.go).
package formats

import (
	"errors"
	"fmt"
	"iter"
	"regexp"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

const (
	maxClue     = 4
	maxClueChar = '0' + maxClue
)

// Text is the part of the Kind that reads and writes the judge's input.
type Text struct{}

// Recognizes reports whether line could be a first size or row, or opens an exchange format.
// It also accepts what only this reader can explain, such as another site's address.
func (Text) Recognizes(line solvers.Line) bool {
	plain := tidy(line)
	return opensCase(line) || looseSize.MatchString(plain.Trimmed()) || isSectionHeader(plain) || !causeOfUnreadable(plain).IsZero()
}

// Read yields the grids of a file.
func (Text) Read(lines *solvers.Lines) iter.Seq2[solvers.Case[model.Grid], error] {
	r := &reader{lines: lines}
	return func(yield func(solvers.Case[model.Grid], error) bool) {
		for read, err := range solvers.Cases(lines, opensCase, r.next) {
			if err != nil {
				err = r.withAdvice(err)
			}
			if !yield(read, err) {
				return
			}
		}
	}
}

// An advised is a fault with a way round it. Callers that want only the fault unwrap it.
type advised struct{ fault *solvers.LineError }

func (a advised) Message() words.Message {
	return words.Say("{fault}; a screenshot of the puzzle will do", a.fault.Message())
}

func (a advised) Error() string { return a.Message().String() }

func (a advised) Unwrap() error { return a.fault }

// withAdvice suggests a screenshot, unless the text is empty, has a guess on offer, or is in a known format.
func (r *reader) withAdvice(err error) error {
	fault, atLine := errors.AsType[*solvers.LineError](err)
	_, isDoubt := errors.AsType[*solvers.Doubt](err)
	if !atLine || isDoubt || r.isJudges || r.lines.Foreign != "" || fault.Text == "" && r.opening == nil {
		return err
	}
	if cause := causeOfUnreadable(solvers.Line{Text: fault.Text}); !cause.IsZero() {
		fault.Cause = cause
	}
	return advised{fault}
}

var (
	webAddress = regexp.MustCompile(`(?i)^<?(https?://|www\.|[\w.-]+\.[a-z]{2,}/)\S+$`)
	// runLengths has a letter after a digit twice. An x does not count, since it may be a blank.
	runLengths = regexp.MustCompile(`^([\da-z]*\d[a-wyz]){2}[\da-z]*$`)
)

// causeOfUnreadable names a way of giving a puzzle that does not tell its grid.
func causeOfUnreadable(line solvers.Line) words.Message {
	switch text := line.Trimmed(); {
	case webAddress.MatchString(text):
		return words.Say("this is another site's address, expected a link from puzz.link or Loopy")
	case runLengths.MatchString(text):
		return words.Say("letters seem to stand for runs of blanks, but there is no size, expected a game ID: COLSxROWSt0:BODY")
	}
	return words.Message{}
}

// AppendInput appends a grid's size and its rows.
func (Text) AppendInput(text []byte, grid model.Grid) []byte {
	return appendRows(fmt.Appendln(text, grid.Rows(), grid.Cols()), grid)
}

// AppendTest is [Text.AppendInput], since the rows have one order.
func (t Text) AppendTest(text []byte, grid model.Grid) []byte { return t.AppendInput(text, grid) }

// appendRows appends a line for each row, with spaces between its cells.
func appendRows(text []byte, grid model.Grid) []byte {
	for row := range grid.Rows() {
		for _, char := range []byte(grid.RowChars(row)) {
			text = append(text, char, ' ')
		}
		text[len(text)-1] = '\n'
	}
	return text
}

func isValidSize(rows, cols int) bool {
	return min(rows, cols) >= 1 && max(rows, cols) <= model.MaxSide
}

func checkSize(line solvers.Line, rows, cols int) error {
	if !isValidSize(rows, cols) {
		return line.Fault(model.SizeError(rows, cols))
	}
	return nil
}
