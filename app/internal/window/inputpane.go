package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// mostTyped is the longest text that Fyne's Entry edits without lagging.
const mostTyped = 8 << 10

// An inputPane shows the selected case in the judge's format, and follows typing.
type inputPane[P comparable] struct {
	t       *tab[P]
	root    fyne.CanvasObject
	entry   *inputEntry
	viewer  *controls.TextView // in place of the entry for a large case
	remark  note
	puzzle  P   // the one that the text stands for
	visit   int // and its case
	filling bool
}

func newInputPane[P comparable](t *tab[P]) *inputPane[P] {
	p := &inputPane[P]{t: t, entry: newInputEntry(t.w), viewer: controls.NewTextView(), remark: newNote(""), visit: -1}
	p.entry.OnChanged = p.typed
	p.root = container.NewPadded(container.NewBorder(nil, p.remark.RichText, nil, nil, container.NewStack(p.entry, p.viewer)))
	return p
}

func (p *inputPane[P]) title() string              { return translate.Say("Input") }
func (p *inputPane[P]) content() fyne.CanvasObject { return p.root }

func (p *inputPane[P]) focus() fyne.Focusable {
	if p.viewer.Visible() {
		return p.viewer
	}
	return p.entry
}

// refresh leaves the text as it was typed for as long as it means the same puzzle.
func (p *inputPane[P]) refresh() {
	doc := p.t.doc
	if p.puzzle == doc.Current().Puzzle && p.visit == doc.Visit() {
		return
	}
	p.puzzle, p.visit = doc.Current().Puzzle, doc.Visit()
	text := string(p.t.kind.AppendInput(nil, p.puzzle))
	large := len(text) > mostTyped
	controls.SetVisible(p.entry, !large)
	controls.SetVisible(p.viewer, large)
	if large {
		p.viewer.SetText(text, controls.TextMark{})
		p.remark.set(translate.Say("This case is too large to edit as text. Edit it on the board."), theme.Muted)
		return
	}
	p.filling = true
	p.entry.SetText(text)
	p.filling = false
	p.invite()
}

func (p *inputPane[P]) invite() {
	p.remark.set(translate.Say("Type here, and the board follows."), theme.Muted)
}

func (p *inputPane[P]) typed(text string) {
	if p.filling {
		return
	}
	cases, err := solvers.Parse(p.t.kind, text)
	if err != nil {
		p.remark.set(translate.Say("{fault} The board shows the last good text.", translate.Sentence(words.Of(err))), base.ColorNameError)
		return
	}
	p.invite()
	if len(cases) > 1 || cases[0].Marks != "" {
		p.t.doc.Replace(cases)
		return
	}
	p.puzzle = cases[0].Puzzle
	p.t.doc.Edit(solvers.Case[P]{Puzzle: p.puzzle, Marks: p.t.doc.Current().Marks})
}

// An inputEntry lets Tab move on, and sends what it cannot hold to the case list.
type inputEntry struct {
	widget.Entry
	w *Window
}

func newInputEntry(w *Window) *inputEntry {
	e := &inputEntry{w: w}
	e.MultiLine, e.Wrapping, e.TextStyle = true, fyne.TextWrapOff, fyne.TextStyle{Monospace: true}
	e.ExtendBaseWidget(e)
	return e
}

// AcceptsTab implements fyne.Tabbable.
func (e *inputEntry) AcceptsTab() bool { return false }

// TypedShortcut implements fyne.Shortcutable.
func (e *inputEntry) TypedShortcut(shortcut fyne.Shortcut) {
	switch shortcut := shortcut.(type) {
	case *fyne.ShortcutPaste:
		if text := shortcut.Clipboard.Content(); len(text) > mostTyped {
			e.w.pasteCases(text)
			return
		}
	case *desktop.CustomShortcut:
		// Fyne's Entry goes to the ends of the text with Page Up and Page Down alone.
		if key, ok := map[fyne.KeyName]fyne.KeyName{fyne.KeyHome: fyne.KeyPageUp, fyne.KeyEnd: fyne.KeyPageDown}[shortcut.KeyName]; ok {
			e.TypedKey(&fyne.KeyEvent{Name: key})
		}
		controls.PassShortcut(e, shortcut)
	}
	e.Entry.TypedShortcut(shortcut)
}
