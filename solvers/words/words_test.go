package words_test

import (
	"errors"
	"fmt"
	"testing"

	"puzzlebench/solvers/words"
)

type phrasebook map[string]string

func (p phrasebook) Translate(template string, _ int) (string, bool) {
	form, ok := p[template]
	return form, ok
}

func TestMessages(t *testing.T) {
	book := phrasebook{"{a} before {b}": "{b} after {a}", "inner": "INNER", "{n} tiles of {set}": "{set}: {n}"}
	tiles := func(n int) words.Message { return words.Count(n, "one tile of {set}", "{n} tiles of {set}", "A") }
	for _, test := range []struct {
		message             words.Message
		english, translated string
	}{
		{words.Say("{a} before {b}", 1, words.Say("inner")), "1 before inner", "INNER after 1"},
		{words.Say("{a} before {b}", "{b}", "x"), "{b} before x", "x after {b}"},
		{words.Say("{a} and {a}, {b}", 1, 2), "1 and 1, 2", "1 and 1, 2"},
		{tiles(1), "one tile of A", "A: 1"},
		{tiles(3), "3 tiles of A", "A: 3"},
		{words.Join(words.Text("inner"), words.Message{}, words.Say("inner")), "inner inner", "inner INNER"},
		{words.Of(fmt.Errorf("wrapped: %w", words.Say("inner"))), "inner", "INNER"},
		{words.Of(errors.New("inner")), "inner", "inner"},
	} {
		if got := test.message.String(); got != test.english {
			t.Errorf("in English %q, want %q", got, test.english)
		}
		if got := test.message.In(book); got != test.translated {
			t.Errorf("translated %q, want %q", got, test.translated)
		}
	}
}

func TestMessagesCanBeCompared(t *testing.T) {
	distinct := func() []error {
		return []error{
			words.Of(nil), words.Say("a"), words.Text("a"), words.Say("{a}", 1), words.Say("{a}", []int{1}),
			words.Say("{a}", words.Say("{b}", 1)), words.Say("{a}", words.Say("{b}", 2)),
			words.Count(1, "one", "{n}"), words.Count(2, "one", "{n}"), words.Join(words.Say("a"), words.Text("b")),
		}
	}
	for i, a := range distinct() {
		for j, b := range distinct() {
			if found := errors.Is(fmt.Errorf("wrapped: %w", a), b); found != (i == j) {
				t.Errorf("%q is %q: %t", a, b, found)
			}
		}
	}
}
