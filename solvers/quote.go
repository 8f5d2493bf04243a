package solvers

import (
	"strconv"
	"strings"
	"unicode"
)

// Quote prepares a piece of a user's file for a message: short, in quotes,
// and with anything unprintable spelled out.
func Quote(text string) string {
	const longest = 24
	count := 0
	for i := range text {
		count++
		if count > longest {
			return strings.TrimSuffix(strconv.Quote(text[:i]), `"`) + `…"`
		}
	}
	return strconv.Quote(text)
}

// Visible spells out what cannot be seen in a line: spaces at its end become
// middle dots, tabs become », and anything else unprintable becomes ¤.
func Visible(line string) string {
	body := strings.TrimRight(line, " ")
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return '»'
		case !unicode.IsPrint(r):
			return '¤'
		}
		return r
	}, body) + strings.Repeat("·", len(line)-len(body))
}
