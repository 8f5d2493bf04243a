package scan

import (
	"context"
	"image"

	"puzzlebench/app/internal/state/job"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// An editor is a reading with the user's corrections. It implements solvers.ScanEditor.
type editor[P comparable] struct {
	*review[P]
	reading  solvers.Reading[P]
	puzzle   P
	doubtful map[int]bool
	solution *job.Latest[P, solvers.Solution]
	dialog   ui.OpenDialog
}

func (r *review[P]) showCells(reading solvers.Reading[P]) {
	s := &editor[P]{review: r, reading: reading, puzzle: reading.Puzzle, doubtful: map[int]bool{}}
	for _, cell := range reading.Doubtful {
		s.doubtful[cell.Row*s.Size().Cols+cell.Col] = true
	}
	s.solution = job.NewLatest[P, solvers.Solution](r.tab.User.Post, s.update)
	leave := func(then func()) func() {
		return func() {
			s.solution.Forget()
			then()
		}
	}
	cancel := r.cancelChoice()
	cancel.Then = leave(r.done)
	place := func() { r.showCorners(words.Say("Place the corners"), reading.Frame) }
	accept := func() {
		r.accept(s.puzzle)
		r.done()
	}
	s.dialog = r.tab.User.Show(ui.Dialog{
		Title: words.Say("Compare the numbers with the picture"), Scan: s, Text: s.status(),
		Choices: []ui.Choice{
			cancel,
			{Label: words.Say("Place the corners"), Then: leave(place), Aside: true},
			{Label: words.Say("Add the puzzle"), Then: leave(accept)},
		},
	})
	s.solve()
}

func (s *editor[P]) Picture() image.Image { return s.reading.Straightened }
func (s *editor[P]) Size() solvers.Size   { return s.reading.Frame.Size }
func (s *editor[P]) Signs() []string      { return s.reader.Signs() }

func (s *editor[P]) Cell(cell int) (sign int, doubtful bool) {
	return s.reader.SignAt(s.puzzle, cell/s.Size().Cols, cell%s.Size().Cols), s.doubtful[cell]
}

func (s *editor[P]) Correct(cell, sign int) {
	s.puzzle = s.reader.WithSign(s.puzzle, cell/s.Size().Cols, cell%s.Size().Cols, sign)
	delete(s.doubtful, cell)
	s.solve()
	s.update()
}

func (s *editor[P]) solve() {
	puzzle := s.puzzle
	s.solution.Start(puzzle, func(ctx context.Context) (solvers.Solution, error) { return s.tab.Kind.Solve(ctx, puzzle) })
}

func (s *editor[P]) update() { s.dialog.Update(s.status()) }

// status gives the verdict, but nothing of the answer.
func (s *editor[P]) status() words.Message {
	verdict := words.Say("Solving…")
	if outcome := s.solution.For(s.puzzle); outcome.Err != nil {
		verdict = words.Of(outcome.Err)
	} else if outcome.Done {
		verdict = words.Say("As read: {verdict}.", outcome.Value.Describe().Brief)
	}
	var warning, doubts words.Message
	if s.puzzle == s.reading.Puzzle {
		warning = s.reading.Warning
	}
	if len(s.doubtful) > 0 {
		doubts = words.Count(len(s.doubtful), "{n} doubtful cell is marked with ?, and N goes to it.", "{n} doubtful cells are marked with ?, and N goes to the next.")
	}
	return words.Join(verdict, warning, doubts, words.Say("Click a cell or type a digit to correct it. Scroll to zoom."))
}
