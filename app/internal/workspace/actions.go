package workspace

import (
	"puzzlebench/app/internal/document"
	"puzzlebench/app/internal/session"
	"puzzlebench/app/internal/ui"
	"puzzlebench/app/internal/workspace/play"
	"puzzlebench/solvers/words"
)

// HistoryActions undo and redo.
func (w *Workspace[P]) HistoryActions() []ui.Action {
	return []ui.Action{
		{Label: words.Say("Undo"), Icon: ui.IconUndo, IconOnly: true, Keys: ui.Ctrl("Z"), Disabled: !w.Doc.CanUndo(), Run: w.Doc.Undo},
		{Label: words.Say("Redo"), Icon: ui.IconRedo, IconOnly: true, Keys: ui.Ctrl("Y"), OtherKeys: ui.CtrlShift("Z"), Disabled: !w.Doc.CanRedo(), Run: w.Doc.Redo},
	}
}

// HasCaseList reports whether the tab lists its cases, which it does unless there can be only one.
func (w *Workspace[P]) HasCaseList() bool { return !w.Traits().Single || w.HasSeveralFiles() }

// HasSeveralFiles reports whether the cases are those of several files.
func (w *Workspace[P]) HasSeveralFiles() bool { return w.Doc.IsList() && w.Doc.Len() > 1 }

func (w *Workspace[P]) caseTitle(i int) words.Message {
	if w.Doc.IsList() {
		return w.fileLabelOf(i)
	}
	return w.Traits().CaseName(i + 1)
}

// CaseListActions are all that change which cases there are.
func (w *Workspace[P]) CaseListActions() []ui.Action {
	switch {
	case w.HasSeveralFiles():
		return []ui.Action{w.CloseFileAction()}
	case w.Traits().Single:
		return nil
	}
	return append([]ui.Action{w.AddCaseAction()}, w.CaseActions()...)
}

// CloseFileAction takes the selected file off the list, and leaves it on the disk.
func (w *Workspace[P]) CloseFileAction() ui.Action {
	return ui.Action{Label: words.Say("Close file"), Keys: ui.CtrlShift("D"), Disabled: !w.HasSeveralFiles(), Run: w.Doc.Delete}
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

// ExamplesAction offers the built-in puzzles.
func (w *Workspace[P]) ExamplesAction() ui.Action {
	menu := ui.Action{Label: words.Say("Examples"), Icon: ui.IconList}
	for _, example := range w.examples() {
		menu.Items = append(menu.Items, ui.Action{Label: example.Title, Run: func() { w.Doc.Take(w.parseExample(example)) }})
	}
	return menu
}

// PlayAction goes into Play, or back to Enter.
func (w *Workspace[P]) PlayAction() ui.Action {
	other := Play
	if w.IsPlaying() {
		other = Enter
	}
	return ui.Action{Label: Play.Title(), Keys: ui.Ctrl("P"), Checked: w.IsPlaying(), Run: func() { w.ChooseMode(other) }}
}

// markMistakesAction switches the marks on what a player has met or broken.
func (w *Workspace[P]) markMistakesAction() ui.Action {
	toggle := func() { w.Preferences.Change(func(s *session.Settings) { s.Unaided = !s.Unaided }) }
	return ui.Action{Label: words.Say("Mark mistakes"), Checked: !w.Preferences.Get().Unaided, Run: toggle}
}

// OfferAids says which aids the board has, besides marking mistakes.
func (w *Workspace[P]) OfferAids(aids ...play.Aid) { w.aids = aids }

// AidsMenu switches each of the board's aids.
func (w *Workspace[P]) AidsMenu() ui.Action {
	items := []ui.Action{w.markMistakesAction()}
	for _, aid := range w.aids {
		isOn := aid.IsOn(w.Preferences.Get())
		toggle := func() { w.Preferences.SwitchAid(aid.Name, !isOn) }
		items = append(items, ui.Action{Label: aid.Label, Checked: isOn, Run: toggle})
	}
	return ui.Menu(words.Say("Aids"), items...)
}

// StartAgainAction clears the player's marks and trials.
func (w *Workspace[P]) StartAgainAction() ui.Action {
	cleared := w.Doc.Current()
	cleared.Marks = ""
	cleared.Trials = ""
	return ui.Action{Label: words.Say("Start again"), Icon: ui.IconRestart, Disabled: cleared == w.Doc.Current(), Run: func() { w.Doc.Edit(cleared) }}
}
