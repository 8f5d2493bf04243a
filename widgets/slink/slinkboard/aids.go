package slinkboard

import (
	"cmp"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

const (
	fadeEdges       scene.Aids = 1 << iota // edges have a guide until they plainly cannot be lines
	followLines                            // a line follows its only way on
	colourStretches                        // each stretch of line has its own colour
	showEnds                               // pointing at a stretch shows its ends
	markSides                              // cells can be marked inside or outside
)

var _ scene.Aider = (*board)(nil)

// Aids implements scene.Aider. Those that change what a gesture does start switched off.
func (b *board) Aids() []scene.AidOffer {
	return []scene.AidOffer{
		{Aid: fadeEdges, Name: "fade", Label: words.Say("Fade edges that cannot be lines"), OnAtFirst: true},
		{Aid: colourStretches, Name: "colours", Label: words.Say("Colour each stretch of line"), OnAtFirst: true},
		{Aid: showEnds, Name: "ends", Label: words.Say("Show both ends of a line"), OnAtFirst: true},
		{Aid: followLines, Name: "follow", Label: words.Say("Follow the only way on")},
		{Aid: markSides, Name: "sides", Label: words.Say("Mark cells inside or outside")},
	}
}

// stretches numbers a drawing's stretches of line from 0. The zero value has none.
type stretches struct {
	drawing  model.Drawing
	width    int     // of a row of spots
	numbers  []int32 // for each spot, one more than its stretch's number, or 0
	byNumber map[int]model.Stretch
}

const noStretch = -1

// numberAt returns the number of an edge's stretch, or noStretch.
func (s stretches) numberAt(edge solvers.Spot) int {
	if s.drawing.At(edge) != model.Line {
		return noStretch
	}
	return int(s.numbers[edge.Row*s.width+edge.Col]) - 1
}

// after numbers the next drawing so that a stretch keeps its number as it
// grows. When stretches join or part, it is the longer that keeps it.
func (s stretches) after(grid model.Grid, drawing model.Drawing) stretches {
	if drawing == s.drawing {
		return s
	}
	next := stretches{drawing: drawing, width: 2*grid.Cols() + 1, byNumber: map[int]model.Stretch{}}
	next.numbers = make([]int32, next.width*(2*grid.Rows()+1))
	all := drawing.Stretches()
	slices.SortStableFunc(all, func(a, b model.Stretch) int { return cmp.Compare(len(b.Edges), len(a.Edges)) })
	var fresh []model.Stretch
	for _, stretch := range all {
		if number := s.inherited(stretch); number != noStretch && !next.uses(number) {
			next.add(number, stretch)
		} else {
			fresh = append(fresh, stretch)
		}
	}
	number := 0
	for _, stretch := range fresh {
		for next.uses(number) {
			number++
		}
		next.add(number, stretch)
	}
	return next
}

// inherited returns the number of the longest stretch that shares an edge with a later one.
func (s stretches) inherited(later model.Stretch) int {
	longest := noStretch
	for _, edge := range later.Edges {
		if number := s.numberAt(edge); number != longest && len(s.byNumber[number].Edges) > len(s.byNumber[longest].Edges) {
			longest = number
		}
	}
	return longest
}

func (s stretches) uses(number int) bool { return len(s.byNumber[number].Edges) > 0 }

func (s stretches) add(number int, stretch model.Stretch) {
	s.byNumber[number] = stretch
	for _, edge := range stretch.Edges {
		s.numbers[edge.Row*s.width+edge.Col] = int32(number + 1)
	}
}

// pointedAt returns the stretch on an edge or through a dot, or an empty one.
func (s stretches) pointedAt(spot solvers.Spot) model.Stretch {
	for _, step := range [...]solvers.Spot{{}, {Row: -1}, {Col: 1}, {Row: 1}, {Col: -1}} {
		if number := s.numberAt(spot.Add(step)); number != noStretch {
			return s.byNumber[number]
		}
	}
	return model.Stretch{}
}

// followed draws on from a dot where a line ends, if that aid is on, and returns where it stopped.
func (t *lineTool) followed(drawing model.Drawing, dot solvers.Spot) (model.Drawing, solvers.Spot) {
	if !t.board.scene.Aids.Has(followLines) {
		return drawing, dot
	}
	return t.board.grid().Followed(drawing, dot)
}

// followedFrom draws on from the first and last of some edges, if they have become lines.
func (t *lineTool) followedFrom(drawing model.Drawing, edges ...solvers.Spot) model.Drawing {
	if len(edges) == 0 || drawing.At(edges[0]) != model.Line {
		return drawing
	}
	for _, edge := range [...]solvers.Spot{edges[len(edges)-1], edges[0]} {
		dots := model.DotsOf(edge)
		drawing, _ = t.followed(drawing, dots[1])
		drawing, _ = t.followed(drawing, dots[0])
	}
	return drawing
}
