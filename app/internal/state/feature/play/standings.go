package play

import (
	"context"
	"slices"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/job"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// mostWaiting is more rows than a list shows, so only those scrolled past are dropped.
const mostWaiting = 100

// The standings tell how hard each case is, and whether the player has solved it.
// They work out only what is asked for, so the length of a file costs nothing.
type standings[P comparable] struct {
	doc    *document.Document[P]
	kind   solvers.Kind[P]
	graded func()

	finishes map[document.CaseID]finish[P]
	grades   map[document.CaseID]grade[P]
	grading  *job.Job
	waiting  []document.Version[P] // the latest asked for comes last
	revision document.Revision     // that those were asked for in
}

type finish[P comparable] struct {
	played   solvers.Case[P]
	finished bool
}

type grade[P comparable] struct {
	puzzle P
	name   words.Message
}

// newStandings returns standings that call graded when another grade is known.
func newStandings[P comparable](doc *document.Document[P], kind solvers.Kind[P], post job.Post, graded func()) *standings[P] {
	return &standings[P]{
		doc: doc, kind: kind, graded: graded, grading: job.New(post),
		finishes: map[document.CaseID]finish[P]{}, grades: map[document.CaseID]grade[P]{},
	}
}

// IsFinished reports whether the player's marks solve a case.
func (s *standings[P]) IsFinished(i int) bool {
	player, playable := s.kind.(solvers.Player[P])
	id, played := s.doc.ID(i), s.doc.Case(i)
	if !playable || played.Marks == "" {
		return false
	}
	if s.finishes[id].played != played {
		s.finishes[id] = finish[P]{played: played, finished: player.IsFinished(played)}
	}
	return s.finishes[id].finished
}

// Follow drops the grading of puzzles that may have changed or gone, and all of it while solving is stopped.
func (s *standings[P]) Follow() {
	if s.revision != s.doc.Revision() || s.doc.Solving.IsStopped() {
		s.revision = s.doc.Revision()
		s.waiting = nil
		s.grading.Cancel()
	}
}

// Grade returns a case's difficulty. If that is not known yet, it returns
// nothing and has it worked out.
func (s *standings[P]) Grade(i int) words.Message {
	grader, grades := s.kind.(solvers.Player[P])
	if !grades || s.doc.Solving.Result(i).Found() != 1 {
		return words.Message{}
	}
	version := document.Version[P]{ID: s.doc.ID(i), Puzzle: s.doc.Case(i).Puzzle}
	if known, found := s.grades[version.ID]; found && known.puzzle == version.Puzzle {
		return known.name
	}
	if s.doc.Solving.IsStopped() {
		return words.Message{}
	}
	s.stopWaitingFor(version)
	s.waiting = append(s.waiting, version)
	s.waiting = s.waiting[max(len(s.waiting)-mostWaiting, 0):]
	s.gradeNext(grader)
	return words.Message{}
}

func (s *standings[P]) stopWaitingFor(version document.Version[P]) {
	s.waiting = slices.DeleteFunc(s.waiting, func(other document.Version[P]) bool { return other.ID == version.ID })
}

func (s *standings[P]) gradeNext(grader solvers.Player[P]) {
	if s.grading.IsRunning() || len(s.waiting) == 0 {
		return
	}
	version := s.waiting[len(s.waiting)-1]
	work := func(ctx context.Context) (words.Message, error) {
		difficulty, err := grader.Difficulty(ctx, version.Puzzle)
		return difficulty.Name, err
	}
	job.Start(s.grading, work, func(name words.Message, err error) {
		if err != nil {
			name = words.Of(err)
		}
		s.grades[version.ID] = grade[P]{puzzle: version.Puzzle, name: name}
		s.stopWaitingFor(version)
		s.gradeNext(grader)
		s.graded()
	})
}

// IsGrading reports whether a difficulty is being worked out.
func (s *standings[P]) IsGrading() bool { return s.grading.IsRunning() }
