package hexagon

import "puzzlebench/solvers"

// UVa is the layout of UVa problem 734: wider, and with no empty lines.
const UVa solvers.Layout = "uva"

const asterisks = "************************************"

// A style is the fixed text of a layout.
type style struct {
	heading    string
	gap        string // between columns
	footing    string
	noSolution string
}

const wideHeading = "PEG   HEX   POSITION\n---   ---   --------\n"

var styles = map[solvers.Layout]style{
	solvers.Judge: {"\nPEG  HEX  POSITION\n---  ---  --------\n", "    ", "\n", "No solutions possible\n\n"},
	UVa:           {wideHeading, "     ", "", "No solution possible\n"},
	sample:        {wideHeading, "     ", "\n", "No solution possible\n"},
}

// AppendInput appends a set's seven lines and its asterisk.
func (Kind) AppendInput(text []byte, set Set) []byte {
	for _, tile := range set {
		text = append(tile.appendTo(text), '\n')
	}
	return append(text, setEnd+"\n"...)
}

// AppendAnswer appends the table of the first solution, or says there is none.
func (s Solution) AppendAnswer(text []byte, _ int, layout solvers.Layout) []byte {
	style, ok := styles[layout]
	if !ok {
		style = styles[solvers.Judge]
	}
	return style.appendAnswer(text, s.set, s.first)
}

// appendAnswer takes an empty board to mean that there is no solution.
func (s style) appendAnswer(text []byte, set Set, board Board) []byte {
	if board == (Board{}) {
		return append(append(text, s.noSolution...), asterisks+"\n"...)
	}
	text = append(text, s.heading...)
	for peg, piece := range board {
		text = append(append(text, ' ', '0'+byte(peg)), s.gap...)
		text = append(append(text, Name(piece.Tile)...), s.gap...)
		text = append(set.Face(piece).appendTo(text), '\n')
	}
	return append(append(text, s.footing...), asterisks+"\n"...)
}
