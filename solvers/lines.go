package solvers

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"puzzlebench/solvers/internal/prose"
	"puzzlebench/solvers/words"
)

// MaxFileSize is the size in bytes of the largest file that is read.
const MaxFileSize = 64 << 20

const (
	maxLineSize   = 1 << 20 // room for a link to the largest grid
	maxTitleLines = 20      // more than that is prose, not a puzzle
	maxAbove      = 1000    // more than any puzzle has rows
)

// ErrTooLarge is the refusal of a file over [MaxFileSize].
var ErrTooLarge = words.NewError("the file is larger than the limit of 64 MiB")

// newDecoder is the one way in which bytes become text.
func newDecoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// Text decodes UTF-8, or UTF-16 with a byte-order mark, and drops the mark.
// Bytes that are not UTF-8 stay as they are, so that a message can name them.
func Text(bytes []byte) string {
	text, _, _ := transform.String(newDecoder(), string(bytes)) // it replaces bad UTF-16, and never fails
	return text
}

// Lines reads a file line by line, whatever its line ends, and decodes it as
// [Text] does. Every puzzle's reader uses it.
type Lines struct {
	// Drafts lets readers accept unfinished puzzles, which no judge would.
	Drafts bool
	// Warnings tells of lines that were passed over, or that may not mean what was read.
	Warnings []*LineError
	// Skipped are the warnings about text that was not read, and that writing the cases would lose.
	Skipped []*LineError
	// MoreCases, unless nil, is where cases seem to go on after the end mark. [ReadOn] reads them too.
	MoreCases *LineError
	// Foreign names the exchange format that was read, if it was not the judge's.
	Foreign string
	// Loose tells that the text has a form of its own, such as comments or no
	// size, which writing it in the judge's format would lose.
	Loose bool
	// Guesses names each [Guess] that the user has taken.
	Guesses []string

	source  *io.LimitedReader
	scanner *bufio.Scanner
	last    Line
	above   []Line
	unread  bool
	err     error
}

// NewLines returns a reader of at most [MaxFileSize] bytes.
func NewLines(r io.Reader) *Lines { return NewLinesUpTo(r, MaxFileSize) }

// NewLinesUpTo returns a reader of at most limit bytes.
func NewLinesUpTo(r io.Reader, limit int64) *Lines {
	source := &io.LimitedReader{R: r, N: limit + 1}
	scanner := bufio.NewScanner(transform.NewReader(source, newDecoder()))
	scanner.Buffer(nil, maxLineSize)
	scanner.Split(splitAfterLineEnd)
	return &Lines{source: source, scanner: scanner}
}

// Next returns the next line that is not empty.
func (l *Lines) Next() (Line, bool) {
	for {
		line, ok := l.NextRaw()
		if !ok || !line.IsEmpty() {
			return line, ok
		}
	}
}

// NextRaw returns the next line, empty or not.
func (l *Lines) NextRaw() (Line, bool) {
	if l.unread {
		l.unread = false
		return l.last, true
	}
	if l.err != nil {
		return Line{}, false
	}
	scanned := l.scanner.Scan()
	switch err := l.scanner.Err(); {
	case l.source.N == 0:
		l.err = ErrTooLarge
	case errors.Is(err, bufio.ErrTooLong):
		l.err = &LineError{Line: l.last.Number + 1, Cause: words.Say("the line is too long to be part of a puzzle")}
	default:
		l.err = err
	}
	if !scanned || l.err != nil {
		return Line{}, false
	}
	text := bytes.TrimSuffix(bytes.TrimSuffix(l.scanner.Bytes(), []byte("\n")), []byte("\r"))
	l.last = Line{Number: l.last.Number + 1, Text: string(text)}
	return l.last, true
}

// Ending returns the characters that ended the line last read.
func (l *Lines) Ending() string { return string(l.scanner.Bytes()[len(l.last.Text):]) }

// Unread makes the line last read come again.
func (l *Lines) Unread() { l.unread = true }

// Err returns what stopped the reading, or nil if it was the end of the file.
func (l *Lines) Err() error { return l.err }

// Missing returns the error for a file that stopped where more was expected.
func (l *Lines) Missing(expected words.Message) error {
	if l.err != nil {
		return l.err
	}
	return &LineError{Line: l.last.Number + 1, Cause: words.Say("the text ends here, expected {expected}", expected)}
}

// Skip notes that a line was passed over.
func (l *Lines) Skip(line Line, cause words.Message) {
	l.Warn(line, cause)
	l.Skipped = append(l.Skipped, line.Fault(cause))
}

// Warn notes that a line may not mean what was read.
func (l *Lines) Warn(line Line, cause words.Message) {
	l.Warnings = append(l.Warnings, line.Fault(cause))
}

// SkipTitle moves past titles and comments to the first case, and fails if
// there is none. A line that opensCase accepts is never passed over.
func (l *Lines) SkipTitle(opensCase func(Line) bool) error {
	var titles []Line
	var first Line
	for len(titles) <= maxTitleLines {
		line, ok := l.NextRaw()
		if !ok {
			break
		}
		if !line.IsEmpty() {
			first = cmp.Or(first, line)
		}
		switch {
		case line.IsEmpty():
		case !prose.IsTitle(line.Text) && !prose.IsComment(line.Text) || opensCase(line):
			for _, title := range titles {
				l.Skip(title, words.Say("skipped the title {text}", Quote(title.Trimmed())))
			}
			l.Unread()
			return nil
		case prose.IsComment(line.Text):
			l.Loose = true
		default:
			titles = append(titles, line)
		}
		if len(l.above) == 2*maxAbove {
			l.above = slices.Delete(l.above, 0, maxAbove)
		}
		l.above = append(l.above, line)
	}
	switch {
	case l.err != nil:
		return l.err
	case first == Line{}:
		return &LineError{Line: 1, Cause: words.Say("the text is empty, expected a puzzle")}
	}
	return first.Fault(words.Say("found {text} and no puzzle after it", Quote(first.Trimmed())))
}

// Above returns the last lines that [Lines.SkipTitle] moved past, empty ones
// included. Only what follows can tell whether one of them is a row.
func (l *Lines) Above() []Line { return l.above }

// BlameLabel returns a fault at the last title, if that is a label before what
// isMissing accepts. Otherwise it returns the fault given.
func (l *Lines) BlameLabel(fault error, isMissing func(Line) bool) error {
	if len(l.Skipped) == 0 {
		return fault
	}
	last := l.Skipped[len(l.Skipped)-1]
	title, rest := Line{last.Line, last.Text}, Line{last.Line, prose.AfterLabel(last.Text)}
	if !isMissing(rest) {
		return fault
	}
	return title.LabelFault(rest)
}

func splitAfterLineEnd(data []byte, atEOF bool) (advance int, token []byte, err error) {
	for i, b := range data {
		switch {
		case b != '\n' && b != '\r':
		case b == '\r' && i+1 == len(data) && !atEOF:
			return 0, nil, nil // a line feed may follow
		case b == '\r' && i+1 < len(data) && data[i+1] == '\n':
			return i + 2, data[:i+2], nil
		default:
			return i + 1, data[:i+1], nil
		}
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}
