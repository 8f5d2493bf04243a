package solvers

import (
	"iter"
	"strings"
)

// Cases turns a function that reads one case into a [Kind.Read]. It skips a
// title, then calls next until that fails or says that no case is left.
func Cases[P comparable](lines *Lines, opensCase func(Line) bool, next func() (Case[P], bool, error)) iter.Seq2[Case[P], error] {
	return func(yield func(Case[P], error) bool) {
		err := lines.SkipTitle(opensCase)
		for err == nil {
			var read Case[P]
			var ok bool
			read, ok, err = next()
			if !ok {
				break
			}
			if !yield(read, nil) {
				return
			}
		}
		if err == nil {
			err = lines.Err()
		}
		if err != nil {
			yield(Case[P]{}, err)
		}
	}
}

// ReadAll reads a whole file, or nothing of it.
func ReadAll[P comparable](kind Kind[P], lines *Lines) ([]Case[P], error) {
	var cases []Case[P]
	for read, err := range kind.Read(lines) {
		if err != nil {
			return nil, err
		}
		cases = append(cases, read)
	}
	return cases, nil
}

// Parse reads the cases of a text, drafts included.
func Parse[P comparable](kind Kind[P], text string) ([]Case[P], error) {
	lines := NewLines(strings.NewReader(text))
	lines.Drafts = true
	return ReadAll(kind, lines)
}

// InputFile writes cases as a whole file in the judge's input format.
func InputFile[P comparable](kind Kind[P], cases []Case[P]) []byte {
	return fileOf(cases, kind.AppendInput, kind.Traits().EndMark)
}

func fileOf[P comparable](cases []Case[P], appendPuzzle func([]byte, P) []byte, endMark string) []byte {
	var text []byte
	for _, c := range cases {
		text = appendPuzzle(text, c.Puzzle)
	}
	return append(text, endMark...)
}

// An Exchanger is a kind that other programs have formats for. Its reader
// takes them too, and names the one that it met in [Lines.Foreign].
type Exchanger[P comparable] interface {
	// Formats lists the formats.
	Formats() []Format
	// AppendAs appends a case in one of them, or fails if that cannot hold it.
	AppendAs(text []byte, format string, c Case[P]) ([]byte, error)
}

// A Format is another program's way of writing puzzles.
type Format struct {
	Name      string // as commands spell it
	Title     string // as its makers do
	Extension string
	Single    bool // a file holds one case, and the marks on it
}
