package process

import (
	"strings"
	"unicode"

	"github.com/google/shlex"

	"puzzlebench/solvers/words"
)

var errNoProgram = words.NewError("no program is named")

// Split cuts a typed command line into words, at spaces outside quotes. Nothing
// else is special on any system: a backslash is part of a Windows path, and
// there are no comments, variables, patterns or pipes.
func Split(line string) ([]string, error) {
	args, err := shlex.Split(hideSpecial.Replace(line))
	if err != nil {
		return nil, words.Say("a quote in the command is not closed")
	}
	if len(args) == 0 {
		return nil, errNoProgram
	}
	for i, arg := range args {
		args[i] = showSpecial.Replace(arg)
	}
	return args, nil
}

// shlex has no switch for escapes and comments, so their characters pass through
// it behind a NUL, which no argument can hold.
var (
	hideSpecial = strings.NewReplacer(`\`, "\x00b", "#", "\x00h")
	showSpecial = strings.NewReplacer("\x00b", `\`, "\x00h", "#")
)

// Quote writes a word, such as a path, so that [Split] gives it back whole.
func Quote(word string) string {
	if word != "" && !strings.ContainsAny(word, `"'`) && !strings.ContainsFunc(word, unicode.IsSpace) {
		return word
	}
	return `"` + strings.ReplaceAll(word, `"`, `"'"'"`) + `"`
}
