package render

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/font/sfnt"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/paint"
)

// CheckLetters names the letters of a booklet's title and author that the
// fonts lack, and that would print as empty boxes.
func CheckLetters(fonts paint.Fonts, title, author string) error {
	const mostNamed = 12
	var missing []string
	for _, font := range []paint.Font{paint.Regular, paint.Bold} {
		typeface, err := sfnt.Parse(fonts[font])
		if err != nil {
			return err
		}
		for _, letter := range title + author {
			if !canPrint(typeface, letter) && !slices.Contains(missing, string(letter)) {
				missing = append(missing, string(letter))
			}
		}
	}
	if len(missing) == 0 {
		return nil
	}
	if len(missing) > mostNamed {
		missing = append(missing[:mostNamed], "…")
	}
	return words.Say("the PDF's font lacks {letters}; give a title and an author without those", solvers.Visible(strings.Join(missing, " ")))
}

func canPrint(typeface *sfnt.Font, letter rune) bool {
	if unicode.IsSpace(letter) {
		return true // a paragraph is split there
	}
	glyph, err := typeface.GlyphIndex(nil, letter)
	return err == nil && glyph != 0 && printable(string(letter)) == string(letter)
}
