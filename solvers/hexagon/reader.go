package hexagon

import (
	"iter"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/prose"
	"puzzlebench/solvers/words"
)

const setEnd = "*"

// Recognizes reports whether line could be a first tile.
func (Kind) Recognizes(line solvers.Line) bool {
	const (
		sizeFields  = 2         // are a Slink size, however many digits they have
		leastDigits = Sides - 2 // a spreadsheet may have dropped leading zeros
	)
	if isLabelledSet(line) {
		return true
	}
	packed := line.Packed()
	return len(line.Fields()) != sizeFields && len(packed) >= leastDigits && strings.Trim(packed, digitRunes) == ""
}

// isLabelledSet reports whether a title goes on with all the tiles of a set, so that it must not be skipped.
func isLabelledSet(line solvers.Line) bool {
	digits := strings.TrimSuffix(solvers.Line{Text: prose.AfterLabel(line.Text)}.Packed(), setEnd)
	return prose.IsTitle(line.Text) && len(digits) == len(Set{})*Sides && strings.Trim(digits, digitRunes) == ""
}

func isTileLine(line solvers.Line) bool {
	const draft = false
	_, err := readTile(line, 0, draft)
	return err == nil
}

// Read yields the sets of a file.
func (k Kind) Read(lines *solvers.Lines) iter.Seq2[solvers.Case[Set], error] {
	isFirst := true
	return solvers.Cases(lines, k.Recognizes, func() (solvers.Case[Set], bool, error) {
		if _, more := lines.Next(); !more {
			return solvers.Case[Set]{}, false, nil
		}
		lines.Unread()
		set, err := readSet(lines, isFirst)
		isFirst = false
		return solvers.Case[Set]{Puzzle: set}, err == nil, err
	})
}

func readSet(lines *solvers.Lines, isFirst bool) (set Set, err error) {
	for i := range set {
		line, ok := lines.Next()
		if ok {
			set[i], err = readTile(line, i, lines.Drafts)
		} else {
			err = lines.Missing(words.Say("tile {tile}, since a set has 7", Name(i)))
		}
		isOneShort := i == len(set)-1 && (!ok || line.Packed() == setEnd)
		if isFirst && isOneShort {
			return set, lines.BlameLabel(err, isTileLine)
		}
		if err != nil {
			return set, err
		}
	}
	if line, ok := lines.Next(); ok && line.Packed() != setEnd {
		return set, line.Fault(words.Say("found {text} after 7 tiles, expected * to end the set", solvers.Quote(line.Trimmed())))
	}
	return set, lines.Err()
}

func readTile(line solvers.Line, index int, draft bool) (tile Tile, err error) {
	text := line.Packed()
	if text == setEnd {
		return tile, line.Fault(words.Count(index, "the set ends after {n} tile, expected 7", "the set ends after {n} tiles, expected 7"))
	}
	for i, r := range text {
		digit := strings.IndexRune(digitRunes, r)
		if digit < 0 || Digit(digit) == Unset && !draft {
			return tile, line.Fault(words.Say("tile {tile} has {text}, expected only the digits 0 to 9", Name(index), solvers.Quote(string(r))))
		}
		if i < Sides {
			tile[i] = Digit(digit)
		}
	}
	if len(text) == Sides {
		return tile, nil
	}
	cause := words.Count(len(text), "tile {tile} has {n} digit, expected 6", "tile {tile} has {n} digits, expected 6", Name(index))
	if len(text) < Sides {
		cause = words.Join(cause, words.Say("(spreadsheets drop leading zeros)"))
	}
	return tile, line.Fault(cause)
}

// ParseTile reads a text that is one tile and nothing more, written as a line
// of a file is. A question mark is a side with no digit yet.
func ParseTile(text string) (tile Tile, ok bool) {
	const draft = true
	lines := solvers.NewLines(strings.NewReader(text))
	line, _ := lines.Next()
	tile, err := readTile(line, 0, draft)
	_, more := lines.Next()
	return tile, err == nil && !more && lines.Err() == nil
}
