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
	reading   solvers.Reading[P]
	puzzle    P
	marks     solvers.Marks
	edges     map[solvers.Spot]solvers.EdgeMark // of marks
	wasFaulty bool                              // as read, the puzzle did not have one solution
	doubtful  map[int]bool
	solution  *job.Latest[P, solvers.Solution]
	dialog    ui.OpenDialog
}

func (r *review[P]) newEditor(reading solvers.Reading[P]) *editor[P] {
	s := &editor[P]{review: r, reading: reading, puzzle: reading.Puzzle, doubtful: map[int]bool{}}
	for _, cell := range reading.Doubtful {
		s.doubtful[cell.Row*s.Size().Cols+cell.Col] = true
	}
	s.solution = job.NewLatest[P, solvers.Solution](r.tab.User.Post, s.update)
	s.setMarks(reading.Marks)
	return s
}

func (s *editor[P]) show() {
	leave := func(then func()) func() {
		return func() {
			s.solution.Forget()
			then()
		}
	}
	place := func() { s.showCorners(words.Say("Place the corners"), s.reading.Frame) }
	clearMarks := func() {
		s.setMarks("")
		s.show()
	}
	accept := func() {
		s.accept(solvers.Case[P]{Puzzle: s.puzzle, Marks: s.marks})
		s.done()
	}
	title := words.Say("Compare what was read with the picture")
	choices := []ui.Choice{
		ui.CancelThen(leave(s.done)),
		{Label: words.Say("Place the corners"), Then: leave(place), Aside: true},
		{Label: words.Say("Clear the lines"), Then: leave(clearMarks), Aside: true},
	}
	if len(s.grids) > 1 {
		title = ui.SideBySide(words.Say("Grid {number} of {count}", s.shown+1, len(s.grids)), title)
		choices = append(choices, ui.Choice{Label: words.Say("Next grid"), Then: leave(s.showNext), Aside: true})
	}
	s.dialog = s.tab.User.Show(ui.Dialog{
		Title: title, Scan: s, Card: s.verdict(), Text: s.advice(),
		Choices: append(choices, ui.Choice{Label: words.Say("Play the puzzle"), Then: leave(accept)}),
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

func (s *editor[P]) MarkedEdges() map[solvers.Spot]solvers.EdgeMark { return s.edges }

func (s *editor[P]) CorrectEdge(edge solvers.Spot, mark solvers.EdgeMark) {
	s.setMarks(s.reader.WithEdge(s.puzzle, s.marks, edge, mark))
	s.update()
}

func (s *editor[P]) setMarks(marks solvers.Marks) {
	s.marks, s.edges = marks, s.reader.MarkedEdges(s.puzzle, marks)
}

func (s *editor[P]) solve() {
	puzzle := s.puzzle
	s.solution.Start(puzzle, func(ctx context.Context) (solvers.Solution, error) { return s.tab.Kind.Solve(ctx, puzzle) })
}

func (s *editor[P]) update() {
	s.dialog.Update(s.advice())
	s.dialog.SetCard(s.verdict())
}

// verdict gives nothing of the answer away, and does not judge the marks.
func (s *editor[P]) verdict() ui.Card {
	card := ui.Card{Title: words.Say("Solving…"), Detail: s.reading.Warning}
	outcome := s.solution.For(s.puzzle)
	if outcome.Err != nil {
		card.Tone, card.Title = ui.Bad, words.Of(outcome.Err)
	}
	if outcome.Err != nil || !outcome.Done {
		return card
	}
	card.Title = words.Say("As read: {verdict}.", outcome.Value.Describe().Brief)
	solvability := outcome.Value.Outcome().Verdict
	if s.puzzle == s.reading.Puzzle {
		s.wasFaulty = solvability != solvers.Unique
	} else if s.wasFaulty && solvability == solvers.Unique {
		card.Detail = s.reading.FrameWarning // the user has put the cells right
	}
	switch {
	case solvability == solvers.None:
		card.Tone = ui.Bad
	case solvability == solvers.Unique && card.Detail.IsZero():
		card.Tone = ui.Good
	default:
		card.Tone = ui.Doubtful
	}
	return card
}

func (s *editor[P]) advice() words.Message {
	var advice []words.Message
	if len(s.grids) > 1 {
		advice = append(advice, words.Say("The picture has several grids. Choose one with Next grid."))
	}
	if len(s.doubtful) > 0 {
		advice = append(advice, words.Count(len(s.doubtful), "{n} doubtful cell is marked with ?, and N goes to it.", "{n} doubtful cells are marked with ?, and N goes to the next."))
	}
	advice = append(advice,
		words.Say("Click a cell or type a digit to correct it. Scroll to zoom."),
		words.Say("Your lines and crosses are shown in purple. Click an edge or press Shift+arrow to correct one."))
	return words.Join(advice...)
}
