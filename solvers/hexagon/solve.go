package hexagon

import (
	"iter"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Solution is the exact count of a set's solutions, and the way to each.
// Two solutions are the same if their boards show the same digits, after
// turning the whole board if need be.
type Solution struct {
	set   Set
	count int
	first Board
}

// Solve counts a set's solutions and finds the first. An incomplete set has none.
func Solve(set Set) Solution {
	solution := Solution{set: set}
	if !set.isComplete() {
		return solution
	}
	var r ring
	r.init(set)
	for centre := range Tiles {
		r.centre = centre
		if r.isFirstAlike(r.centre, allTiles) {
			solution.count += r.count()
		}
	}
	for board := range solution.Boards() {
		solution.first = board
		break
	}
	return solution
}

// Count returns the number of solutions.
func (s Solution) Count() int { return s.count }

// Boards yields every solution, in the same order on every run. The centre
// tile lies as it was written.
func (s Solution) Boards() iter.Seq[Board] {
	return func(yield func(Board) bool) {
		if s.count == 0 {
			return
		}
		r := new(ring)
		r.init(s.set)
		for centre := range Tiles {
			r.centre = centre
			if !r.isFirstAlike(r.centre, allTiles) {
				continue
			}
			for board := range r.boards() {
				if !yield(board) {
					return
				}
			}
		}
	}
}

// Outcome gives the count.
func (s Solution) Outcome() solvers.Outcome {
	return solvers.Outcome{Verdict: solvers.SolvabilityOf(s.count), Found: s.count, Counted: true}
}

// Describe gives the count in words.
func (s Solution) Describe() solvers.Description {
	title := words.Count(s.count, "One solution", "{n} solutions")
	detail := words.Say("Turning the whole board does not count as another.")
	if s.count == 0 {
		title = words.Say("No solution")
		detail = words.Say("No placement makes all touching sides agree.")
	}
	return solvers.Description{Title: title, Detail: detail, Brief: title}
}

// Figure draws one of the solutions.
func (s Solution) Figure(index int) solvers.Figure {
	for board := range s.Boards() {
		if index <= 0 {
			return solvers.Figure{Marks: board.Marks()}
		}
		index--
	}
	return solvers.Figure{}
}
