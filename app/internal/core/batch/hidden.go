package batch

import (
	"bytes"
	"strings"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

const (
	nul          = "\x00"
	dosEndOfFile = "\x1a"

	utf8Mark        = "\xef\xbb\xbf"
	utf16LittleMark = "\xff\xfe"
	utf16BigMark    = "\xfe\xff"
)

// hiddenBytes are what a file has that an editor does not show.
type hiddenBytes struct {
	marks   []hiddenMark // those that systems add to a sound text
	nuls    int
	nulLine int // of the first NUL
}

type hiddenMark struct {
	text words.Message
	line int
}

// decode returns a file's text without the marks that are forgiven, and names its hidden bytes.
func decode(file []byte) (text string, hidden hiddenBytes) {
	switch {
	case bytes.HasPrefix(file, []byte(utf8Mark)):
		hidden.marks = append(hidden.marks, hiddenMark{words.Say("a byte-order mark (BOM) at the start"), 1})
	case bytes.HasPrefix(file, []byte(utf16LittleMark)), bytes.HasPrefix(file, []byte(utf16BigMark)):
		hidden.marks = append(hidden.marks, hiddenMark{words.Say("UTF-16 text with a byte-order mark (BOM)"), 1})
	}
	text = solvers.Text(file)
	if i := strings.Index(text, nul); i >= 0 {
		hidden.nuls = strings.Count(text, nul)
		hidden.nulLine = lineAt(text, i)
	}
	if i := strings.Index(text, dosEndOfFile); i >= 0 {
		line := lineAt(text, i)
		hidden.marks = append(hidden.marks, hiddenMark{words.Say("a DOS end-of-file byte (Ctrl+Z) on line {line}", line), line})
		text = strings.ReplaceAll(text, dosEndOfFile, "")
	}
	return text, hidden
}

// lineAt returns the number of the line that holds a byte, whatever the line ends.
func lineAt(text string, offset int) int { return 1 + countLineEnds(text[:offset]) }

func countLineEnds(text string) int {
	return strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
}

func (h hiddenBytes) nulFault() words.Message {
	return words.Count(h.nuls, "{n} NUL byte, on line {line} (UTF-16 without a byte-order mark looks like this)",
		"{n} NUL bytes, first on line {line} (UTF-16 without a byte-order mark looks like this)", h.nulLine)
}
