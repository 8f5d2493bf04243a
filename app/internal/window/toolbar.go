package window

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/resources/translate"
	"puzzlebench/widgets"
	"puzzlebench/widgets/controls"
)

type toolbar[P comparable] struct {
	t          *tab[P]
	content    fyne.CanvasObject
	undo, redo *controls.Button
	modes      *controls.Segments
	editing    *fyne.Container // hidden in Play
	playing    *fyne.Container // shown only in Play
	restart    *controls.Button
	aided      *widget.Check
}

func modeName(mode widgets.Mode) string {
	if mode == widgets.Play {
		return translate.Say("Play")
	}
	return translate.Say("Enter")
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

	examples := controls.NewButton(translate.Say("Examples"), theme.ListIcon(), nil)
	examples.OnTapped = func() { t.w.dropDown(examples, t.exampleActions()) }
	b.editing = container.NewHBox(append(t.board.Tools(), examples)...)
	b.aided = widget.NewCheck(translate.Say("Mark mistakes"), func(on bool) {
		if on == t.w.settings.Unaided {
			t.w.setUnaided(!on)
		}
	})
	b.playing = container.NewHBox(controls.NewButton(translate.Say("Hint"), theme.HelpIcon(), t.hinter.advance), b.restart, b.aided)
	row.Add(b.editing)
	row.Add(b.playing)
	b.content = container.NewHScroll(controls.Pad(gutter, row))
	return b
}

func (b *toolbar[P]) refresh() {
	b.undo.SetEnabled(b.t.doc.CanUndo())
	b.redo.SetEnabled(b.t.doc.CanRedo())
	b.restart.SetEnabled(b.t.doc.Current().Marks != "")
	b.aided.SetChecked(!b.t.w.settings.Unaided)
	b.modes.Select(slices.Index(b.t.board.Modes(), b.t.mode))
	if b.playing.Visible() != b.t.isPlaying() {
		controls.SetVisible(b.editing, !b.t.isPlaying())
		controls.SetVisible(b.playing, b.t.isPlaying())
		b.content.Refresh()
	}
}
