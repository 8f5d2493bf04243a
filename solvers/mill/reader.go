package mill

import (
	"iter"
	"strconv"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// The statement is Croatian: bijela is white and crna is black.
const (
	whiteLetter = "b"
	blackLetter = "c"
)

// Recognizes reports whether line could be the count of pieces.
func (Kind) Recognizes(line solvers.Line) bool {
	text := line.Trimmed()
	const mostDigits = 2
	return len(text) <= mostDigits && text != "" && strings.Trim(text, "0123456789") == ""
}

// Read yields the one position of a file.
func (k Kind) Read(lines *solvers.Lines) iter.Seq2[solvers.Case[Position], error] {
	done := false
	return solvers.Cases(lines, k.Recognizes, func() (solvers.Case[Position], bool, error) {
		if done {
			return solvers.Case[Position]{}, false, nil
		}
		done = true
		position, err := readPosition(lines)
		return solvers.Case[Position]{Puzzle: position}, err == nil, err
	})
}

func readPosition(lines *solvers.Lines) (position Position, err error) {
	head, _ := lines.Next()
	count, err := strconv.Atoi(head.Trimmed())
	if err != nil || count < 0 || count > int(Points) {
		fault := head.Fault(words.Say("found {text}, expected the number of pieces, 0 to 24", solvers.Quote(head.Trimmed())))
		if _, _, err := readPiece(head); err == nil {
			return position, lines.BlameLabel(fault, Kind{}.Recognizes)
		}
		return position, fault
	}
	var givenOn [Points]int
	for i := range count {
		line, ok := lines.Next()
		if !ok {
			return position, lines.Missing(words.Say("piece {piece} of the {count} that line {line} counts", i+1, count, head.Number))
		}
		point, piece, err := readPiece(line)
		if err != nil {
			return position, err
		}
		if givenOn[point] != 0 {
			return position, line.Fault(words.Say("point {point} is given twice, first on line {line}", point, givenOn[point]))
		}
		position[point] = piece
		givenOn[point] = line.Number
	}
	if line, more := lines.Next(); more {
		return position, line.Fault(words.Count(count,
			"found {text}, expected the end: line {line} counts {n} piece",
			"found {text}, expected the end: line {line} counts {n} pieces", solvers.Quote(line.Trimmed()), head.Number))
	}
	return position, lines.Err()
}

func readPiece(line solvers.Line) (Point, Piece, error) {
	fields := line.Fields()
	if len(fields) != 2 {
		return 0, Empty, line.Fault(words.Say("found {text}, expected a point and a colour, such as a1 b", solvers.Quote(line.Trimmed())))
	}
	name, colour := fields[0], fields[1]
	point, ok := pointNamed(strings.ToLower(name))
	if !ok {
		return 0, Empty, line.Fault(words.Say("{text} is not a point of the board, expected one such as a1, b4 or d7 (rows a to g, columns 1 to 7)", solvers.Quote(name)))
	}
	switch strings.ToLower(colour) {
	case whiteLetter:
		return point, White, nil
	case blackLetter:
		return point, Black, nil
	}
	return 0, Empty, line.Fault(words.Say("found the colour {text}, expected b for white (bijela) or c for black (crna)", solvers.Quote(colour)))
}
