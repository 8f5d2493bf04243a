// Package prose looks at the text of one line, for package solvers and the
// puzzles alike: what in it means nothing, and whether it is meant for people.
package prose

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlebench/solvers/words"
)

const dosEndOfFile = 0x1a

var asciiFillers = []byte{' ', '\t', ',', '"', '\f', '\v', dosEndOfFile}

// IsFiller reports whether r means nothing in any of the formats. Format
// characters are the zero-width marks that come along with a copied web page.
func IsFiller(r rune) bool {
	if r < utf8.RuneSelf {
		// Comparing first spares digits and letters the search.
		return r < '0' && slices.Contains(asciiFillers, byte(r)) || r == ';'
	}
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
}

// Trim returns a text without the fillers at its ends.
func Trim(text string) string { return strings.TrimFunc(text, IsFiller) }

// IsTitle reports whether a line starts with two letters, as no case does.
func IsTitle(line string) bool {
	text := Trim(line)
	first, size := utf8.DecodeRuneInString(text)
	second, _ := utf8.DecodeRuneInString(text[size:])
	return unicode.IsLetter(first) && unicode.IsLetter(second)
}

// AfterLabel returns a line from its first digit on, leaving out any that stand before a colon or an equals sign.
func AfterLabel(line string) string {
	rest := line[strings.LastIndexAny(line, ":=")+1:]
	return strings.TrimLeftFunc(rest, func(r rune) bool { return !unicode.IsDigit(r) })
}

// sheetError is a cell such as #N/A or #DIV/0!, which opens no comment.
var sheetError = regexp.MustCompile(`^#(N/A|[A-Z/0]+[!?])`)

// IsComment reports whether a line starts with # or //, or is a fence.
func IsComment(line string) bool {
	if line == "" || unicode.IsDigit(rune(line[0])) {
		return false // most lines start with a digit, and are spared the trimming
	}
	text := Trim(line)
	if strings.HasPrefix(text, "#") {
		return !sheetError.MatchString(text)
	}
	return strings.HasPrefix(text, "//") || IsFence(text)
}

// IsFence reports whether a line opens or closes a block of code in Markdown.
func IsFence(line string) bool {
	text := Trim(line)
	return strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")
}

// CompareLength gives both counts, unless a line has as many characters as are wanted.
func CompareLength(line string, wanted int) words.Message {
	length := utf8.RuneCountInString(line)
	if length == wanted {
		return words.Message{}
	}
	return words.Count(length, "The line has {n} character, expected {expected}.", "The line has {n} characters, expected {expected}.", wanted)
}
