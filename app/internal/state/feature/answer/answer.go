// Package answer shows, copies and saves the output for a file.
package answer

import (
	"bytes"
	"slices"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// An Answer is the output for the selected case's file.
type Answer[P comparable] struct {
	tab    *feature.Tab[P]
	layout solvers.Layout
	widest widest[P]
}

type widest[P comparable] struct {
	file     document.FileID
	measured document.Version[P] // the latest
	columns  int
}

// New returns the feature for a tab.
func New[P comparable](tab *feature.Tab[P]) *Answer[P] {
	return &Answer[P]{tab: tab, layout: tab.Traits().Layouts[0]}
}

// Len returns the number of the answer's parts, one for each case of the file.
func (a *Answer[P]) Len() int { return a.tab.FileSpan().Count }

// Selected returns the index of the selected case's part, and a number that changes with the case.
func (a *Answer[P]) Selected() (part, visit int) {
	return a.tab.Doc.Selected() - a.tab.FileSpan().First, int(a.tab.Doc.Version().ID)
}

// Select selects the case that a part answers.
func (a *Answer[P]) Select(part int) { a.tab.Doc.Select(a.tab.FileSpan().First + part) }

// Part returns one case's answer. While that is unknown it is empty, and instead may say why.
func (a *Answer[P]) Part(part int) (text string, instead words.Message) {
	if part >= a.Len() || a.tab.IsCovered() { // a view at the back has yet to hear that a case has gone
		return "", words.Message{}
	}
	i := a.tab.FileSpan().First + part
	if a.tab.Doc.IsCovered(i) {
		return "", words.Say("({case}: {state})", a.tab.CaseTitle(i), words.Say("Covered"))
	}
	if solution := a.tab.Doc.Solving.Result(i).Solution; solution != nil && !a.tab.IsBeingEntered(i) {
		return string(solution.AppendAnswer(nil, part+1, a.layout)), words.Message{}
	}
	if a.Len() == 1 {
		return "", words.Message{} // the verdict says why
	}
	row := a.tab.CaseRow(i)
	return "", words.Say("({case}: {state})", row.Title, row.Detail)
}

// Cover returns what stands in place of the whole answer, or nothing if that is shown.
func (a *Answer[P]) Cover() words.Message {
	if !a.tab.IsCovered() && a.Len() == 1 && a.tab.IsBeingEntered(a.tab.Doc.Selected()) {
		return words.Say("The answer appears here as soon as the numbers leave one solution.")
	}
	return a.tab.Cover()
}

// Legend explains the signs of the answer, if they need that.
func (a *Answer[P]) Legend() words.Message { return a.tab.Traits().AnswerLegend }

// Follow measures the selected case's answer.
func (a *Answer[P]) Follow() {
	doc := a.tab.Doc
	if file := doc.FileID(doc.Selected()); file != a.widest.file {
		a.widest = widest[P]{file: file}
	}
	solution := a.tab.Result().Solution
	if solution == nil || a.widest.measured == doc.Version() {
		return
	}
	a.widest.measured = doc.Version()
	for line := range bytes.Lines(solution.AppendAnswer(nil, 1, a.layout)) {
		a.widest.columns = max(a.widest.columns, len(line)-len("\n"))
	}
}

// Columns returns the length of the longest line of any answer seen in this file.
// It never shrinks, so that the board stays still as the answers come and go.
func (a *Answer[P]) Columns() int { return a.widest.columns }

// CanHide reports whether the pane offers to hide the answer.
func (a *Answer[P]) CanHide() bool { return a.tab.IsPlayable() && a.tab.Mode() == scene.Enter }

// Layout returns the layout that answers are given in.
func (a *Answer[P]) Layout() solvers.Layout { return a.layout }

// RestoreLayout chooses a stored layout, if the kind has it.
func (a *Answer[P]) RestoreLayout(layout solvers.Layout) {
	if slices.Contains(a.tab.Traits().Layouts, layout) {
		a.layout = layout
	}
}

// LayoutMenu chooses among the layouts. It has no items unless there are several.
func (a *Answer[P]) LayoutMenu() ui.Action {
	traits := a.tab.Traits()
	var layouts []ui.Action
	for _, layout := range traits.Layouts {
		choose := func() {
			a.layout = layout
			a.tab.WorkChanged()
		}
		layouts = append(layouts, ui.Action{Label: traits.LayoutTitles[layout], Checked: layout == a.layout, Run: choose})
	}
	if len(layouts) == 1 {
		layouts = nil
	}
	return ui.Menu(words.Say("Answer layout"), layouts...)
}

// HideAction keeps the answer covered in Enter too.
func (a *Answer[P]) HideAction() ui.Action {
	isOn := a.tab.Preferences.Get().HideAnswer
	toggle := func() { a.tab.Preferences.Change(func(s *store.Settings) { s.HideAnswer = !isOn }) }
	return ui.Action{
		Label: words.Say("Hide the answer"), Keys: ui.CtrlShift("H"),
		Switch: true, Checked: isOn, Run: toggle,
	}
}
