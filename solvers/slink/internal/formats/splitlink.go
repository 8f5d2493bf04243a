package formats

import (
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// splitOffTail looks for the rest of a link that leaves some cells out, in the words
// after it and on the next lines. It refuses a link that has one, until a guess is taken.
func splitOffTail(link solvers.Line, lines *solvers.Lines, after []string, missing int) (string, error) {
	join := solvers.Guess{Name: "join link", Label: words.Say("Join the parts of the link")}
	short := solvers.Guess{Name: "short link", Label: words.Say("Read only the first part")}
	if missing <= 0 || isTaken(short, lines) {
		return "", nil
	}
	tail := readTail(lines, after, missing)
	if tail == "" {
		return "", nil
	}
	if len(after) > 0 && !strings.ContainsAny(tail, linkNumbers) {
		return "", nil // blanks change nothing
	}
	if isTaken(join, lines) {
		return tail, nil
	}
	fault := link.Fault(words.Say("the link seems to go on with {text}, expected it in one piece", solvers.Quote(tail)))
	return "", &solvers.Doubt{LineError: fault, Guesses: []solvers.Guess{join, short}}
}

// readTail joins the missing cells from the words after a link, and from each next line while the last was used up.
func readTail(lines *solvers.Lines, after []string, missing int) string {
	piece, endsLine := tailIn(after, missing)
	var tail strings.Builder
	tail.WriteString(piece)
	missing -= linkCells(piece)
	for endsLine && missing > 0 {
		next, more := lines.Next()
		if !more {
			break
		}
		piece, endsLine = tailIn(next.Fields(), missing)
		_, _, isSize := parseSize(tidy(next))
		if piece == "" || isSize || opensExchange(next) {
			lines.Unread()
			break
		}
		tail.WriteString(piece)
		missing -= linkCells(piece)
	}
	return tail.String()
}

// tailIn joins the first words of a line, as long as they spell cells that are missing. They are
// a sentence instead if they have no digit, and reach neither the last cell nor the end of the line.
func tailIn(pieces []string, missing int) (tail string, endsLine bool) {
	var joined strings.Builder
	used := 0
	for _, piece := range pieces {
		cells := cellsIn(piece)
		if missing <= 0 || !spellsCells(cells, missing) {
			break
		}
		if strings.TrimRight(piece, ".") == cells {
			cells = piece // a dot may be an unknown number
		}
		joined.WriteString(cells)
		missing -= linkCells(cells)
		used++
	}
	endsLine = used == len(pieces)
	isSentence := !endsLine && missing > 0 && !hasDigit(joined.String())
	if isSentence {
		return "", false
	}
	return joined.String(), endsLine
}

// cellsIn returns a word without the punctuation or markup that may follow a link.
func cellsIn(word string) string {
	cells := trimPunctuation(strings.TrimSuffix(word, ">"))
	if end := strings.IndexAny(cells, "&#<>)[]/"); end > 0 {
		return cells[:end]
	}
	return cells
}

// spellsCells reports whether a word could be a piece of a link that lacks so many cells.
func spellsCells(word string, missing int) bool {
	room := linkCells(word)
	if !hasDigit(word) { // with a digit it is no plain word, even if it is too long
		room = min(room, missing)
	}
	_, cause := decodeLinkBody(word, room)
	return cause.IsZero()
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

// linkCells counts the cells that a piece of a link's body spells.
func linkCells(body string) (cells int) {
	for _, char := range body {
		cells++
		if i := strings.IndexRune(linkNumbers, char); i >= 0 {
			cells += i / clueCount
		} else if 'g' <= char && char <= 'z' {
			cells += int(char - 'g')
		}
	}
	return cells
}
