package hexagon

import (
	"context"

	"puzzlebench/solvers"
	"puzzlebench/solvers/internal/unsolvable"
	"puzzlebench/solvers/words"
)

// The numbers of placements from which a set is medium, and hard. They cut generated sets roughly in three.
const (
	mediumPlacements = 65
	hardPlacements   = 120
)

// Difficulty goes by how many tiles a player would lay down in trying every centre,
// and filling the ring clockwise for as long as a tile fits.
func (Kind) Difficulty(_ context.Context, set Set) (solvers.Difficulty, error) {
	placements := 0
	for tile := range Tiles {
		placements += set.countPlacements(Board{}.Place(tile, centrePeg), centrePeg+1, hardPlacements-placements)
	}
	switch {
	case placements >= hardPlacements:
		return solvers.Difficulty{Name: words.Say("Hard")}, nil
	case placements >= mediumPlacements:
		return solvers.Difficulty{Name: words.Say("Medium")}, nil
	}
	return solvers.Difficulty{Name: words.Say("Easy")}, nil
}

// countPlacements counts the tiles that fit on a peg and those after it, until there are enough.
func (s Set) countPlacements(board Board, peg, enough int) int {
	if peg == Pegs || enough <= 0 {
		return 0
	}
	count := 0
	for _, piece := range s.fitting(board, peg) {
		board[peg] = piece
		count++
		count += s.countPlacements(board, peg+1, enough-count)
	}
	return count
}

// KeepRight takes off the tiles that the nearest solution does not have as they lie.
func (k Kind) KeepRight(ctx context.Context, played solvers.Case[Set]) (solvers.Marks, error) {
	if what, blocking := k.Lacks(played.Puzzle); blocking {
		return played.Marks, what
	}
	board := BoardOf(played.Marks)
	_, wrong, found := played.Puzzle.nearestSolution(ctx, board)
	if !found {
		return played.Marks, unsolvable.Reason()
	}
	if len(wrong) == 0 {
		return played.Marks, nil
	}
	for _, peg := range wrong {
		board[peg.Row] = Piece{}
	}
	return board.Marks(), ctx.Err()
}
