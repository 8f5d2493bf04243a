package marks

import (
	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

func isOnBorder(edge solvers.Spot, grid model.Grid) bool {
	return edge.Row == 0 || edge.Col == 0 || edge.Row == 2*grid.Rows() || edge.Col == 2*grid.Cols()
}

// A border holds the papers beside each outer edge of a grid.
type border map[solvers.Spot]papers

// croppedLines returns the lines that touch the edge of a closely cropped picture.
// Straightening smears them outwards, so that the paper beyond them has the colour of the lines.
func (b border) croppedLines(lineColour colour) []solvers.Spot {
	const mostError = 0.35 // as a share of the lines' contrast
	var lines []solvers.Spot
	for edge, sides := range b {
		inside, outside := sides[0], sides[1]
		if edge.Row == 0 || edge.Col == 0 {
			inside, outside = outside, inside
		}
		contrast := lineColour.minus(inside).strength()
		if contrast >= faintestLine && lineColour.minus(outside).strength() < mostError*contrast {
			lines = append(lines, edge)
		}
	}
	if len(lines) == len(b) {
		return nil // the page round the grid has that colour
	}
	return lines
}
