package hexagon

import "puzzlebench/solvers"

// UVa is the layout of UVa problem 734: wider, and with no empty lines.
const UVa solvers.Layout = "uva"

const asterisks = "************************************"

// A style is the fixed text of a layout.
type style struct {
	padding    string // above and below a table
	heading    string
	gap        string // between columns
	noSolution string
}

var (
	judgeStyle = style{"\n", "PEG  HEX  POSITION\n---  ---  --------\n", "    ", "No solutions possible\n"}
	uvaStyle   = style{"", "PEG   HEX   POSITION\n---   ---   --------\n", "     ", "No solution possible\n"}
)

// AppendInput appends a set's seven lines and its asterisk.
func (Kind) AppendInput(text []byte, set Set) []byte {
	for _, tile := range set {
		text = append(tile.appendTo(text), '\n')
	}
	return append(text, setEnd+"\n"...)
}

// AppendAnswer appends the table of the first solution, or says there is none.
func (s Solution) AppendAnswer(text []byte, _ int, layout solvers.Layout) []byte {
	style := judgeStyle
	if layout == UVa {
		style = uvaStyle
	}
	return style.appendAnswer(text, s.set, s.first)
}

// appendAnswer takes an empty board to mean that there is no solution.
func (s style) appendAnswer(text []byte, set Set, board Board) []byte {
	if board == (Board{}) {
		text = append(text, s.noSolution...)
	} else {
		text = append(append(text, s.padding...), s.heading...)
		for peg, piece := range board {
			text = append(append(text, ' ', '0'+byte(peg)), s.gap...)
			text = append(append(text, Name(piece.Tile)...), s.gap...)
			text = append(set.Face(piece).appendTo(text), '\n')
		}
	}
	return append(append(text, s.padding...), asterisks+"\n"...)
}
