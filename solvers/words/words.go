// Package words holds a sentence as an English template with its values, so
// that a command can print it as it is and the window can translate it.
package words

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Message is a sentence not yet put into a language. The zero Message is
// empty. A Message is also an error. Messages can be compared with ==, and are
// equal if they were made in the same way of values that print the same.
type Message struct {
	template string // the key of its translations
	singular string // the English form for a count of one, where it counts
	count    int
	values   valueList
}

// A valueList is a message's values, or nil for none. It is linked through an
// interface because == looks inside one, as it cannot with a slice or a pointer.
type valueList interface {
	appendIn(texts []string, language Language) []string
}

// A valueLink is one value, either text or a message, and those after it.
type valueLink struct {
	text    string
	message Message
	rest    valueList
}

func listOf(values []any) valueList {
	var list valueList
	for _, value := range slices.Backward(values) {
		if message, ok := value.(Message); ok {
			list = valueLink{message: message, rest: list}
		} else {
			list = valueLink{text: fmt.Sprint(value), rest: list}
		}
	}
	return list
}

func (l valueLink) appendIn(texts []string, language Language) []string {
	texts = append(texts, l.text+l.message.In(language))
	if l.rest == nil {
		return texts
	}
	return l.rest.appendIn(texts, language)
}

// A Language translates templates.
type Language interface {
	// Translate returns the form of template that suits count, if it has one.
	Translate(template string, count int) (string, bool)
}

// Say makes a message. Values fill the template's {placeholders} in the order
// in which those first appear. A value that is a Message is translated too;
// any other is printed as by [fmt.Sprint].
func Say(template string, values ...any) Message {
	return Message{template: template, values: listOf(values)}
}

// Count is like [Say] for a sentence whose form depends on n, which fills {n}.
func Count(n int, singular, plural string, values ...any) Message {
	return Message{template: plural, singular: singular, count: n, values: listOf(values)}
}

// NewError is like [errors.New] for a translatable text: unlike a Message, the
// error is equal only to itself.
func NewError(template string) error { return &Message{template: template} }

// Text makes a message of text that is never translated, such as a file name.
func Text(text string) Message {
	return Message{values: valueLink{text: text}}
}

// Join puts messages one after another, with spaces between them.
func Join(messages ...Message) Message {
	var joined Message
	for _, message := range slices.Backward(messages) {
		if !message.IsZero() {
			joined.values = valueLink{message: message, rest: joined.values}
		}
	}
	return joined
}

// Of returns what err has to say, translatable if it was made of a Message.
// A nil error says nothing.
func Of(err error) Message {
	if err == nil {
		return Message{}
	}
	if speaker, ok := errors.AsType[speakingError](err); ok {
		return speaker.Message()
	}
	return Text(err.Error())
}

type speakingError interface {
	error
	Message() Message
}

// Message returns m. [Of] looks for this method on errors.
func (m Message) Message() Message { return m }

// IsZero reports whether m says nothing.
func (m Message) IsZero() bool { return m.template == "" && m.values == nil }

// String returns the message in English.
func (m Message) String() string { return m.In(nil) }

// Error returns the message in English.
func (m Message) Error() string { return m.String() }

// In returns the message in a language, or in English where that is nil or
// lacks the template.
func (m Message) In(language Language) string {
	var values []string
	if m.values != nil {
		values = m.values.appendIn(nil, language)
	}
	if m.template == "" {
		return strings.Join(values, " ")
	}
	return m.fill(m.form(language), values)
}

func (m Message) form(language Language) string {
	if language != nil {
		if form, ok := language.Translate(m.template, m.count); ok {
			return form
		}
	}
	if m.singular != "" && m.count == 1 {
		return m.singular
	}
	return m.template
}

// fill makes one pass over form, so braces in a user's text stay text.
func (m Message) fill(form string, values []string) string {
	names := placeholders(m.template)
	var text strings.Builder
	for {
		before, name, after, found := cutPlaceholder(form)
		text.WriteString(before)
		if !found {
			return text.String()
		}
		if i := slices.Index(names, name); i >= 0 && i < len(values) {
			text.WriteString(values[i])
		} else if name == countName {
			fmt.Fprint(&text, m.count)
		}
		form = after
	}
}

const countName = "n"

func placeholders(template string) []string {
	var names []string
	for {
		_, name, after, found := cutPlaceholder(template)
		if !found {
			return names
		}
		if name != countName && !slices.Contains(names, name) {
			names = append(names, name)
		}
		template = after
	}
}

func cutPlaceholder(form string) (before, name, after string, found bool) {
	before, rest, _ := strings.Cut(form, "{")
	name, after, found = strings.Cut(rest, "}")
	return before, name, after, found
}
