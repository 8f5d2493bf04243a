package mill

import (
	"context"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

var (
	_ solvers.Kind[Position]      = Kind{}
	_ solvers.Subtasker[Position] = Kind{}
)

// Kind is the puzzle as the window and the commands see it.
type Kind struct{}

// Traits describes the puzzle.
func (Kind) Traits() solvers.Traits {
	return solvers.Traits{
		Name:         "mill",
		Title:        words.Say("Mill"),
		Rules:        words.Say("Mark every mill: three pieces of one colour on one line of the board, across or down."),
		Blank:        "0\n",
		Single:       true,
		Layouts:      []solvers.Layout{solvers.Judge},
		AnswerLegend: words.Say("White is o, black x, empty *.\nA mill across is -, down |, both +."),
		InputLegend:  words.Say("b is white and c is black, as in the Croatian contest."),
		CaseName:     func(int) words.Message { return words.Say("Position") },
	}
}

// Solve never fails, since every position has a table.
func (Kind) Solve(_ context.Context, position Position) (solvers.Solution, error) {
	return solution{position}, nil
}

type solution struct{ Position }

func (solution) Outcome() solvers.Outcome { return solvers.Outcome{Found: 1} }

func (s solution) Figure(int) solvers.Figure { return solvers.Figure{Marks: s.Table().Marks()} }

func (s solution) Describe() solvers.Description {
	var mills [Black + 1]int
	for _, mill := range s.Mills() {
		mills[s.Position[mill[0]]]++
	}
	countPieces := func(n int) words.Message { return words.Count(n, "{n} piece", "{n} pieces") }
	countMills := func(n int) words.Message { return words.Count(n, "{n} mill", "{n} mills") }

	title := words.Say("No mills")
	if total := mills[White] + mills[Black]; total > 0 {
		title = countMills(total)
	}
	detail := words.Join(
		words.Say("White: {pieces}, {mills}.", countPieces(s.count(White)), countMills(mills[White])),
		words.Say("Black: {pieces}, {mills}.", countPieces(s.count(Black)), countMills(mills[Black])))
	return solvers.Description{Title: title, Detail: detail, Brief: title}
}
