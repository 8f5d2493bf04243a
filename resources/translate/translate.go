// Package translate puts messages into the window's language.
//
// A language is two files named by its code: one with the program's sentences,
// keyed by their English templates, and one under fyne/ with the toolkit's own.
// Both languages beside English are model-translated.
package translate

import (
	"embed"
	"errors"
	"io/fs"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"puzzlebench/solvers/words"
)

//go:embed *.json fyne/*.json
var files embed.FS

// current is set once, before the window opens. Nil is English.
var current words.Language

// Use makes a locale's language the window's, or English if there is no
// translation into it.
func Use(locale fyne.Locale) error {
	code, _, _ := strings.Cut(locale.String(), "-")
	current = nil
	catalog, err := readCatalog(code)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	current = catalog
	return lang.AddTranslationsFS(files, "fyne")
}

// Message returns a message in the window's language.
func Message(message words.Message) string { return message.In(current) }

// Sentence is [Message] for one that may be only a clause, as an error is.
func Sentence(message words.Message) string {
	tag := language.English
	if catalog, ok := current.(catalog); ok {
		tag = catalog.tag // in Azerbaijani the capital of i is İ
	}
	text := strings.TrimSuffix(Message(message), ".")
	_, first := utf8.DecodeRuneInString(text)
	return cases.Upper(tag).String(text[:first]) + text[first:] + "."
}

// Say is [words.Say] and [Message] in one.
func Say(template string, values ...any) string { return Message(words.Say(template, values...)) }

// Language returns the window's language, which is nil for English.
func Language() words.Language { return current }
