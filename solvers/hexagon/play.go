package hexagon

import (
	"context"
	"iter"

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

// IsFinished reports whether the placed tiles are a solution.
func (Kind) IsFinished(played solvers.Case[Set]) bool {
	return played.Puzzle.isSolvedBy(BoardOf(played.Marks))
}

// everyWayUp yields each solution in all six turns of the whole board, since a
// player may have begun it any way up.
func (s Solution) everyWayUp() iter.Seq[faces] {
	return func(yield func(faces) bool) {
		for board := range s.Boards() {
			var shown faces
			for peg, piece := range board {
				shown[peg] = s.set.Face(piece)
			}
			for turn := range Sides {
				if !yield(turnedFaces(shown, turn)) {
					return
				}
			}
		}
	}
}

// Hint points out a mistake if there is one, and otherwise the next tile to place.
func (k Kind) Hint(ctx context.Context, played solvers.Case[Set], _ solvers.Marks) (solvers.Hint, error) {
	set := played.Puzzle
	board := BoardOf(played.Marks)
	if what, blocking := k.Lacks(set); blocking {
		return solvers.Hint{}, what
	}
	nearest, wrong, found := set.nearestSolution(ctx, board)
	switch {
	case !found:
		return unsolvable.Hint(played.Marks), nil
	case len(wrong) > 0:
		return hintAtMistake(set, board, nearest, wrong), ctx.Err()
	}
	return hintAtMove(set, board, nearest), nil
}

// nearestSolution returns the solution most like a board, and the pegs where it differs.
func (s Set) nearestSolution(ctx context.Context, board Board) (nearest faces, wrong []solvers.Spot, found bool) {
	for solved := range Solve(s).everyWayUp() {
		differing := make([]solvers.Spot, 0, Pegs)
		for peg, piece := range board {
			if piece.Placed && s.Face(piece) != solved[peg] {
				differing = append(differing, solvers.Spot{Row: peg, Col: Whole})
			}
		}
		if !found || len(differing) < len(wrong) {
			nearest = solved
			wrong = append(wrong[:0], differing...)
			found = true
		}
		if len(wrong) == 0 || ctx.Err() != nil {
			break
		}
	}
	return nearest, wrong, found
}

func hintAtMistake(set Set, board Board, solved faces, wrong []solvers.Spot) solvers.Hint {
	peg := wrong[0].Row
	text := words.Say("This tile must come off, since no solution has it here with your other tiles.")
	if turn, onlyTurned := set[board[peg].Tile].turnTo(solved[peg]); onlyTurned {
		text = words.Say("This tile can stay here, but must be turned for the rest to fit.")
		board[peg].Turn = turn
	} else {
		board[peg] = Piece{}
	}
	return solvers.Hint{Mistake: true, Marks: board.Marks(), Stages: []solvers.HintStage{
		{Title: words.Say("A mistake"), Text: text, Figure: solvers.Figure{Faults: wrong[:1]}},
	}}
}

// fitting returns the different-looking ways to put a free tile on a peg so
// that it agrees with its neighbours.
func (s Set) fitting(board Board, peg int) map[Tile]Piece {
	ways := map[Tile]Piece{}
	for tile := Tiles - 1; tile >= 0; tile-- {
		if _, used := board.PegOf(tile); used {
			continue
		}
		for turn := Sides - 1; turn >= 0; turn-- {
			tried := board
			tried[peg] = Piece{Placed: true, Tile: tile, Turn: turn}
			if len(s.Clashes(tried)) == 0 {
				ways[s.Face(tried[peg])] = tried[peg]
			}
		}
	}
	return ways
}

// hintAtMove fills the empty peg that has the fewest ways to be filled.
func hintAtMove(set Set, board Board, solved faces) solvers.Hint {
	const noPeg = -1
	peg := noPeg
	var ways map[Tile]Piece
	for candidate, piece := range board {
		if fitting := set.fitting(board, candidate); !piece.Placed && (peg == noPeg || len(fitting) < len(ways)) {
			peg, ways = candidate, fitting
		}
	}
	if peg == noPeg {
		return solvers.Hint{Marks: board.Marks()}
	}
	here := []solvers.Spot{{Row: peg, Col: Whole}}
	var touching []solvers.Spot
	for _, contact := range contacts {
		for i, side := range contact {
			if other := contact[1-i]; side.Row == peg && board[other.Row].Placed {
				touching = append(touching, other)
			}
		}
	}
	board[peg] = ways[solved[peg]]
	var ghost Board
	ghost[peg] = board[peg]
	look := words.Say("Look here: no other peg can be filled in fewer ways.")
	if peg == centrePeg {
		look = words.Say("Look here: the centre touches every other tile.")
	}
	reason := words.Say("Only this tile matches the marked sides here.")
	if len(touching) == 0 {
		reason = words.Say("Trying each tile here shows that this one lets the rest fit.")
	} else if len(ways) > 1 {
		reason = words.Say("Of the ways to match the marked sides here, this one lets the rest fit.")
	}
	return solvers.Hint{Marks: board.Marks(), Stages: []solvers.HintStage{
		{Title: words.Say("Where to look"), Text: look, Figure: solvers.Figure{Basis: here}},
		{Title: words.Say("Tile {tile}", Name(board[peg].Tile)), Text: reason, Figure: solvers.Figure{Basis: touching, Decided: here, Supposed: ghost.Marks()}},
	}}
}
