package tab

import "puzzlebench/app/internal/state/ui"

// A CaseList is the left sidebar, as it stands at this moment.
type CaseList struct {
	Len, Selected int
	// Visit changes when the selected case is another one, even at the same index.
	Visit  int
	Row    func(i int) ui.Card
	Select func(i int)
	// Unsolved counts the cases that are still to be solved, if any but the selected one are.
	Unsolved int
	Stop     ui.Action
	// Button stands under the list, with More beside it unless that has no items.
	Button, More ui.Action
}

// HasCaseList reports whether the tab lists its cases, which it does once there are several.
func (t *Tab[P]) HasCaseList() bool { return t.State.Doc.Len() > 1 }

// CaseList returns the list of the cases.
func (t *Tab[P]) CaseList() CaseList {
	doc := t.State.Doc
	list := CaseList{
		Len: doc.Len(), Selected: doc.Selected(), Visit: int(doc.Version().ID),
		Row: t.caseRow, Select: doc.Select, Stop: t.Solution.StopAction(),
		Button: t.Saver.CloseFileAction(), More: ui.More(),
	}
	if doc.Solving.OthersUnsolved() > 0 { // the selected case's own progress is on the verdict card
		list.Unsolved = doc.Solving.Unsolved()
	}
	if !t.State.Traits().Single {
		list.Button = t.Editor.AddCaseAction()
		list.More = ui.More(t.Editor.CaseActions()...)
	}
	return list
}

func (t *Tab[P]) caseRow(i int) ui.Card {
	if row, checked := t.Check.Row(i); checked {
		return row
	}
	return t.Game.Row(i, t.State.CaseRow(i))
}
