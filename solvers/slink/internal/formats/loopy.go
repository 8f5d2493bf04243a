package formats

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

const (
	loopyMinSide   = 3
	mostLoopyBlank = 26 // a to z
)

// The groups of loopyPattern.
const (
	loopyCols = iota + 1
	loopyRows
	loopyGridType
	loopySeparator
	loopyBody
)

var loopyPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d{1,9})(?:x(\d{1,9}))?(t\d+)?(?:d[a-z])?([:#])(.*)$`)
})

// loopyAddress finds the game ID in an address of Loopy's web version.
var loopyAddress = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i:loopy)(?:\.html)?#(\d[\w%:#]*)`)
})

// loopyInSentence finds a game ID among other words, by its grid type.
var loopyInSentence = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b\d+x\d+t\d+(?:d[a-z])?(?::|%3[Aa])\w+`)
})

// loopyRecord is a line of a saved game: a key, a length and a value.
var loopyRecord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^([A-Z]+)\s*:\d+:(.*)$`) })

const loopySaveMark = "SAVEFILE:"

func isLoopy(line solvers.Line) bool {
	isRow := strings.Trim(line.Trimmed(), "01234#") == "" // such as 2#01, which is no random seed
	return strings.ContainsAny(line.Text, ":#") && !isRow && (isLoopySave(line) || loopyPattern().MatchString(gameIDIn(line)))
}

func isLoopySave(line solvers.Line) bool { return strings.HasPrefix(line.Trimmed(), loopySaveMark) }

func gameIDIn(line solvers.Line) string {
	if address := loopyAddress().FindStringSubmatch(line.Text); address != nil {
		return unescapeID(address[1])
	}
	text := tidy(line).Trimmed()
	if loopyPattern().MatchString(text) {
		return text
	}
	return unescapeID(loopyInSentence().FindString(text))
}

func unescapeID(id string) string {
	return strings.NewReplacer("%3A", ":", "%3a", ":", "%23", "#").Replace(id)
}

func readLoopy(line solvers.Line, lines *solvers.Lines) (solvers.Case[model.Grid], error) {
	if isLoopySave(line) {
		return readLoopySave(line, lines)
	}
	ids := loopyInSentence().FindAllString(unescapeID(line.Text), -1)
	if len(slices.Compact(ids)) > 1 {
		return solvers.Case[model.Grid]{}, line.Fault(twoLinksError())
	}
	return readGameID(line, gameIDIn(line))
}

// readLoopySave reads the puzzle of a saved game, and passes over its moves.
func readLoopySave(head solvers.Line, lines *solvers.Lines) (read solvers.Case[model.Grid], err error) {
	var game, size, body string
	bodyLine := head
	for line, ok := lines.Next(); ok; line, ok = lines.Next() {
		record := loopyRecord().FindStringSubmatch(line.Trimmed())
		if record == nil || isLoopySave(line) {
			lines.Unread()
			break
		}
		switch key, value := record[1], record[2]; key {
		case "GAME":
			game = value
		case "CPARAMS":
			size = value
		case "DESC":
			body, bodyLine = value, line
		}
	}
	id := size + ":" + body
	if game != "Loopy" || body == "" || !loopyPattern().MatchString(id) {
		return read, head.Fault(words.Say("the saved game holds no Loopy puzzle"))
	}
	return readGameID(bodyLine, id)
}

func readGameID(line solvers.Line, id string) (read solvers.Case[model.Grid], err error) {
	parts := loopyPattern().FindStringSubmatch(id)
	cols, _ := strconv.Atoi(parts[loopyCols]) // the pattern lets only digits through
	rows, _ := strconv.Atoi(cmp.Or(parts[loopyRows], parts[loopyCols]))
	switch {
	case cmp.Or(parts[loopyGridType], "t0") != "t0":
		return read, line.Fault(words.Say("the Loopy grid type is {type}, expected squares (t0)", solvers.Quote(parts[loopyGridType])))
	case parts[loopySeparator] == "#":
		return read, line.Fault(words.Say("this is a Loopy random seed, expected a game ID, which has a colon"))
	case min(rows, cols) < loopyMinSide:
		return read, line.Fault(loopySizeError(rows, cols))
	}
	if err := checkSize(line, rows, cols); err != nil {
		return read, err
	}
	var clues strings.Builder
	cells := 0
	for _, char := range trimPunctuation(parts[loopyBody]) {
		run := string(char)
		if 'a' <= char && char <= 'z' {
			run = strings.Repeat(string(model.BlankChar), int(char-'a')+1)
		} else if char < '0' || char > maxClueChar {
			return read, line.Fault(words.Say("the game ID has {text}, expected a number from 0 to 4 or a letter", solvers.Quote(run)))
		}
		cells += len(run)
		if cells <= rows*cols {
			clues.WriteString(run)
		}
	}
	if cells != rows*cols {
		return read, line.Fault(words.Count(cells, "the game ID has {n} cell, expected {cells}", "the game ID has {n} cells, expected {cells}", rows*cols))
	}
	return solvers.Case[model.Grid]{Puzzle: model.GridOfChars(rows, cols, clues.String())}, nil
}

func loopySizeError(rows, cols int) words.Message {
	return words.Say("the size is {rows} x {cols}, but Loopy needs at least 3 x 3", rows, cols)
}

func appendLoopy(text []byte, c solvers.Case[model.Grid]) ([]byte, error) {
	grid := c.Puzzle
	if min(grid.Rows(), grid.Cols()) < loopyMinSide {
		return nil, loopySizeError(grid.Rows(), grid.Cols())
	}
	text = fmt.Appendf(text, "%dx%dt0:", grid.Cols(), grid.Rows())
	for i := 0; i < len(grid.Chars()); {
		if blanks := blanksAt(grid, i, mostLoopyBlank); blanks > 0 {
			text = append(text, 'a'+byte(blanks-1))
			i += blanks
		} else {
			text = append(text, grid.Chars()[i])
			i++
		}
	}
	return append(text, '\n'), nil
}
