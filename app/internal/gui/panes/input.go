package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/feature/edit"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// mostTyped is the longest text that Fyne's Entry edits without lagging.
const mostTyped = 8 << 10

type input[P comparable] struct {
	root
	editor *edit.Editor[P]
	entry  *inputEntry
	viewer *controls.TextView // in place of the entry for a large case
	remark kit.Note
}

// NewInput returns the pane that shows the selected case in the judge's format, and follows typing.
func NewInput[P comparable](editor *edit.Editor[P]) Pane {
	p := &input[P]{editor: editor, entry: newInputEntry(editor.Paste, editor.PasteText), viewer: controls.NewTextView(), remark: kit.NewNote(words.Message{})}
	p.entry.OnChanged = p.typed
	p.content = container.NewPadded(container.NewBorder(nil, p.remark.RichText, nil, nil, container.NewStack(p.entry, p.viewer)))
	return p
}

func (p *input[P]) Focus() fyne.Focusable {
	if p.viewer.Visible() {
		return p.viewer
	}
	return p.entry
}

// typed also hears of the text that Refresh puts in, which changes nothing.
func (p *input[P]) typed(text string) {
	if shown, _ := p.editor.InputText(); text != shown {
		p.editor.TypeInput(text)
	}
}

func (p *input[P]) Refresh() {
	text, fault := p.editor.InputText()
	large := len(text) > mostTyped && text != p.entry.Text
	controls.SetVisible(p.entry, !large)
	controls.SetVisible(p.viewer, large)
	if large {
		p.viewer.SetText(text, controls.TextMark{})
		p.remark.Set(words.Say("This case is too large to edit as text. Edit it on the board."), theme.Muted)
		return
	}
	if text != p.entry.Text {
		p.entry.SetText(text)
	}
	if fault != nil {
		p.remark.Set(words.Say("{fault} The board shows the last good text.", translate.Sentence(words.Of(fault))), base.ColorNameError)
	} else {
		p.remark.Set(words.Join(words.Say("Type here, and the board follows."), p.editor.InputLegend()), theme.Muted)
	}
}

// An inputEntry lets Tab move on, and sends a paste that it cannot hold to the case list.
type inputEntry struct {
	widget.Entry
	paste      func(takeText func(text string))
	pasteCases func(text string)
}

func newInputEntry(paste func(takeText func(text string)), pasteCases func(text string)) *inputEntry {
	e := &inputEntry{paste: paste, pasteCases: pasteCases}
	e.MultiLine = true
	e.Wrapping = fyne.TextWrapOff
	e.TextStyle = fyne.TextStyle{Monospace: true}
	e.ExtendBaseWidget(e)
	return e
}

// AcceptsTab implements fyne.Tabbable.
func (e *inputEntry) AcceptsTab() bool { return false }

// TypedShortcut implements fyne.Shortcutable.
func (e *inputEntry) TypedShortcut(shortcut fyne.Shortcut) {
	switch shortcut := shortcut.(type) {
	case *fyne.ShortcutPaste:
		if _, isRead := shortcut.Clipboard.(kit.PastedText); !isRead { // it comes from the entry's own menu
			e.paste(func(text string) { e.TypedShortcut(&fyne.ShortcutPaste{Clipboard: kit.PastedText(text)}) })
			return
		}
		if text := shortcut.Clipboard.Content(); len(text) > mostTyped {
			e.pasteCases(text)
			return
		}
	case *desktop.CustomShortcut:
		// Fyne's Entry goes to the ends of the text with Page Up and Page Down alone.
		switch shortcut.KeyName {
		case fyne.KeyHome:
			e.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageUp})
		case fyne.KeyEnd:
			e.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
		}
		controls.PassShortcut(e, shortcut)
	}
	e.Entry.TypedShortcut(shortcut)
}

// TypedKey implements fyne.Focusable.
func (e *inputEntry) TypedKey(event *fyne.KeyEvent) {
	e.Entry.TypedKey(event)
	controls.PassWindowKey(e, event)
}
