package slinkboard

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/internal/stage"
)

// numbersOutside counts those that a size has no room for.
func (b *board) numbersOutside(size solvers.Size) int {
	return b.grid().NumberCount() - b.grid().Resized(size.Rows, size.Cols).NumberCount()
}

func (b *board) sizeWarning(size solvers.Size) words.Message {
	if lost := b.numbersOutside(size); lost > 0 {
		return words.Count(lost, "This cuts off {n} number.", "This cuts off {n} numbers.")
	}
	return words.Message{}
}

func (b *board) resize(size solvers.Size) {
	lost := b.numbersOutside(size)
	b.editGrid(b.grid().Resized(size.Rows, size.Cols))
	if lost > 0 {
		b.tell(words.Count(lost, "{n} number was cut off. Undo brings it back.", "{n} numbers were cut off. Undo brings them back."))
	}
	stage.Focus(b)
}
