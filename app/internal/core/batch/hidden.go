package batch

import (
	"bytes"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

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

// stripHidden returns a file's text as UTF-8 without its hidden bytes, and names those.
func stripHidden(file []byte) (text []byte, hidden hiddenBytes, err error) {
	switch {
	case bytes.HasPrefix(file, []byte(utf8Mark)):
		hidden.marks = append(hidden.marks, hiddenMark{words.Say("a byte-order mark (BOM) at the start"), 1})
	case bytes.HasPrefix(file, []byte(utf16LittleMark)), bytes.HasPrefix(file, []byte(utf16BigMark)):
		hidden.marks = append(hidden.marks, hiddenMark{words.Say("UTF-16 text with a byte-order mark (BOM)"), 1})
	}
	text = file
	if len(hidden.marks) > 0 { // decoding would copy even a file that needs none
		text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), file)
		if err != nil {
			return nil, hidden, err
		}
	}
	if i := bytes.Index(text, []byte(nul)); i >= 0 {
		hidden.nuls = bytes.Count(text, []byte(nul))
		hidden.nulLine = lineAt(text, i)
		text = bytes.ReplaceAll(text, []byte(nul), nil)
	}
	if i := bytes.Index(text, []byte(dosEndOfFile)); i >= 0 {
		line := lineAt(text, i)
		hidden.marks = append(hidden.marks, hiddenMark{words.Say("a DOS end-of-file byte (Ctrl+Z) on line {line}", line), line})
		text = bytes.ReplaceAll(text, []byte(dosEndOfFile), nil)
	}
	return text, hidden, nil
}

// lineAt returns the number of the line that holds a byte, whatever the line ends.
func lineAt(text []byte, offset int) int { return 1 + countLineEnds(text[:offset]) }

func countLineEnds(text []byte) int {
	return bytes.Count(text, []byte("\n")) + bytes.Count(text, []byte("\r")) - bytes.Count(text, []byte("\r\n"))
}

func (h hiddenBytes) nulFault() words.Message {
	if h.nuls == 0 {
		return words.Message{}
	}
	return words.Count(h.nuls, "{n} NUL byte, on line {line} (UTF-16 without a byte-order mark looks like this)",
		"{n} NUL bytes, first on line {line} (UTF-16 without a byte-order mark looks like this)", h.nulLine)
}
