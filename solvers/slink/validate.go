package slink

import (
	"context"
	"strings"

	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/words"
)

// The statement's limits on a side.
const (
	contestMinSide = 2
	contestMaxSide = 20
)

// Validate lists the ways in which a grid breaks the statement.
func (Kind) Validate(ctx context.Context, grid Grid) (broken []words.Message, err error) {
	if min(grid.rows, grid.cols) < contestMinSide || max(grid.rows, grid.cols) > contestMaxSide {
		broken = append(broken, words.Say("the size is {rows} x {cols}, but the statement allows sides of 2 to 20", grid.rows, grid.cols))
	}
	if count := strings.Count(grid.clues, string(blankChar)); count > 0 {
		broken = append(broken, words.Count(count,
			"{n} cell is blank, but the statement numbers every cell", "{n} cells are blank, but the statement numbers every cell"))
	}
	if i := strings.IndexByte(grid.clues, MaxClue.char()); i >= 0 {
		broken = append(broken, words.Say("there is a 4 at {place}, but the statement allows only 0 to 3",
			placeName(CellSpot(i/grid.cols, i%grid.cols), grid.rows, grid.cols)))
	}
	solution, err := Solve(ctx, grid)
	if err != nil {
		return nil, err
	}
	switch len(solution.loops) {
	case 0:
		return append(broken, words.Say("there is no solution, but the statement promises one")), nil
	case loopsForVerdict:
		return append(broken, words.Say("there are several solutions, but the statement promises exactly one")), nil
	}
	if solution.loops[0].isDomino() {
		broken = append(broken, words.Say("the loop runs round just two cells, which breaks programs that take rule 4 literally"))
	}
	deducer := deduce.New(grid.lattice(), nil)
	err = deducer.Run(ctx, deduce.Statement)
	if !deducer.IsSolved() {
		broken = append(broken, words.Say("the 15 rules alone do not solve it, but the statement promises that they do"))
	}
	return broken, err
}

// isDomino reports whether a loop runs round just two cells, as only one of six edges does.
func (d Drawing) isDomino() bool {
	const dominoEdges = 6
	return strings.Count(d.marks, string(Line)) == dominoEdges
}
