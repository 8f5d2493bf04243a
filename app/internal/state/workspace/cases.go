package workspace

import (
	"puzzlebench/app/internal/core/crash"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace/check"
	"puzzlebench/solvers/words"
)

// HasCaseList reports whether the tab lists its cases, which it does unless there can be only one.
func (w *Workspace[P]) HasCaseList() bool { return !w.Traits().Single || w.HasSeveralFiles() }

// HasSeveralFiles reports whether the cases are those of several files.
func (w *Workspace[P]) HasSeveralFiles() bool { return w.Doc.HasSeveralFiles() }

func (w *Workspace[P]) caseTitle(i int) words.Message {
	if w.Traits().Single && w.Doc.Source(i).Path != "" {
		return w.fileLabelOf(i)
	}
	return w.Traits().CaseName(i + 1)
}

// AddCaseAction adds a blank case, ready to be entered.
func (w *Workspace[P]) AddCaseAction() ui.Action {
	add := func() {
		w.Doc.Add(w.Doc.Blank())
		w.ChooseMode(Enter)
	}
	return ui.Action{Label: words.Say("Add case"), Keys: ui.CtrlShift("N"), Run: add}
}

// CaseActions change the selected case's place in the file.
func (w *Workspace[P]) CaseActions() []ui.Action {
	move := func(label words.Message, key string, direction document.Direction) ui.Action {
		_, exists := w.Doc.Neighbour(direction)
		return ui.Action{Label: label, Keys: ui.CtrlShift(key), Disabled: !exists, Run: func() { w.Doc.Move(direction) }}
	}
	return []ui.Action{
		{Label: words.Say("Duplicate case"), Keys: ui.Ctrl("D"), Run: w.Doc.Duplicate},
		{Label: words.Say("Delete case"), Keys: ui.CtrlShift("D"), Run: w.Doc.Delete},
		move(words.Say("Move case up"), ui.PageUp, document.Up),
		move(words.Say("Move case down"), ui.PageDown, document.Down),
	}
}

// SelectActions go to the case before or after the selected one.
func (w *Workspace[P]) SelectActions() []ui.Action {
	step := func(label words.Message, key string, direction document.Direction) ui.Action {
		neighbour, exists := w.Doc.Neighbour(direction)
		return ui.Action{Label: label, Keys: ui.Ctrl(key), Disabled: !exists, Run: func() { w.Doc.Select(neighbour) }}
	}
	return []ui.Action{
		step(words.Say("Previous case"), ui.PageUp, document.Up),
		step(words.Say("Next case"), ui.PageDown, document.Down),
	}
}

// CaseRow returns a case's name and difficulty, and how it came out, for the list.
func (w *Workspace[P]) CaseRow(i int) ui.Card {
	row := ui.Card{Title: w.caseTitle(i), Detail: words.Say("Not solved yet")}
	report, checked := w.Check.ReportOn(i)
	if checked && !w.IsPlaying() {
		row.Tone, row.Detail = check.Grade(report)
		return row
	}
	row.Title = sideBySide(row.Title, w.game.standings.Grade(i))
	switch result := w.Doc.Result(i); {
	case w.game.standings.IsFinished(i):
		row.Tone, row.Detail = ui.Good, w.success(i)
	case result.Solution != nil:
		row.Detail = result.Solution.Describe().Brief
	case crash.Is(result.Err):
		row.Tone, row.Detail = ui.Bad, words.Say("Could not be solved")
	case result.Err != nil:
		row.Detail = words.Say("Incomplete")
	}
	return row
}
