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

const (
	narrowHeading = "\nPEG  HEX  POSITION\n---  ---  --------\n"
	wideHeading   = "PEG   HEX   POSITION\n---   ---   --------\n"
)

var styles = map[solvers.Layout]style{
	solvers.Judge: {heading: narrowHeading, gap: "    ", footing: "\n", noSolution: "No solutions possible\n\n"},
	UVa:           {heading: wideHeading, gap: "     ", noSolution: "No solution possible\n"},
	sample:        {heading: wideHeading, gap: "     ", footing: "\n", noSolution: "No solution possible\n"},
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
		text = append(text, s.noSolution...)
		return append(text, asterisks+"\n"...)
	}
	text = append(text, s.heading...)
	for peg, piece := range board {
		text = append(text, ' ', '0'+byte(peg))
		text = append(text, s.gap...)
		text = append(text, Name(piece.Tile)...)
		text = append(text, s.gap...)
		text = append(set.Face(piece).appendTo(text), '\n')
	}
	text = append(text, s.footing...)
	return append(text, asterisks+"\n"...)
}

// AppendTest is [Kind.AppendInput], since the tiles have one order.
func (k Kind) AppendTest(text []byte, set Set) []byte { return k.AppendInput(text, set) }
