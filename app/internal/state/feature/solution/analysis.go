package solution

import (
	"context"

	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// A caseAnalysis is what solving alone does not tell: the difficulty, or why there is no solution.
type caseAnalysis[P comparable] struct {
	difficulty words.Message
	causes     []solvers.Cause[P]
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
		s.analysis.Start(version, func(ctx context.Context) (caseAnalysis[P], error) {
			difficulty, err := player.Difficulty(ctx, version.Puzzle)
			return caseAnalysis[P]{difficulty: difficulty.Reason}, err
		})
	}
	if explainer, explains := s.tab.Kind.(solvers.Explainer[P]); explains && s.wantsTally() && !s.tally.IsFor(version) {
		s.tally.Start(version, func(ctx context.Context) (words.Message, error) { return explainer.Tally(ctx, version.Puzzle) })
	}
}

func (s *Solution[P]) startDiagnosis() {
	version := s.shown.version
	if diagnoser, diagnoses := s.tab.Kind.(solvers.Diagnoser[P]); diagnoses && !s.analysis.IsFor(version) {
		s.analysis.Start(version, func(ctx context.Context) (caseAnalysis[P], error) {
			causes, err := diagnoser.Diagnose(ctx, version.Puzzle)
			return caseAnalysis[P]{causes: causes}, err
		})
	}
}

// wantsTally reports whether the user has asked how the puzzle is solved.
func (s *Solution[P]) wantsTally() bool { return s.showsTally && s.tab.IsWatching(feature.StepsPane) }

// TallyAction has the verdict beside the Steps pane count the techniques, or no longer.
func (s *Solution[P]) TallyAction() ui.Action {
	toggle := func() {
		s.showsTally = !s.showsTally
		s.tab.Changed()
	}
	return ui.Action{Label: words.Say("Count the steps of each technique"), Icon: ui.IconInfo, IconOnly: true, Checked: s.showsTally, Run: toggle}
}

// causes returns why the selected case has no solution, as far as that is known and may be shown.
func (s *Solution[P]) causes() []solvers.Cause[P] {
	causes := s.analysis.For(s.tab.Doc.Version()).Value.causes
	if len(causes) > 0 && causes[0].IsNearMiss && s.tab.IsCovered() {
		return nil
	}
	return causes
}

// cause returns the one that is on the board. It is zero if there is none.
func (s *Solution[P]) cause() solvers.Cause[P] {
	if causes := s.causes(); len(causes) > 0 {
		return causes[s.current().index]
	}
	return solvers.Cause[P]{}
}

// correction asks whether the user meant a puzzle that has a solution, if one is near.
func (s *Solution[P]) correction() ui.Prompt {
	cause := s.cause()
	if cause.Question.IsZero() || s.tab.Mode() != scene.Enter {
		return ui.Prompt{}
	}
	take := func() {
		s.tab.Doc.EditPuzzle(cause.Mended)
		s.tab.FocusBoard()
	}
	return ui.Prompt{
		Card:    ui.Card{Tone: ui.Helpful, Title: cause.Question, Detail: words.Say("Then there is exactly one solution.")},
		Actions: []ui.Action{{Label: words.Say("Change it"), Run: take}},
	}
}

// remark returns the analysis in words, if it is ready.
func (s *Solution[P]) remark() words.Message {
	outcome := s.analysis.For(s.tab.Doc.Version())
	if outcome.Err != nil {
		return words.Of(outcome.Err)
	}
	remark := words.Join(outcome.Value.difficulty, s.cause().Text)
	if s.wantsTally() {
		tally := s.tally.For(s.tab.Doc.Version())
		remark = words.Join(remark, tally.Value, words.Of(tally.Err))
	}
	return remark
}
