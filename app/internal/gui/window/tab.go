package window

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/gui/helpwindow"
	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/gui/panes"
	"puzzlebench/app/internal/state/desk"
	"puzzlebench/app/internal/state/tasks"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/solvers"
	"puzzlebench/widgets"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/paint"
)

// The widths of the two sidebars: the least, and the one that they start with.
const (
	listLeast, listWidth = 160, 176
	sideLeast, sideWidth = 300, 400
)

// A Puzzle is a kind of puzzle with its board, ready to be given a tab.
type Puzzle func(*Window) tabView

// A tabView is a tab with its puzzle's type hidden.
type tabView struct {
	content fyne.CanvasObject
	refresh func()
	topic   helpwindow.Topic
}

// For gives a kind of puzzle a tab.
func For[P comparable](kind solvers.Kind[P], painter paint.Painter[P], newBoard func(widgets.Host[P]) widgets.Board[P]) Puzzle {
	return func(w *Window) tabView { return newTab(w, desk.Add(w.desk, kind, painter), newBoard).view() }
}

// newPane returns the view of a pane.
func newPane[P comparable](work *tasks.Workspace[P], pane workspace.Pane) panes.Pane {
	views := map[workspace.Pane]func(*tasks.Workspace[P]) panes.Pane{
		workspace.AnswerPane: panes.NewAnswer[P],
		workspace.InputPane:  panes.NewInput[P],
		workspace.CheckPane:  panes.NewCheck[P],
		workspace.StepsPane:  panes.NewSteps[P],
	}
	return views[pane](work)
}

// A tab lays out the views of one workspace, and refreshes them when that changes.
type tab[P comparable] struct {
	window        *Window
	work          *tasks.Workspace[P]
	content       fyne.CanvasObject
	body, left    fyne.CanvasObject // all under the toolbar, and its left sidebar
	right, cards  fyne.CanvasObject // its right sidebar, and the top of that
	list, visitor fyne.CanvasObject // what that sidebar may hold
	board         *panes.Board[P]
	verdict       panes.View
	views         []panes.View // those that always show
	paneBar       *kit.Tabs
	panes         []panes.Pane // in the order of work.Panes
}

func newTab[P comparable](w *Window, work *tasks.Workspace[P], newBoard func(widgets.Host[P]) widgets.Board[P]) *tab[P] {
	t := &tab[P]{window: w, work: work, board: panes.NewBoard(work, newBoard, w.shell.Advise)}
	gameBar := panes.NewGameBar(work)
	work.OnTick = gameBar.RefreshClock
	t.right = padded(sideLeast, t.buildSide())
	body := controls.NewSidebar(controls.Right, sideWidth, t.right, t.add(t.board))
	list := panes.NewCaseList(work)
	t.list = t.add(list)
	t.visitor = t.add(panes.NewVisitor(work))
	t.visitor.Hide()
	t.left = padded(listLeast, container.NewStack(t.list, t.visitor))
	controls.SetVisible(t.left, work.HasCaseList())
	body = controls.NewSidebar(controls.Left, listWidth, t.left, body)
	t.body = container.NewBorder(nil, t.add(gameBar), nil, nil, body)
	work.OnProgress = func() { t.refreshOnly(list, t.verdict, t.panes[t.paneIndex()]) }
	toolbar := t.add(panes.NewToolbar(work, t.board.Widget.Tools()))
	t.content = kit.TightBorder(kit.TightColumn(toolbar, widget.NewSeparator()), nil, t.body)

	work.OnChanged = t.refresh
	work.Board.OnChanged = w.shell.RefreshMenus
	work.OnFocusBoard = func() { w.native.Canvas().Focus(t.board.Widget) }
	work.OnFocusPane = func() { w.native.Canvas().Focus(t.panes[t.paneIndex()].Focus()) }
	return t
}

func (t *tab[P]) view() tabView {
	return tabView{content: t.content, refresh: t.refresh, topic: helpwindow.PuzzleTopic(t.work.Kind, t.work.Painter)}
}

// add has a view refreshed with the others, and returns its content.
func (t *tab[P]) add(view panes.View) fyne.CanvasObject {
	t.views = append(t.views, view)
	return view.Content()
}

func padded(leastWidth float32, sidebar fyne.CanvasObject) fyne.CanvasObject {
	return kit.AtLeast(leastWidth, 0, controls.Pad(kit.Gutter, sidebar))
}

// buildSide returns the verdict, the panes under it, and the answer's buttons.
func (t *tab[P]) buildSide() fyne.CanvasObject {
	t.paneBar = kit.NewTabs()
	for _, pane := range t.work.Panes() {
		view := newPane(t.work, pane)
		t.panes = append(t.panes, view)
		t.paneBar.Add(pane.Title(), view.Content())
	}
	t.paneBar.OnSelected = func(index int) { t.work.ShowPane(t.work.Panes()[index]) }
	t.verdict = panes.NewVerdict(t.work.Workspace)
	t.cards = container.NewVBox(t.add(t.verdict), t.add(panes.NewPrompt(t.work.Workspace)))
	return container.NewBorder(t.cards, t.add(panes.NewAnswerButtons(t.work)), nil, nil, t.paneBar.Content)
}

func (t *tab[P]) paneIndex() int { return slices.Index(t.work.Panes(), t.work.Pane()) }

// refresh redraws every view. A tab at the back waits until it comes to the front.
func (t *tab[P]) refresh() {
	if !t.work.IsInFront() {
		return
	}
	t.paneBar.Select(t.paneIndex())
	t.panes[t.paneIndex()].Refresh()
	for _, view := range t.views {
		view.Refresh()
	}
	t.refreshSides()
	t.window.refreshFrame()
}

// refreshSides shows those parts of the sidebars that have a use now.
func (t *tab[P]) refreshSides() {
	visited, folded := t.work.HasVisitor(), t.work.IsFolded()
	wanted := map[fyne.CanvasObject]bool{
		t.left:    !folded && (visited || t.work.HasCaseList()),
		t.list:    !visited,
		t.visitor: visited,
		t.right:   !folded,
		t.cards:   !t.work.IsPlaying(), // the game bar says the same
	}
	changed := false
	for part, visible := range wanted {
		changed = changed || part.Visible() != visible
		controls.SetVisible(part, visible)
	}
	if changed {
		t.body.Refresh()
	}
}

// refreshOnly spares the board while it is only other cases that get solved.
func (t *tab[P]) refreshOnly(views ...panes.View) {
	if !t.work.IsInFront() {
		return
	}
	for _, view := range views {
		view.Refresh()
	}
	kit.DropHiddenFocus(t.window.native.Canvas())
}
