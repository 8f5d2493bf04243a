package model

import (
	"puzzlebench/solvers"
)

// A Stretch is a set of lines that join up.
type Stretch struct {
	Edges []solvers.Spot
	Ends  []solvers.Spot // the dots where it has one line
}

// Stretches returns the separate stretches of line.
func (d Drawing) Stretches() (stretches []Stretch) {
	seen := make([]bool, len(d.marks))
	for edge, mark := range d.Edges() {
		if mark == Line && !seen[d.index(edge)] {
			stretches = append(stretches, d.stretchFrom(edge, seen))
		}
	}
	return stretches
}

func (d Drawing) stretchFrom(first solvers.Spot, seen []bool) Stretch {
	stretch := Stretch{Edges: []solvers.Spot{first}}
	seen[d.index(first)] = true
	for i := 0; i < len(stretch.Edges); i++ {
		for _, dot := range DotsOf(stretch.Edges[i]) {
			if d.LinesAround(dot) == 1 {
				stretch.Ends = append(stretch.Ends, dot)
			}
			for _, edge := range EdgesAround(dot) {
				if d.At(edge) == Line && !seen[d.index(edge)] {
					seen[d.index(edge)] = true
					stretch.Edges = append(stretch.Edges, edge)
				}
			}
		}
	}
	return stretch
}

// IsOpen reports whether an edge is undecided, and beside no met number and no dot with two lines.
func (g Grid) IsOpen(drawing Drawing, edge solvers.Spot) bool {
	return drawing.hasEdge(edge) && drawing.At(edge) == Undecided && g.hasRoom(drawing.LinesAround, edge)
}

// Followed draws on from a dot where a line ends, for as long as only one edge
// is open. It also returns the dot where it stopped.
func (g Grid) Followed(drawing Drawing, end solvers.Spot) (Drawing, solvers.Spot) {
	var path []solvers.Spot
	added := map[solvers.Spot]int{} // the path's lines at each dot and cell, to save copying the drawing
	linesAround := func(site solvers.Spot) int { return drawing.LinesAround(site) + added[site] }
	var last solvers.Spot
	for linesAround(end) == 1 {
		var ways []solvers.Spot
		for _, edge := range EdgesAround(end) {
			if edge != last && g.IsOpen(drawing, edge) && g.hasRoom(linesAround, edge) {
				ways = append(ways, edge)
			}
		}
		if len(ways) != 1 {
			break
		}
		last = ways[0]
		path = append(path, last)
		for _, site := range EdgesAround(last) { // an edge's neighbours are its dots and cells
			added[site]++
		}
		end = otherEnd(last, end)
	}
	return drawing.With(Line, path...), end
}
