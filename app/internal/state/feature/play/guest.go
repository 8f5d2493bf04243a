package play

import (
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// Visit plays puzzles, covered, in front of the open file, which stays as it is.
func (g *Game[P]) Visit(cases []solvers.Case[P]) { g.visit(cases, func() {}) }

// Bring is Visit for puzzles that the user has brought. A lone one is an unfinished game from the
// start. Marks that it comes with go over the kept ones as a step to undo.
func (g *Game[P]) Bring(cases []solvers.Case[P]) {
	if len(cases) > 1 {
		g.Visit(cases)
		return
	}
	g.visit([]solvers.Case[P]{{Puzzle: cases[0].Puzzle}}, func() {
		game, _ := g.find(cases[0].Puzzle)
		isNew := !game.IsUnfinished()
		game.Brought = true
		g.tab.Games.Keep(game)
		if hasMoves(cases[0]) {
			g.tab.Doc.Edit(cases[0])
		}
		if isNew {
			g.mindTheLimit()
		}
	})
}

func (g *Game[P]) visit(cases []solvers.Case[P], then func()) {
	show := func() {
		if !g.tab.Doc.HasGuest() {
			g.OwnMode = g.tab.Mode()
		}
		g.tab.Games.Refresh()
		g.tab.ChooseMode(scene.Play)
		g.tab.Doc.Visit(document.File[P]{Cases: cases, Modified: len(cases) > 1})
		g.tab.CoverCases(g.tab.Doc.WholeSpan())
		then()
	}
	if g.tab.Doc.HasGuest() {
		g.hooks.WhenGuestMayGo(show)
	} else {
		show()
	}
}

// AtOwnFile goes back from any guest to the user's own file, and then goes on.
func (g *Game[P]) AtOwnFile(then func()) {
	if !g.tab.Doc.HasGuest() {
		then()
		return
	}
	g.hooks.WhenGuestMayGo(func() {
		g.tab.Doc.GoBack()
		g.tab.SetMode(g.OwnMode)
		then()
	})
}

// GuestActions lead from a puzzle that is in no file back to the user's own. There are none without such a puzzle.
func (g *Game[P]) GuestActions() []ui.Action {
	if !g.tab.Doc.HasGuest() {
		return nil
	}
	add := func() {
		g.tab.Doc.AdoptGuest()
		g.tab.FocusBoard()
	}
	return ui.ForOwnCase(
		ui.Action{Label: words.Say("Back to my file"), Run: func() { g.AtOwnFile(g.tab.FocusBoard) }},
		ui.Action{Label: words.Say("Add to my file"), Run: add})
}
