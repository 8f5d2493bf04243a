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
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/tab"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/widgets"
	"puzzlebench/widgets/controls"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
)

// The widths of the two sidebars: the least, and the one that they start with.
const (
	listLeast, listWidth = 160, 176
	sideLeast, sideWidth = panes.LeastWidth + 2*kit.Gutter, 400
	testsWidth           = 210 // of the left one, while it lists a run
)

// A Puzzle is a kind of puzzle with its board, ready to be given a tab.
type Puzzle func(*Window) page

// A page is a tabView with its puzzle's type hidden.
type page struct {
	content fyne.CanvasObject
	refresh func()
	topic   helpwindow.Topic
}

// For gives a kind of puzzle a tab.
func For[P comparable](kind solvers.Kind[P], painter paint.Painter[P], newBoard func(widgets.Host[P]) widgets.Board[P]) Puzzle {
	return func(w *Window) page { return newTabView(w, kind, painter, newBoard).page }
}

// newPane returns the view of a pane.
func newPane[P comparable](t *tab.Tab[P], pane feature.Pane) panes.Pane {
	switch pane {
	case feature.AnswerPane:
		return panes.NewAnswer(t.Answer)
	case feature.InputPane:
		return panes.NewInput(t.Editor)
	case feature.CheckPane:
		return panes.NewCheck(t.Check, t.Run)
	case feature.StepsPane:
		return panes.NewSteps(t.Steps, t.Solution.TallyAction)
	}
	panic("newPane has no view for the pane " + pane.Title.String())
}

// A tabView lays out the views of one tab, and refreshes them when that changes.
type tabView[P comparable] struct {
	page
	window *Window
	tab    *tab.Tab[P]
	board  widgets.Board[P]

	views   []panes.View // those that always show
	verdict panes.View
	paneBar *kit.Tabs
	panes   []panes.Pane // in the order of tab.Panes

	toolbar                  fyne.CanvasObject
	fullScreen               kit.Control       // the buttons that stand in for the bars
	left, right              fyne.CanvasObject // the sidebars
	list, tests, failingCase fyne.CanvasObject // what the left one may hold
	game, cards              fyne.CanvasObject // what the right one may have at its top
	buttons                  fyne.CanvasObject // and at its bottom
	leftBar, sidebar         controls.Sidebar  // that hold the left one and the right one
}

func newTabView[P comparable](w *Window, kind solvers.Kind[P], painter paint.Painter[P], newBoard func(widgets.Host[P]) widgets.Board[P]) *tabView[P] {
	t := desk.Add(w.desk, kind, painter)
	v := &tabView[P]{window: w, tab: t, board: newBoard(t.Host())}
	t.UseBoard(v.board)

	board := panes.NewBoard(v.board, func() scene.Scene[P] { return t.Shown().Scene })
	list := panes.NewCaseList(t.CaseList)
	game := panes.NewGame(t.Game, t.GamePrompt, t.GameMenu)
	v.game = v.add(game)
	v.right = padded(sideLeast, v.buildRight())
	v.left = padded(listLeast, v.buildLeft(list))
	controls.SetVisible(v.left, t.HasCaseList())
	v.sidebar = controls.NewSidebar(controls.Right, sideWidth, v.right, v.add(board))
	v.leftBar = controls.NewSidebar(controls.Left, listWidth, v.left, v.sidebar.Content)
	v.toolbar = kit.TightColumn(v.add(panes.NewToolbar(t.Toolbar, v.board.Tools())), widget.NewSeparator())
	v.page = page{
		content: kit.TightBorder(v.toolbar, nil, v.leftBar.Content),
		refresh: v.refreshAll,
		topic:   helpwindow.PuzzleTopic(kind, painter),
	}

	t.Listeners = tab.Listeners{
		OnChanged:      v.refreshAll,
		OnProgress:     func() { v.refreshOnly(list, v.verdict, v.frontPane()) },
		OnTick:         game.RefreshClock,
		OnMenusChanged: w.shell.RefreshMenus,
		OnAdvice:       w.shell.Advise,
		OnFocusBoard:   func() { w.native.Canvas().Focus(v.board) },
		OnFocusPane:    func() { w.native.Canvas().Focus(v.frontPane().Focus()) },
	}
	return v
}

// add has a view refreshed with the others, and returns its content.
func (v *tabView[P]) add(view panes.View) fyne.CanvasObject {
	v.views = append(v.views, view)
	return view.Content()
}

func padded(leastWidth float32, sidebar fyne.CanvasObject) fyne.CanvasObject {
	return kit.AtLeast(leastWidth, 0, controls.Pad(kit.Gutter, sidebar))
}

func (v *tabView[P]) buildLeft(list panes.View) fyne.CanvasObject {
	v.list = v.add(list)
	v.failingCase = v.add(panes.NewFailingCase(v.tab.Run.FailingPrompt))
	v.failingCase.Hide()
	v.tests = v.add(panes.NewTestList(v.tab.Run))
	v.tests.Hide()
	return container.NewBorder(nil, v.failingCase, nil, nil, v.list, v.tests)
}

// buildRight returns the verdict, the panes under it, and the answer's buttons.
func (v *tabView[P]) buildRight() fyne.CanvasObject {
	t := v.tab
	v.paneBar = kit.NewTabs()
	for _, pane := range t.Panes() {
		view := newPane(t, pane)
		v.panes = append(v.panes, view)
		v.paneBar.Add(pane.Title, view.Content())
	}
	v.paneBar.OnSelected = func(index int) { t.State.ShowPane(t.Panes()[index]) }

	v.verdict = panes.NewVerdict(func() ui.Verdict { return t.Shown().Verdict })
	prompt := panes.NewPrompt(func() ui.Prompt { return t.Shown().Prompt })
	v.cards = container.NewVBox(v.add(v.verdict), v.add(prompt))
	v.buttons = v.add(panes.NewAnswerButtons(t.Answer))
	v.fullScreen = kit.NewRow(kit.WrappingRow(panes.LeastWidth), v.fullScreenActions)
	return container.NewBorder(container.NewVBox(v.fullScreen.Content, v.game, v.cards), v.buttons, nil, nil, v.paneBar.Content)
}

// isBare reports whether a game has the screen to itself. The other modes need the toolbar and the status line.
func (v *tabView[P]) isBare() bool {
	return v.window.desk.IsFullScreen() && v.tab.Game.Folding.IsFolded()
}

func (v *tabView[P]) fullScreenActions() []ui.Action {
	leave := v.window.desk.LeaveFullScreenAction()
	if v.isBare() {
		return []ui.Action{v.tab.Game.HintAction(), leave}
	}
	return []ui.Action{leave}
}

func (v *tabView[P]) paneIndex() int { return slices.Index(v.tab.Panes(), v.tab.State.Pane()) }

func (v *tabView[P]) frontPane() panes.Pane { return v.panes[v.paneIndex()] }

// refreshAll redraws every view. A tab at the back waits until it comes to the front.
func (v *tabView[P]) refreshAll() {
	if !v.tab.State.IsInFront() {
		return
	}
	v.paneBar.Select(v.paneIndex())
	v.frontPane().Refresh()
	for _, view := range v.views {
		view.Refresh()
	}
	v.fullScreen.Refresh()
	v.window.shell.TuckStatus(v.isBare())
	v.refreshSides()
	v.shareWidth()
	v.window.refreshFrame()
}

// refreshSides shows those parts round the board that have a use now.
func (v *tabView[P]) refreshSides() {
	failing := v.tab.Shown().IsFailingCase
	testing := v.tab.Run.HasList()
	pane := v.tab.State.Pane()
	aboutAnswer := pane == feature.AnswerPane || pane == feature.InputPane
	playing := v.tab.Game.IsOn()
	folded := v.tab.Game.Folding.IsFolded()
	wanted := map[fyne.CanvasObject]bool{
		v.toolbar:            !v.isBare(),
		v.fullScreen.Content: v.window.desk.IsFullScreen(),
		v.left:               !folded && (failing || testing || v.tab.HasCaseList()),
		v.list:               !failing && !testing,
		v.tests:              testing,
		v.failingCase:        failing,
		v.game:               playing,
		v.cards:              !playing,
		v.paneBar.Content:    !folded,
		v.buttons:            !folded && !failing && aboutAnswer, // they are about the answer to the open file
	}
	changed := false
	for part, visible := range wanted {
		changed = changed || part.Visible() != visible
		controls.SetVisible(part, visible)
	}
	if changed {
		v.content.Refresh()
	}
}

// shareWidth gives the answer the width that the board cannot use.
func (v *tabView[P]) shareWidth() {
	needs := controls.Needs{Usual: sideLeast}
	if !v.tab.Game.Folding.IsFolded() {
		answerWidth := controls.TextWidth(v.tab.Answer.Columns()) + 2*kit.Gutter
		needs = controls.Needs{Usual: sideWidth, Most: answerWidth, MainShape: v.tab.BoardShape()}
	}
	left := controls.Needs{Usual: listWidth}
	if v.tab.Run.IsShown() { // its three texts stand side by side, and a failing case is small
		const runWidth, narrowBoard = 900, 0.55
		needs = controls.Needs{Usual: sideWidth, Most: runWidth, MainShape: narrowBoard}
		left.Usual = testsWidth
	}
	v.leftBar.SetNeeds(left)
	v.sidebar.SetNeeds(needs)
}

// refreshOnly spares the board while it is only other cases that get solved.
func (v *tabView[P]) refreshOnly(views ...panes.View) {
	if !v.tab.State.IsInFront() {
		return
	}
	for _, view := range views {
		view.Refresh()
	}
	kit.DropHiddenFocus(v.window.native.Canvas())
}
