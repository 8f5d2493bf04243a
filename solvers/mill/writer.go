package mill

import (
	"fmt"

	"puzzlebench/solvers"
)

// AppendInput appends the count of pieces and a line for each.
func (Kind) AppendInput(text []byte, position Position) []byte {
	text = fmt.Appendln(text, position.pieces())
	for point, piece := range position {
		if piece != Empty {
			text = fmt.Appendln(text, Point(point), [...]string{White: whiteLetter, Black: blackLetter}[piece])
		}
	}
	return text
}

func (s solution) AppendAnswer(text []byte, _ int, _ solvers.Layout) []byte {
	return append(text, s.Table().String()...)
}
