package solvers

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlebench/solvers/words"
)

// Separators are what a spreadsheet puts between its fields.
const Separators = ",;\t"

// A Line is one line of a file, without its line end.
type Line struct {
	Number int // counted from 1
	Text   string
}

// Fault returns an error at this line.
func (l Line) Fault(cause words.Message) *LineError {
	return &LineError{Line: l.Number, Text: l.Text, Cause: cause}
}

// Fields splits the line at spaces of every sort and at [Separators].
func (l Line) Fields() []string { return strings.FieldsFunc(l.Text, isFiller) }

// Trimmed returns the line from its first field to its last.
func (l Line) Trimmed() string { return strings.TrimFunc(l.Text, isFiller) }

// Packed returns the line's fields with nothing between them.
func (l Line) Packed() string {
	const drop = -1 // as strings.Map takes it
	return strings.Map(func(r rune) rune {
		if isFiller(r) {
			return drop
		}
		return r
	}, l.Text)
}

// Cells splits the line at a spreadsheet's separator, keeping empty fields.
func (l Line) Cells(separator string) []string {
	cells := strings.Split(l.Text, separator)
	for i, cell := range cells {
		cells[i] = strings.TrimFunc(cell, isFiller)
	}
	return cells
}

// IsEmpty reports whether the line has no fields.
func (l Line) IsEmpty() bool { return l.Text == "" || l.Trimmed() == "" }

// IsTitle reports whether the line starts with two letters, as no case does.
func (l Line) IsTitle() bool {
	text := l.Trimmed()
	first, size := utf8.DecodeRuneInString(text)
	second, _ := utf8.DecodeRuneInString(text[size:])
	return unicode.IsLetter(first) && unicode.IsLetter(second)
}

// sheetError is a cell such as #N/A or #DIV/0!, which opens no comment.
var sheetError = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])`)

// IsComment reports whether the line starts with # or //, or is a fence.
func (l Line) IsComment() bool {
	if l.Text == "" || unicode.IsDigit(rune(l.Text[0])) {
		return false // as most lines do, and sooner
	}
	text := l.Trimmed()
	return strings.HasPrefix(text, "#") && !sheetError.MatchString(text) || strings.HasPrefix(text, "//") || l.IsFence()
}

// IsFence reports whether the line opens or closes a block of code in Markdown.
func (l Line) IsFence() bool {
	text := l.Trimmed()
	return strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")
}

const dosEndOfFile = 0x1a

// isFiller reports whether r means nothing in any of the formats. Format
// characters are the zero-width marks that come along with a copied web page.
func isFiller(r rune) bool {
	if r < utf8.RuneSelf {
		// Comparing first spares digits and letters the search.
		return r < '0' && slices.Contains(asciiFillers, byte(r)) || r == ';'
	}
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
}

var asciiFillers = []byte{' ', '\t', ',', '"', '\f', '\v', dosEndOfFile}
