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
	tail, endsLine := tailIn(after, missing)
	var whole strings.Builder
	whole.WriteString(tail)
	for missing -= linkCells(tail); endsLine && missing > 0; missing -= linkCells(tail) {
		next, more := lines.Next()
		if !more {
			break
		}
		tail, endsLine = tailIn(next.Fields(), missing)
		if _, _, isSize := parseSize(tidy(next)); tail == "" || isSize || opensExchange(next) {
			lines.Unread()
			break
		}
		whole.WriteString(tail)
	}
	if !strings.ContainsAny(whole.String(), linkNumbers) && len(after) > 0 || whole.Len() == 0 {
		return "", nil // blanks change nothing
	}
	if isTaken(join, lines) {
		return whole.String(), nil
	}
	fault := link.Fault(words.Say("the link seems to go on with {text}, expected it in one piece", solvers.Quote(whole.String())))
	return "", &solvers.Doubt{LineError: fault, Guesses: []solvers.Guess{join, short}}
}

// tailIn joins the first words of a line, as long as they spell cells that are missing. They are
// a sentence instead if they have no digit, and reach neither the last cell nor the end of the line.
func tailIn(pieces []string, missing int) (tail string, endsLine bool) {
	var joined strings.Builder
	used := 0
	for _, piece := range pieces {
		cells := trimPunctuation(strings.TrimSuffix(piece, ">"))
		if end := strings.IndexAny(cells, "&#<>)[]/"); end > 0 {
			cells = cells[:end]
		}
		room := missing
		if hasDigit(cells) {
			room = len(cells) * mostLinkBlank // it is no word, even if it is too long
		}
		if _, cause := decodeLinkBody(cells, min(room, linkCells(cells))); missing <= 0 || !cause.IsZero() {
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
	if !endsLine && missing > 0 && !hasDigit(joined.String()) {
		return "", false
	}
	return joined.String(), endsLine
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
