package formats

import (
	"bytes"
	"slices"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/prose"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// A filling is a grid that is being read, row by row.
type filling struct {
	cols  int
	clues []byte

	sign      string       // what stands for a blank, unless a dot or nothing does
	signLine  solvers.Line // where it first stands
	signRow   int
	signCount int
	fourLine  solvers.Line // where the first 4 stands
	hasDot    bool
}

func (f *filling) nextRow() int { return len(f.clues)/f.cols + 1 }

func isClueChar(char byte) bool { return char == model.BlankChar || char-'0' <= maxClue }

// addCleanRow reads a row exactly as the judge writes it, without the cost of
// splitting it into fields.
func (f *filling) addCleanRow(text string) bool {
	if len(text) != 2*f.cols-1 {
		return false
	}
	clues := f.clues
	for i := 0; i < len(text); i += 2 {
		isUsual := text[i]-'0' < maxClue || text[i] == model.BlankChar // a 4 may stand for a blank
		if !isUsual || i > 0 && text[i-1] != ' ' {
			return false
		}
		clues = append(clues, text[i])
	}
	f.clues = clues
	f.hasDot = f.hasDot || strings.IndexByte(text, model.BlankChar) >= 0
	return true
}

func (f *filling) addRow(line solvers.Line, cells []string) error {
	row := f.nextRow()
	for _, cell := range cells {
		if !f.addCell(line, row, plainCell(cell)) {
			return cellError(line, row, cell)
		}
	}
	if len(cells) != f.cols {
		return line.Fault(model.RowLengthError(row, len(cells), f.cols))
	}
	return nil
}

func (f *filling) addCell(line solvers.Line, row int, cell string) bool {
	char := byte(model.BlankChar)
	switch {
	case cell == "":
	case cell == string(model.BlankChar):
		f.hasDot = true
	case isClueText(cell):
		char = cell[0]
	case !isCellText(cell) || f.sign != "" && f.sign != cell:
		return false
	case f.sign == "":
		f.sign, f.signLine, f.signRow, f.signCount = cell, line, row, 1
	default:
		f.signCount++
	}
	if char == maxClueChar && f.fourLine.Number == 0 {
		f.fourLine = line
	}
	f.clues = append(f.clues, char)
	return true
}

func cellError(line solvers.Line, row int, cell string) *solvers.LineError {
	return line.Fault(words.Say("row {row} has {text}, expected a number from 0 to 4, or . for a blank", row, solvers.Quote(cell)))
}

// finish returns the grid, once it is sure what stands for a blank.
func (r *reader) finish(f *filling) (model.Grid, error) {
	var err error
	if f.sign != "" {
		r.lines.Loose = true
		err = r.checkSign(f)
	} else if f.fourLine.Number > 0 {
		err = r.checkFours(f)
	}
	return model.GridOfChars(len(f.clues)/f.cols, f.cols, string(f.clues)), err
}

// checkSign takes a sign that stands only once, or among dots, for a typing error.
func (r *reader) checkSign(f *filling) error {
	fault := cellError(f.signLine, f.signRow, f.sign)
	switch {
	case f.hasDot:
		return fault
	case f.sign == r.sign:
		return nil
	case f.signCount == 1 && !prose.IsTitle(f.sign): // a word such as "none" is no slip of a finger
		return r.doubt(fault, blankGuess(f.sign))
	case isDigit(f.sign):
		return r.doubt(blankDigitError(f.signLine, f.sign), blankGuess(f.sign))
	}
	r.sign = f.sign
	return nil
}

// checkFours doubts a full grid with many 4s, since no loop goes round even two.
func (r *reader) checkFours(f *filling) error {
	const many = 3
	four := []byte{maxClueChar}
	asBlanks := blankGuess(string(four))
	asNumbers := solvers.Guess{Name: "fours", Label: words.Say("Keep the 4s")}
	switch {
	case bytes.IndexByte(f.clues, model.BlankChar) >= 0 || r.lines.Drafts || r.isGuessTaken(asNumbers):
	case r.isGuessTaken(asBlanks):
		r.lines.Loose = true
		f.clues = bytes.ReplaceAll(f.clues, four, []byte{model.BlankChar})
	case bytes.Count(f.clues, four) < many:
	case r.isInJudgesFile():
		r.lines.Warn(f.fourLine, blankDigitError(f.fourLine, string(four)).Cause)
	default:
		return r.doubt(blankDigitError(f.fourLine, string(four)), asBlanks, asNumbers)
	}
	return nil
}

// isInJudgesFile reports whether the grid just read has another case before or
// after it, or the end mark. Such a file may be one that we saved, so it must open.
func (r *reader) isInJudgesFile() bool {
	if r.cases > 0 {
		return true
	}
	next, more := r.lines.Next()
	if !more {
		return false
	}
	r.lines.Unread()
	_, _, isSize := parseSize(next)
	return isSize
}

func blankDigitError(line solvers.Line, digit string) *solvers.LineError {
	return line.Fault(words.Say("{digit} seems to stand for a blank, expected . for a blank", digit))
}

func blankGuess(sign string) solvers.Guess {
	return solvers.Guess{Name: "blank " + sign, Label: words.Say("Read {text} as a blank", solvers.Quote(sign))}
}

func (r *reader) isGuessTaken(guess solvers.Guess) bool { return isTaken(guess, r.lines) }

func isTaken(guess solvers.Guess, lines *solvers.Lines) bool {
	return slices.Contains(lines.Guesses, guess.Name)
}

// doubt refuses the text, unless the user has taken one of the guesses.
func (r *reader) doubt(fault *solvers.LineError, guesses ...solvers.Guess) error {
	if slices.ContainsFunc(guesses, r.isGuessTaken) {
		return nil
	}
	return &solvers.Doubt{LineError: fault, Guesses: guesses}
}
