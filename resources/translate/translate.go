// Package translate puts messages into the window's language.
package translate

import "puzzlebench/solvers/words"

// language is set once, before the window opens. Nil is English.
var language words.Language

// Message returns a message in the window's language.
func Message(message words.Message) string { return message.In(language) }

// Say is [words.Say] and [Message] in one.
func Say(template string, values ...any) string { return Message(words.Say(template, values...)) }
