package window

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/document"
	"puzzlebench/resources/examples"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/paint"
)

// A tab is one puzzle's part of the window. Data flows one way: a gesture edits
// the document, the document calls refresh, and refresh redraws every part.
type tab[P comparable] struct {
	w       *Window
	kind    solvers.Kind[P]
	painter paint.Painter[P]
	doc     *document.Document[P]
	mode    widgets.Mode

	root    fyne.CanvasObject
	board   widgets.Board[P]
	toolbar *toolbar[P]
	cases   *caseList[P] // nil if a file holds one case
	verdict *verdict[P]
	hinter  *hinter[P]
	answer  *answerPane[P]
	check   *checkPane[P] // nil if outputs cannot be checked
	panes   []pane
	paneBar *tabs
	offer   *replaceOffer[P]

	generateForm *generateForm[P] // nil until it is first used
}

// A pane is one of the views under the verdict. Only the one in front is kept fresh.
type pane interface {
	title() string
	content() fyne.CanvasObject
	// focus returns what gets the keyboard when a key brings the pane up.
	focus() fyne.Focusable
	refresh()
}

// A boardPane is a pane that shows things on the board while it is in front.
type boardPane interface {
	figure() (solvers.Figure, bool)
	leave()
}

func newTab[P comparable](w *Window, kind solvers.Kind[P], painter paint.Painter[P], newBoard func(widgets.Host[P]) widgets.Board[P]) *tab[P] {
	t := &tab[P]{w: w, kind: kind, painter: painter, doc: document.New(kind, w.Post)}
	t.board = newBoard(t)
	t.verdict, t.hinter, t.answer = newVerdict(t), newHinter(t), newAnswerPane(t)
	t.toolbar, t.offer = newToolbar(t), newReplaceOffer(t)
	t.panes = []pane{t.answer, newInputPane(t)}
	if checker, ok := kind.(solvers.Checker[P]); ok {
		t.check = newCheckPane(t, checker)
		t.panes = append(t.panes, t.check)
	}
	if explainer, ok := kind.(solvers.Explainer[P]); ok {
		t.panes = append(t.panes, newStepsPane(t, explainer))
	}
	t.paneBar = newTabs()
	for _, p := range t.panes {
		t.paneBar.add(p.title(), p.content())
	}
	t.paneBar.onSelected = func() {
		for _, p := range t.panes {
			if left, ok := p.(boardPane); ok && p != t.pane() {
				left.leave()
			}
		}
		if _, takesBoard := t.pane().(boardPane); takesBoard && t.mode == widgets.Paint {
			t.mode = widgets.Enter
		}
		t.refresh()
	}
	t.root = t.layOut()

	t.doc.Load(t.example(examples.Of(kind.Traits().Name)[0]), document.Source{}, false)
	t.doc.OnChanged, t.doc.OnProgress = t.changed, t.progressed
	return t
}

func (t *tab[P]) layOut() fyne.CanvasObject {
	buttons := container.NewGridWithColumns(2,
		controls.NewButton(translate.Say("Copy answer"), nil, t.copyAnswer).Primary(),
		controls.NewButton(translate.Say("Save answer"), nil, t.saveAnswer))
	side := atLeast(300, 0, controls.Pad(gutter, container.NewBorder(container.NewVBox(t.verdict.content, t.hinter.content, t.offer.content), buttons, nil, nil, t.paneBar.content)))
	body := controls.NewSidebar(controls.Right, 400, side, t.board)
	if !t.traits().Single {
		t.cases = newCaseList(t)
		body = controls.NewSidebar(controls.Left, 176, t.cases.content, body)
	}
	return tightBorder(tightColumn(t.toolbar.content, widget.NewSeparator()), nil, body)
}

func (t *tab[P]) example(example examples.Example) []solvers.Case[P] {
	cases, err := solvers.Parse(t.kind, example.Input)
	if err != nil {
		panic(err) // the text is built in, and tested
	}
	return cases
}

func (t *tab[P]) traits() solvers.Traits            { return t.kind.Traits() }
func (t *tab[P]) content() fyne.CanvasObject        { return t.root }
func (t *tab[P]) source() document.Source           { return t.doc.Source() }
func (t *tab[P]) recognizes(line solvers.Line) bool { return t.kind.Recognizes(line) }
func (t *tab[P]) pane() pane                        { return t.panes[t.paneBar.SelectedIndex()] }
func (t *tab[P]) redo()                             { t.doc.Redo() }
func (t *tab[P]) isPlaying() bool                   { return t.mode == widgets.Play }

func (t *tab[P]) read(lines *solvers.Lines) (arrival, error) {
	cases, err := solvers.ReadAll(t.kind, lines)
	return arrival{
		page: t, count: len(cases), foreign: lines.Foreign, warnings: lines.Warnings,
		load: func(source document.Source) { t.load(cases, source, false) },
		take: func() { t.paste(cases) },
	}, err
}

// load replaces the file, and with it any output that was being checked.
func (t *tab[P]) load(cases []solvers.Case[P], source document.Source, modified bool) {
	if t.check != nil {
		t.check.forget()
	}
	t.doc.Load(cases, source, modified)
}

func (t *tab[P]) isChecking() bool { return t.check != nil && t.pane() == pane(t.check) }

func (t *tab[P]) outputTaker(in input) (take func(input), expected bool) {
	if t.check == nil {
		return nil, false
	}
	return t.check.take, t.isChecking() && t.check.looksLikeOutput(in)
}

func (t *tab[P]) activate() {
	t.refresh()
	t.focusBoard()
}

func (t *tab[P]) focusBoard() { t.w.native.Canvas().Focus(t.board) }

// Edit implements widgets.Host.
func (t *tab[P]) Edit(edited solvers.Case[P]) { t.doc.Edit(edited) }

// SetMode implements widgets.Host.
func (t *tab[P]) SetMode(mode widgets.Mode) {
	if t.mode != mode {
		if t.mode = mode; mode == widgets.Paint {
			t.reclaimBoard()
		}
		t.changed()
	}
}

// reclaimBoard puts away a pane that shows its own things on the board.
func (t *tab[P]) reclaimBoard() {
	if _, takesBoard := t.pane().(boardPane); takesBoard {
		t.paneBar.SelectIndex(0)
	}
}

// Advise implements widgets.Host.
func (t *tab[P]) Advise(advice words.Message) {
	if t.w.isCurrent(t) {
		t.w.status.advise(advice)
	}
}

// changed is refresh for a change that the autosave keeps.
func (t *tab[P]) changed() {
	t.refresh()
	t.w.workChanged()
}

// refresh brings every part up to date. A tab at the back waits until it is activated.
func (t *tab[P]) refresh() {
	if !t.w.isCurrent(t) {
		return
	}
	if t.check != nil {
		t.check.follow()
	}
	t.verdict.refresh()
	t.hinter.refresh()
	t.offer.refresh()
	t.pane().refresh()
	t.present()
	t.toolbar.refresh()
	if t.cases != nil {
		t.cases.refresh()
	}
	t.w.showFileName(t.fileLabel())
	t.w.refreshMenus()
	t.w.dropHiddenFocus()
}

func (t *tab[P]) present() {
	t.board.Present(widgets.Scene[P]{
		Case: t.doc.Current(), Mode: t.mode, Figure: t.figure(), Unaided: t.w.settings.Unaided, Visit: t.doc.Visit(),
	})
}

// progressed spares the board while it is only other cases that get solved.
func (t *tab[P]) progressed() {
	if t.verdict.isStale() {
		t.refresh()
	} else if t.cases != nil && t.w.isCurrent(t) {
		t.cases.refresh()
		t.w.dropHiddenFocus()
	}
}

// figure chooses what the board draws on the puzzle.
func (t *tab[P]) figure() solvers.Figure {
	if t.isPlaying() {
		return t.hinter.figure()
	}
	if p, ok := t.pane().(boardPane); ok {
		if figure, ok := p.figure(); ok {
			return figure
		}
	}
	return t.verdict.figure
}

func (t *tab[P]) fileName() string {
	if path := t.source().Path; path != "" {
		return shorten(filepath.Base(path))
	}
	return translate.Say("Untitled")
}

func (t *tab[P]) fileLabel() string {
	if t.doc.IsModified() {
		return translate.Say("{file} (not saved)", t.fileName())
	}
	return t.fileName()
}
