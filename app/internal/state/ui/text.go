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

// A Verdict is the card that says how a case came out, with the controls that go with it.
type Verdict struct {
	Card
	// Stop stops slow work or resumes it. It is zero while there is none.
	Stop Action
	// Counter says which of several boards is shown. If it is zero, there is nothing to step through.
	Counter        words.Message
	Previous, Next Action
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

// SideBySide joins two labels, of which the second may be missing.
func SideBySide(first, second words.Message) words.Message {
	if second.IsZero() {
		return first
	}
	return words.Join(first, words.Text("·"), second)
}
