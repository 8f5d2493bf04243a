package solution

import (
	"context"

	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A caseAnalysis is what solving alone does not tell: the difficulty, or why there is no solution.
type caseAnalysis struct {
	remark words.Message
	figure solvers.Figure
}

// followAnalysis starts whatever has not been started, unless the user has stopped the work.
func (s *Solution[P]) followAnalysis() {
	if s.tab.Doc.Solving.IsStopped() {
		s.analysis.Abandon()
		s.tally.Abandon()
		return
	}
	switch result := s.tab.Result(); {
	case result.Found() == 1:
		s.startGrading()
	case result.Found() == 0 && result.Solution != nil:
		s.startDiagnosis()
	}
}

func (s *Solution[P]) startGrading() {
	version := s.shown.version
	if player, playable := s.tab.Kind.(solvers.Player[P]); playable && !s.analysis.IsFor(version) {
		s.analysis.Start(version, func(ctx context.Context) (caseAnalysis, error) {
			difficulty, err := player.Difficulty(ctx, version.Puzzle)
			return caseAnalysis{remark: difficulty.Reason}, err
		})
	}
	if explainer, explains := s.tab.Kind.(solvers.Explainer[P]); explains && !s.tally.IsFor(version) {
		s.tally.Start(version, func(ctx context.Context) (words.Message, error) { return explainer.Tally(ctx, version.Puzzle) })
	}
}

func (s *Solution[P]) startDiagnosis() {
	version := s.shown.version
	if diagnoser, diagnoses := s.tab.Kind.(solvers.Diagnoser[P]); diagnoses && !s.analysis.IsFor(version) {
		s.analysis.Start(version, func(ctx context.Context) (caseAnalysis, error) {
			figure, remark, err := diagnoser.Diagnose(ctx, version.Puzzle)
			return caseAnalysis{remark: remark, figure: figure}, err
		})
	}
}

// remark returns the analysis in words, if it is ready.
func (s *Solution[P]) remark() words.Message {
	outcome := s.analysis.For(s.tab.Doc.Version())
	if outcome.Err != nil {
		return words.Of(outcome.Err)
	}
	tally := s.tally.For(s.tab.Doc.Version())
	return words.Join(outcome.Value.remark, tally.Value, words.Of(tally.Err))
}
