package marks

import (
	"cmp"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
)

const (
	faintestRuling = 8    // in levels of 255
	faintestLine   = 36   // Loopy's ruled-out edges are fainter
	heavier        = 1.45 // how many times a ruling's weight a line of its colour has
	sameInk        = 0.95 // the likeness from which two inks count as one
)

// strokes are the edges along which something runs.
type strokes map[solvers.Spot]stroke

func (s stroke) isVisible() bool { return s.weight > 0 && s.ink.strength() >= faintestRuling }

func (s stroke) isBroadAndPale() bool {
	const strongest, narrowest = 60, 3
	return s.contrast < strongest && s.width > narrowest
}

// isLoopysUndecided knows that yellow by its colour, since it is as thick as a line and may be on few edges.
func (s stroke) isLoopysUndecided() bool {
	const sameYellow = 0.96
	return s.ink.likeness(colour{-0.15, -0.15, -1}) > sameYellow
}

// standsOutFrom reports whether a stroke is heavier than a ruling, or as heavy in another colour.
func (s stroke) standsOutFrom(ruling stroke) bool {
	if s.ink.likeness(ruling.ink) < sameInk {
		return s.weight > 1.15*ruling.weight
	}
	return s.weight > heavier*ruling.weight
}

// lines returns the edges whose strokes are the player's, and not the grid's own.
func (all strokes) lines(grid model.Grid) []solvers.Spot {
	frame := all.frame(grid)
	ruling := all.ruling(grid)
	var lines []solvers.Spot
	var weights []float64
	for edge, s := range all {
		isFrame := isOnBorder(edge, grid) && !s.standsOutFrom(frame)
		if s.contrast >= faintestLine && s.standsOutFrom(ruling) && !isFrame && !s.isLoopysUndecided() {
			lines = append(lines, edge)
			weights = append(weights, s.weight)
		}
	}
	// Lines weigh about the same. What is far lighter is a ruling that is uneven, or too far rubbed out to branch.
	const lightestShare = 0.35
	lightest := ruling.weight + lightestShare*(quantile(weights, 0.75)-ruling.weight)
	lines = slices.DeleteFunc(lines, func(edge solvers.Spot) bool { return all[edge].weight < lightest })
	return all.withoutHighlights(lines)
}

// withoutHighlights drops the pointer's and the cursor's bands. If there are more, they are pencil in a blurred photo.
func (all strokes) withoutHighlights(lines []solvers.Spot) []solvers.Spot {
	const mostHighlights = 2
	rest := slices.DeleteFunc(slices.Clone(lines), func(edge solvers.Spot) bool { return all[edge].isBroadAndPale() })
	if len(lines)-len(rest) > mostHighlights {
		return lines
	}
	return rest
}

// colourOf returns the mean colour of some lines.
func (all strokes) colourOf(lines []solvers.Spot) (mean colour) {
	for _, edge := range lines {
		mean = mean.plus(all[edge].colour.times(1 / float64(len(lines))))
	}
	return mean
}

// ruling returns one of the heavier strokes of the grid's own, or the zero stroke if it is not ruled.
// A ruling branches and a loop does not, so the third stroke at a dot is the ruling's, but for a rare mistake.
func (all strokes) ruling(grid model.Grid) stroke {
	const fewestBranches, passagesPerBranch, heavierOnes = 3, 5, 0.75
	var thirds []stroke
	passages := 0
	for row := range grid.Rows() + 1 {
		for col := range grid.Cols() + 1 {
			meeting := all.at(solvers.Spot{Row: 2 * row, Col: 2 * col})
			switch {
			case len(meeting) > 2:
				thirds = append(thirds, meeting[len(meeting)-3])
			case len(meeting) > 0:
				passages++
			}
		}
	}
	if len(thirds) < fewestBranches || len(thirds)*passagesPerBranch < passages {
		return stroke{}
	}
	slices.SortFunc(thirds, byWeight)
	return thirds[int(heavierOnes*float64(len(thirds)-1))]
}

// at returns the strokes that meet at a dot, the lightest first.
func (all strokes) at(dot solvers.Spot) []stroke {
	var meeting []stroke
	for _, edge := range model.EdgesAround(dot) {
		if s, found := all[edge]; found {
			meeting = append(meeting, s)
		}
	}
	slices.SortFunc(meeting, byWeight)
	return meeting
}

// frame returns the lightest stroke on the border, which is the zero stroke unless the border is drawn all round.
func (all strokes) frame(grid model.Grid) stroke {
	var border []stroke
	for edge := range model.NewDrawing(grid).Edges() {
		if isOnBorder(edge, grid) {
			border = append(border, all[edge])
		}
	}
	return slices.MinFunc(border, byWeight)
}

func byWeight(a, b stroke) int { return cmp.Compare(a.weight, b.weight) }
