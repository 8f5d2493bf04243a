package formats

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// A link is only ever decoded, so its host does not matter.
var linkPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\?(?:[^/\s]*&)?(slither\w*|pzprv3|\w+/\d+/\d)`)
})

// splitSize finds a space in the last number of an address's size, or just after it.
var splitSize = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\w+/\d+/\d+)[\s\pZ\p{Cf}]+(\d*/)`) })

func twoLinksError() words.Message { return words.Say("found two links, expected a line for each") }

// bareLink is a link that has lost its host and its question mark.
var bareLink = regexp.MustCompile(`(^|[^\w/?&.-])/?(slither\w*/(\d+)/(\d+)/([\w.]+))`)

// withQuestionMarks mends each bare link that has all its cells. A shorter one may be the path of a file.
func withQuestionMarks(line solvers.Line) solvers.Line {
	if !strings.Contains(line.Text, "slither") {
		return line
	}
	line.Text = bareLink.ReplaceAllStringFunc(line.Text, func(link string) string {
		parts := bareLink.FindStringSubmatch(link)
		before, query, body := parts[1], parts[2], parts[5]
		cols, rows, ok := sizeAt(parts[3:])
		if !ok || linkCells(body) < rows*cols {
			return link
		}
		return before + "?" + query
	})
	return line
}

func isLink(line solvers.Line) bool {
	line = withQuestionMarks(line)
	return strings.Contains(line.Text, "?") && linkPattern().MatchString(line.Text)
}

func readLink(line solvers.Line, lines *solvers.Lines) (read solvers.Case[model.Grid], err error) {
	const tooMany = 2
	text := withQuestionMarks(line).Text
	links := linkPattern().FindAllStringSubmatchIndex(text, tooMany)
	if len(links) == tooMany || loopyInSentence().MatchString(line.Text) {
		return read, line.Fault(twoLinksError())
	}
	const groupStart = 2 // after the start and the end of the whole match
	query := text[links[0][groupStart]:]
	if strings.HasPrefix(query, pzprPlain) {
		return readPackedPzpr(line, query)
	}
	pieces := solvers.Line{Text: splitSize().ReplaceAllString(query, "$1$2")}.Fields()
	address := pieces[0]
	if end := strings.IndexAny(address, "&#<>)[]"); end >= 0 {
		address = address[:end]
	}
	// A final dot may be an unknown number, but a cell left out is blank too.
	name, rest, _ := strings.Cut(trimPunctuation(address), "/")
	colsOrFlag, rest, _ := strings.Cut(rest, "/")
	rowsText, rest, _ := strings.Cut(rest, "/")
	body, _, _ := strings.Cut(rest, "/")
	if !slices.Contains([]string{"slither", "slitherlink", "slither_edit", "slither_play"}, name) {
		return read, line.Fault(words.Say("the link is to a {name} puzzle, expected Slitherlink", solvers.Quote(name)))
	}
	if colsOrFlag == "f" || strings.HasPrefix(colsOrFlag, "v:") {
		return read, line.Fault(variantError(colsOrFlag))
	}
	cols, colsErr := strconv.Atoi(colsOrFlag)
	rows, rowsErr := strconv.Atoi(rowsText)
	if colsErr != nil || rowsErr != nil {
		return read, line.Fault(words.Say("the link has no size, expected slither/COLS/ROWS/"))
	}
	if err := checkSize(line, rows, cols); err != nil {
		return read, err
	}
	// A body that the address does not close may have been split.
	if sized := name + "/" + colsOrFlag + "/" + rowsText + "/"; trimPunctuation(pieces[0]) == trimPunctuation(sized+body) {
		body += pieces[0][len(strings.TrimRight(pieces[0], ".")):]
		tail, err := splitOffTail(line, lines, pieces[1:], rows*cols-linkCells(body))
		if err != nil {
			return read, err
		}
		body = trimPunctuation(body + tail)
	}
	clues, cause := decodeLinkBody(body, rows*cols)
	if !cause.IsZero() {
		return read, line.Fault(cause)
	}
	return solvers.Case[model.Grid]{Puzzle: model.GridOfChars(rows, cols, clues)}, nil
}

// trimPunctuation drops what the sentence round a link or game ID left at its end.
func trimPunctuation(text string) string {
	return strings.TrimRightFunc(text, func(char rune) bool { return unicode.IsPunct(char) || char == '`' })
}

func variantError(flag string) words.Message {
	return words.Say("the flag {flag} marks a variant with other rules, expected plain Slitherlink", solvers.Quote(flag))
}

// linkNumbers spells the numbers 0 to 4 with no blank after them, then with
// one, then with two.
const (
	linkNumbers         = "0123456789abcde"
	clueCount           = maxClue + 1
	mostBlanksAfterClue = 2
	mostLinkBlank       = 20 // g to z
)

func decodeLinkBody(body string, cells int) (string, words.Message) {
	var clues strings.Builder
	for _, char := range body {
		blanks := 1
		switch i := strings.IndexRune(linkNumbers, char); {
		case clues.Len() >= cells:
			return "", words.Say("the link goes on past the last of its {cells} cells", cells)
		case i >= 0:
			clues.WriteByte('0' + byte(i%clueCount))
			blanks = i / clueCount
		case 'g' <= char && char <= 'z':
			blanks = int(char-'g') + 1
		case char != '.':
			return "", words.Say("the link has {text}, which stands for no cell", solvers.Quote(string(char)))
		}
		clues.WriteString(strings.Repeat(string(model.BlankChar), blanks))
	}
	return (clues.String() + strings.Repeat(string(model.BlankChar), cells))[:cells], words.Message{}
}

func appendLink(text []byte, c solvers.Case[model.Grid]) ([]byte, error) {
	grid := c.Puzzle
	text = fmt.Appendf(text, "https://puzz.link/p?slither/%d/%d/", grid.Cols(), grid.Rows())
	for i := 0; i < len(grid.Chars()); {
		if blanks := blanksAt(grid, i, mostLinkBlank); blanks > 0 {
			text = append(text, 'g'+byte(blanks-1))
			i += blanks
		} else {
			blanks = blanksAt(grid, i+1, mostBlanksAfterClue)
			text = append(text, linkNumbers[clueCount*blanks+int(grid.Chars()[i]-'0')])
			i += 1 + blanks
		}
	}
	return append(text, '\n'), nil
}
