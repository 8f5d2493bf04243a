package hexagon

import (
	"context"
	"slices"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Diagnose returns the placements in which the most sides match, up to a hundred.
// Those that point at a likely typing error come first. A set with a solution has none.
func (k Kind) Diagnose(_ context.Context, set Set) ([]solvers.Cause[Set], error) {
	if what, blocking := k.Lacks(set); blocking {
		return nil, what
	}
	var likely, others []solvers.Cause[Set]
	for _, board := range nearestBoards(set) {
		clashes := set.Clashes(board)
		switch {
		case len(clashes) == 0:
			return nil, nil
		case set.suggestsTypo(board, clashes):
			likely = append(likely, set.nearMiss(board, clashes))
		default:
			others = append(others, set.nearMiss(board, clashes))
		}
	}
	return append(likely, others...), nil
}

func (s Set) nearMiss(board Board, clashes []Contact) solvers.Cause[Set] {
	figure := solvers.Figure{Marks: board.Marks()}
	for _, clash := range clashes {
		figure.Faults = append(figure.Faults, clash[:]...)
	}
	advice := words.Say("Check the marked sides.")
	if len(clashes) == 1 {
		first, second := clashes[0][0], clashes[0][1]
		advice = words.Say("Check the {digit} on tile {first} and the {other} on tile {second}.",
			s.digitAt(board, first), Name(board[first.Row].Tile), s.digitAt(board, second), Name(board[second.Row].Tile))
	}
	score := words.Say("At best, {count} of 12 sides match.", len(contacts)-len(clashes))
	return solvers.Cause[Set]{Text: words.Join(score, advice), Figure: figure, IsNearMiss: true}
}

// suggestsTypo reports whether a clashing side looks out of place. Bought puzzles have
// the same digits on every tile, so there a slip drops one digit and brings a repeated or a new one.
func (s Set) suggestsTypo(board Board, clashes []Contact) bool {
	uses := s.uses()
	for _, clash := range clashes {
		for i, side := range clash {
			face := s.Face(board[side.Row])
			digit, wanted := face[side.Col], s.digitAt(board, clash[1-i])
			isRepeated := slices.Contains(face[:side.Col], digit) || slices.Contains(face[side.Col+1:], digit)
			isNew := uses[digit] == 1
			if (isRepeated || isNew) && !slices.Contains(face[:], wanted) {
				return true
			}
		}
	}
	return false
}
