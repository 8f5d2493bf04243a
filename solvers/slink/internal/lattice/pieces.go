package lattice

// Pieces splits the edges that are not crossed out into biconnected pieces. Two
// pieces share at most one dot, which a loop could pass only once, so every loop
// lies within one piece.
type Pieces struct {
	grid   *Lattice
	states []State
	pieces []int32 // by place: an edge's piece from 1, or the order in which a dot was reached
	dots   int32   // reached so far
	count  int32
	stack  []Place // edges that have no piece yet
}

// A Need is a place that the loop must pass: a line, or a number above 0.
type Need struct {
	At    Place
	Piece int32 // 0 for no need
}

// Split finds the pieces. The margin must be crossed out in states.
func (p *Pieces) Split(grid *Lattice, states []State) {
	p.grid, p.states = grid, states
	p.pieces = Zeroed(p.pieces, int(grid.Size()))
	p.dots, p.count = 0, 0
	for dot := Place(0); dot < grid.Size(); dot += 2 {
		if grid.Roles[dot] == Dot && p.pieces[dot] == 0 {
			p.visit(dot, 0)
		}
	}
}

// visit is the depth-first search of Hopcroft and Tarjan. It returns the earliest
// dot that can be reached from those found by way of this one.
func (p *Pieces) visit(dot, cameBy Place) (earliest int32) {
	p.dots++
	order := p.dots
	p.pieces[dot] = order
	earliest = order
	for _, step := range &p.grid.Steps {
		edge, next := dot+step, dot+2*step
		if edge == cameBy || p.states[edge] == Cross || p.pieces[next] > order {
			continue
		}
		before := len(p.stack)
		p.stack = append(p.stack, edge)
		reached := p.pieces[next]
		if reached == 0 {
			reached = p.visit(next, edge)
		}
		earliest = min(earliest, reached)
		if reached >= order { // nothing beyond the edge leads back past this dot
			p.count++
			for _, member := range p.stack[before:] {
				p.pieces[member] = p.count
			}
			p.stack = p.stack[:before]
		}
	}
	return earliest
}

// Of returns an edge's piece, or 0 if it is crossed out.
func (p *Pieces) Of(edge Place) int32 { return p.pieces[edge] }

// Needs returns one need, and another in a different piece if there is one. With
// two, there is no solution.
func (p *Pieces) Needs() (first, apart Need) {
	for at := range p.grid.Size() {
		switch piece := p.neededBy(at); {
		case piece == 0 || piece == first.Piece:
		case first.Piece == 0:
			first = Need{at, piece}
		default:
			return first, Need{at, piece}
		}
	}
	return first, Need{}
}

// neededBy returns the piece in which a place needs the loop to lie, or 0.
func (p *Pieces) neededBy(at Place) (piece int32) {
	if !IsSite(at) && p.states[at] == Line {
		return p.pieces[at]
	}
	if p.grid.Clues[at] <= 0 {
		return 0
	}
	for _, step := range &p.grid.Steps {
		switch other := p.pieces[at+step]; {
		case other == 0:
		case piece != 0 && other != piece:
			return 0 // either piece may do
		default:
			piece = other
		}
	}
	return piece
}

// A Part is what a need can reach without entering another need's piece.
type Part struct {
	// Door is the one edge or dot that joins it to that piece, or 0 if nothing does.
	Door Place
	// Fence is the crosses that close every other way.
	Fence []Place
}

// PartAround returns the part of a need that lies outside a piece.
func (p *Pieces) PartAround(need Need, piece int32) (part Part) {
	within := make([]bool, p.grid.Size())
	var dots []Place
	var doorDot Place
	var doorEdges []Place
	enter := func(dot, by Place) {
		if p.touches(dot, piece) {
			doorDot = dot
			doorEdges = append(doorEdges, by)
		} else if !within[dot] {
			dots = append(dots, dot)
		}
		within[dot] = true
	}
	start := p.edgeOf(need)
	along, _ := p.grid.Axes(start)
	if p.touches(start-along, piece) {
		along = -along
	}
	enter(start-along, start)
	for i := 0; i < len(dots); i++ {
		for _, step := range &p.grid.Steps {
			if p.states[dots[i]+step] != Cross {
				enter(dots[i]+2*step, dots[i]+step)
			}
		}
	}
	for _, dot := range dots {
		for _, step := range &p.grid.Steps {
			if p.grid.IsEdge(dot+step) && !within[dot+2*step] {
				part.Fence = append(part.Fence, dot+step)
			}
		}
	}
	part.Door = doorDot
	if len(doorEdges) == 1 {
		part.Door = doorEdges[0]
	}
	return part
}

func (p *Pieces) touches(dot Place, piece int32) bool {
	for _, step := range &p.grid.Steps {
		if p.pieces[dot+step] == piece {
			return true
		}
	}
	return false
}

// edgeOf returns an edge that could meet a need.
func (p *Pieces) edgeOf(need Need) Place {
	if IsSite(need.At) {
		for _, step := range &p.grid.Steps {
			if p.pieces[need.At+step] != 0 {
				return need.At + step
			}
		}
	}
	return need.At
}
