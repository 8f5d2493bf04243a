package solvers

import (
	"strings"

	"puzzlebench/solvers/internal/prose"
	"puzzlebench/solvers/words"
)

// A Line is one line of a file, without its line end.
type Line struct {
	Number int // counted from 1
	Text   string
}

// Fault returns an error at this line.
func (l Line) Fault(cause words.Message) *LineError {
	return &LineError{Line: l.Number, Text: l.Text, Cause: cause}
}

// LabelFault returns the error for a line that has a part of a puzzle after a label.
func (l Line) LabelFault(part Line) *LineError {
	return l.Fault(words.Say("{text} seems to be part of the puzzle, expected it on a line of its own", Quote(part.Trimmed())))
}

// Fields splits the line at spaces of every sort and at a spreadsheet's commas and semicolons.
func (l Line) Fields() []string { return strings.FieldsFunc(l.Text, prose.IsFiller) }

// Trimmed returns the line from its first field to its last.
func (l Line) Trimmed() string { return prose.Trim(l.Text) }

// Packed returns the line's fields with nothing between them.
func (l Line) Packed() string {
	const drop = -1 // as strings.Map takes it
	return strings.Map(func(r rune) rune {
		if prose.IsFiller(r) {
			return drop
		}
		return r
	}, l.Text)
}

// Cells splits the line at a spreadsheet's separator, keeping empty fields.
func (l Line) Cells(separator string) []string {
	cells := strings.Split(l.Text, separator)
	for i, cell := range cells {
		cells[i] = prose.Trim(cell)
	}
	return cells
}

// IsEmpty reports whether the line has no fields.
func (l Line) IsEmpty() bool { return l.Text == "" || l.Trimmed() == "" }
