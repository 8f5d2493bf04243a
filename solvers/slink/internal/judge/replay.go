package judge

import (
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

// reach is how far beyond the grid a pattern can look, from an edge just outside it.
const reach = 4

// noRule is for a replay that leaves no rule out.
const noRule = 0

// A replay applies the rules as a contestant's program does, until they stop
// or draw a line that the program did not.
type replay struct {
	grid    model.Grid
	drawn   model.Drawing // by the program
	without int           // the rule that is left out
	stride  int
	board   []byte
	news    []solvers.Spot // places whose triggers are still to be tried
	used    [len(rules)]bool
	beyond  *move // the move that drew such a line
}

// A move is a pattern at a place, and the edges that it decided there.
type move struct {
	*pattern
	at      solvers.Spot
	decided []mark
}

func newReplay(grid model.Grid, drawn model.Drawing) *replay {
	stride := 2*grid.Cols() + 1 + 2*reach
	return &replay{grid: grid, drawn: drawn, stride: stride, board: make([]byte, stride*(2*grid.Rows()+1+2*reach))}
}

func (r *replay) at(spot solvers.Spot) *byte {
	return &r.board[(spot.Row+reach)*r.stride+spot.Col+reach]
}

func (r *replay) isInside(spot solvers.Spot) bool {
	return spot.Row >= 0 && spot.Col >= 0 && spot.Row <= 2*r.grid.Rows() && spot.Col <= 2*r.grid.Cols()
}

// restart clears the board, and crosses out the edges that lead off it.
func (r *replay) restart(without int) {
	*r = replay{grid: r.grid, drawn: r.drawn, stride: r.stride, board: r.board, news: r.news[:0], without: without}
	for row := 2*r.grid.Rows() + 1; row >= -1; row-- {
		for col := 2*r.grid.Cols() + 1; col >= -1; col-- {
			spot := solvers.Spot{Row: row, Col: col}
			switch {
			case !r.isInside(spot):
				if (row+col)&1 == 1 {
					r.put(spot, crossChar)
				}
			case model.IsCell(spot):
				r.put(spot, r.grid.Chars()[row/2*r.grid.Cols()+col/2])
			case model.IsDot(spot):
				*r.at(spot) = dotChar
			default:
				*r.at(spot) = openChar
			}
		}
	}
}

func (r *replay) put(spot solvers.Spot, char byte) {
	*r.at(spot) = char
	r.news = append(r.news, spot)
}

// run reports whether the rules stop without going beyond the program's lines.
func (r *replay) run() (stops bool) {
	all := triggers()
	for len(r.news) > 0 && r.beyond == nil {
		spot := r.news[len(r.news)-1]
		r.news = r.news[:len(r.news)-1]
		for _, t := range all[*r.at(spot)][spot.Row&1] {
			centre := spot.Add(t.toCentre)
			if *r.at(centre) == t.when[0].char && t.rule != r.without && r.applies(t.pattern, centre) {
				r.apply(t.pattern, centre)
			}
		}
	}
	return r.beyond == nil
}

// applies reports whether a pattern matches and has an edge left to decide.
func (r *replay) applies(p *pattern, centre solvers.Spot) bool {
	for _, m := range p.when {
		if *r.at(centre.Add(m.step)) != m.char {
			return false
		}
	}
	return slices.ContainsFunc(p.then, func(m mark) bool { return *r.at(centre.Add(m.step)) == openChar })
}

func (r *replay) apply(p *pattern, centre solvers.Spot) {
	r.used[p.rule] = true
	for _, m := range p.then {
		edge := centre.Add(m.step)
		if r.beyond == nil && m.char == lineChar && *r.at(edge) == openChar && r.drawn.At(edge) != model.Line {
			r.beyond = r.moveOf(p, centre)
		}
	}
	for _, m := range p.then {
		if edge := centre.Add(m.step); *r.at(edge) == openChar {
			r.put(edge, m.char)
		}
	}
}

// moveOf describes a move that is about to be made.
func (r *replay) moveOf(p *pattern, centre solvers.Spot) *move {
	isKnown := func(m mark) bool { return *r.at(centre.Add(m.step)) != openChar }
	return &move{p, centre, slices.DeleteFunc(slices.Clone(p.then), isKnown)}
}

// nextMove returns the first move that adds a line to the program's, or nil if the rules add none.
func (r *replay) nextMove() *move {
	r.restart(noRule)
	for edge, mark := range r.drawn.Edges() {
		if mark == model.Line {
			r.put(edge, lineChar)
		}
	}
	r.run()
	return r.beyond
}

// hasDrawnAll reports whether the board has every line of the program's.
func (r *replay) hasDrawnAll() bool {
	for edge, mark := range r.drawn.Edges() {
		if mark == model.Line && *r.at(edge) != lineChar {
			return false
		}
	}
	return true
}

// missedMove returns a move by the rule left out, if possible one that leads to a new line.
func (r *replay) missedMove() (missed *move) {
	own := slices.DeleteFunc(slices.Clone(patterns()), func(p *pattern) bool { return p.rule != r.without })
	for row := range 2*r.grid.Rows() + 1 {
		for col := row & 1; col <= 2*r.grid.Cols(); col += 2 {
			centre := solvers.Spot{Row: row, Col: col}
			for _, p := range own {
				if !r.applies(p, centre) {
					continue
				}
				missed = r.moveOf(p, centre)
				r.apply(p, centre)
				if !r.run() {
					return missed
				}
			}
		}
	}
	return missed
}
