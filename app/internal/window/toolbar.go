package window

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/widgets"
	"puzzlebench/widgets/controls"
)

type toolbar[P comparable] struct {
	t          *tab[P]
	content    fyne.CanvasObject
	undo, redo *controls.Button
	modes      *controls.Segments
	groups     map[widgets.Mode]*fyne.Container // the controls of each mode
	shown      widgets.Mode
	restart    *controls.Button
	aided      *widget.Check
}

func modeName(mode widgets.Mode) string {
	return [...]string{widgets.Enter: translate.Say("Enter"), widgets.Play: translate.Say("Play"), widgets.Paint: translate.Say("Paint")}[mode]
}

func newToolbar[P comparable](t *tab[P]) *toolbar[P] {
	b := &toolbar[P]{
		t:       t,
		undo:    controls.NewButton("", theme.ContentUndoIcon(), t.doc.Undo),
		redo:    controls.NewButton("", theme.ContentRedoIcon(), t.doc.Redo),
		restart: controls.NewButton(translate.Say("Start again"), theme.ViewRefreshIcon(), t.clearMarks),
	}
	row := container.NewHBox(
		controls.NewButton(translate.Say("Open"), theme.FolderOpenIcon(), t.w.chooseAndOpen),
		controls.NewButton(translate.Say("Save"), theme.DocumentSaveIcon(), func() { t.save(nil) }),
		gap(gutter, 0), b.undo, b.redo, gap(gutter, 0))

	modes := t.board.Modes()
	var names []string
	for _, mode := range modes {
		names = append(names, modeName(mode))
	}
	b.modes = controls.NewSegments(names, func(i int) { t.chooseMode(modes[i]) })
	if len(modes) > 1 {
		row.Add(b.modes)
		row.Add(gap(gutter, 0))
	}

	dropDown := func(label string, icon fyne.Resource, actions func() []action) fyne.CanvasObject {
		button := controls.NewButton(label, icon, nil)
		button.OnTapped = func() { t.w.dropDown(button, actions()) }
		return button
	}
	entering := container.NewHBox(append(t.board.Tools(), dropDown(translate.Say("Examples"), theme.ListIcon(), t.exampleActions))...)
	if _, generates := t.kind.(solvers.Generator[P]); generates {
		entering.Add(controls.NewButton(translate.Say("Generate"), theme.ContentAddIcon(), t.generate))
	}
	b.aided = widget.NewCheck(translate.Say("Mark mistakes"), func(on bool) {
		if on == t.w.settings.Unaided {
			t.w.setUnaided(!on)
		}
	})
	b.groups = map[widgets.Mode]*fyne.Container{
		widgets.Enter: entering,
		widgets.Play:  container.NewHBox(controls.NewButton(translate.Say("Hint"), theme.HelpIcon(), t.hinter.advance), b.restart, b.aided),
		widgets.Paint: container.NewHBox(dropDown(translate.Say("Thin out"), theme.ContentCutIcon(), t.thinActions)),
	}
	for _, mode := range modes {
		row.Add(b.groups[mode])
	}
	b.content = container.NewHScroll(controls.Pad(gutter, row))
	return b
}

func (b *toolbar[P]) refresh() {
	b.undo.SetEnabled(b.t.doc.CanUndo())
	b.redo.SetEnabled(b.t.doc.CanRedo())
	b.restart.SetEnabled(b.t.doc.Current().Marks != "")
	b.aided.SetChecked(!b.t.w.settings.Unaided)
	b.modes.Select(slices.Index(b.t.board.Modes(), b.t.mode))
	for mode, group := range b.groups {
		controls.SetVisible(group, mode == b.t.mode)
	}
	if b.shown != b.t.mode {
		b.shown = b.t.mode
		b.content.Refresh()
	}
}
