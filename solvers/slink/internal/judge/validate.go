package judge

import (
	"context"
	"strings"

	"puzzlebench/solvers/slink/internal/deduce"
	"puzzlebench/solvers/slink/internal/lattice"
	"puzzlebench/solvers/slink/internal/solve"
	"puzzlebench/solvers/slink/model"
	"puzzlebench/solvers/words"
)

// Validator is the part of the Kind that holds an input to the statement.
type Validator struct{}

// The statement's limits on a side.
const (
	ContestMinSide = 2
	ContestMaxSide = 20
)

// Validate lists the ways in which a grid breaks the statement.
func (Validator) Validate(ctx context.Context, grid model.Grid) (broken []words.Message, err error) {
	if min(grid.Rows(), grid.Cols()) < ContestMinSide || max(grid.Rows(), grid.Cols()) > ContestMaxSide {
		broken = append(broken, words.Say("the size is {rows} x {cols}, but the statement allows sides of 2 to 20", grid.Rows(), grid.Cols()))
	}
	if count := strings.Count(grid.Chars(), string(model.BlankChar)); count > 0 {
		broken = append(broken, words.Count(count,
			"{n} cell is blank, but the statement numbers every cell", "{n} cells are blank, but the statement numbers every cell"))
	}
	if i := strings.IndexByte(grid.Chars(), model.MaxClue.Char()); i >= 0 {
		broken = append(broken, words.Say("there is a 4 at {place}, but the statement allows only 0 to 3",
			model.PlaceName(model.CellSpot(i/grid.Cols(), i%grid.Cols()), grid.Rows(), grid.Cols())))
	}
	solution, err := solve.Solve(ctx, grid)
	if err != nil {
		return nil, err
	}
	switch len(solution.Loops) {
	case 0:
		return append(broken, words.Say("there is no solution, but the statement promises one")), nil
	case solve.LoopsToTell:
		return append(broken, words.Say("there are several solutions, but the statement promises exactly one")), nil
	}
	if solution.Loops[0].IsDomino() {
		broken = append(broken, words.Say("the loop runs round just two cells, which breaks programs that take rule 4 literally"))
	}
	deducer := deduce.New(lattice.Of(grid), nil)
	err = deducer.Run(ctx, deduce.Statement)
	if !deducer.IsSolved() {
		broken = append(broken, words.Say("the 15 rules alone do not solve it, but the statement promises that they do"))
	}
	return broken, err
}
