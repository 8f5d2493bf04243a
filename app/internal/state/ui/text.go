package ui

import (
	"path/filepath"

	"puzzlebench/solvers/words"
)

// A Tone is how good some news is. It always comes with words that say so.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Helpful
	Good
	Doubtful
	Bad
)

// A Card is a headline with a sentence under it.
type Card struct {
	Tone          Tone
	Title, Detail words.Message
}

// A Prompt is a card with the actions that answer it. With no actions it is not shown.
type Prompt struct {
	Card
	Actions []Action
}

// Shorten cuts the middle out of a name that would push the window wider.
func Shorten(name string) string {
	const kept = 22
	chars := []rune(name)
	if len(chars) <= 2*kept+1 {
		return string(chars) // a name that is not UTF-8 has become text
	}
	return string(chars[:kept]) + "…" + string(chars[len(chars)-kept:])
}

// FileName returns a file's name as the window shows it.
func FileName(path string) string { return Shorten(filepath.Base(path)) }
