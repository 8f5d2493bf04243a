package desktest

import (
	"slices"

	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/feature/testrun"
	"puzzlebench/app/internal/state/tab"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// A sight is what the views of one tab would show.
type sight struct {
	texts   []words.Message
	buttons []ui.Action
}

func (r *Rig) sight() sight {
	switch {
	case r.Hexagons.State.IsInFront():
		return sightOf(r.Hexagons)
	case r.Slink.State.IsInFront():
		return sightOf(r.Slink)
	}
	return sightOf(r.Mill)
}

func (s *sight) addPrompt(prompt ui.Prompt) {
	s.texts = append(s.texts, prompt.Title, prompt.Detail)
	s.buttons = append(s.buttons, prompt.Actions...)
}

func sightOf[P comparable](t *tab.Tab[P]) sight {
	shown, tools, cases := t.Shown(), t.Toolbar(), t.CaseList()
	verdict := shown.Verdict
	s := sight{
		texts: []words.Message{t.State.FileLabel(cases.Selected), verdict.Title, verdict.Detail, verdict.Counter},
		buttons: slices.Concat(tools.File, tools.Modes, tools.ForMode,
			[]ui.Action{cases.Button, shown.CopyAnswer, t.Answer.SaveAction(), verdict.Stop, verdict.Previous, verdict.Next}),
	}
	s.addPrompt(shown.Prompt)
	s.addPrompt(t.Run.FailingPrompt())
	if t.Game.IsOn() {
		s.addPrompt(t.GamePrompt())
		s.texts = append(s.texts, t.Game.Clock())
	}
	const rowsInView = 10
	for i := range min(cases.Len, rowsInView) {
		row := cases.Row(i)
		s.texts = append(s.texts, words.Join(row.Title, row.Detail))
	}
	addPane(&s, t)
	return s
}

// addPane adds the texts and buttons of the pane in front.
func addPane[P comparable](s *sight, t *tab.Tab[P]) {
	switch t.State.Pane() {
	case feature.AnswerPane:
		selected, _ := t.Answer.Selected()
		text, _ := t.Answer.Part(selected)
		s.texts = append(s.texts, words.Text(text))
		s.texts = append(s.texts, t.Answer.Cover())
	case feature.CheckPane:
		_, summary := t.Check.Summary()
		s.texts = append(s.texts, summary)
		s.buttons = append(s.buttons, t.Check.TakeActions()...)
		s.buttons = append(s.buttons, t.Run.AskAction())
		addRun(s, t.Run)
	case feature.StepsPane:
		s.texts = append(s.texts, t.Steps.Cover())
		s.buttons = append(s.buttons, t.Steps.Actions()...)
		s.buttons = append(s.buttons, t.Steps.OutlineActions()...)
		s.buttons = append(s.buttons, t.Solution.TallyAction())
	}
}

func addRun[P comparable](s *sight, run *testrun.Run[P]) {
	if !run.IsShown() {
		return
	}
	texts := run.Texts()
	s.texts = append(s.texts, run.Caption(), words.Text(texts.Input), words.Text(texts.Output.Text), words.Text(texts.Right.Text), words.Text(texts.Errors))
	s.texts = append(s.texts, run.Remarks()...)
	for i := range run.Len() {
		s.texts = append(s.texts, run.Row(i).Title, run.Row(i).Detail)
	}
	s.buttons = append(s.buttons, run.Buttons()...)
	s.buttons = append(s.buttons, run.MainAction(), run.WatchAction(), run.ForgetAction())
}
