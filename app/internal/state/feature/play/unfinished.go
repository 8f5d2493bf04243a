package play

import (
	"time"

	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// UnfinishedAction lists the kept games that are still to be solved.
func (g *Game[P]) UnfinishedAction() ui.Action {
	return ui.Action{Label: words.Say("Unfinished games…"), NeedsOwnCase: true, Run: g.listUnfinished}
}

func (g *Game[P]) listUnfinished() {
	g.CatchUp()
	title := words.Say("Unfinished games")
	games := g.tab.Games.Unfinished(g.tab.Traits().Name)
	if len(games) == 0 {
		g.tab.User.Ask(title, words.Say("There are none. A game is kept from your first move."), ui.OK(nil))
		return
	}
	var names []words.Message
	for i, game := range games {
		names = append(names, words.Say("{number}. {game}", i+1, nameOf(game)))
	}
	chosen := 0
	drop := func() {
		g.askToDrop(words.Say("Drop this game?"), nameOf(games[chosen]), games[chosen], g.listUnfinished)
	}
	g.tab.User.Show(ui.Dialog{
		Title: title,
		Form:  []ui.Field{{Label: words.Say("Game"), Chosen: &chosen, Options: names}},
		Text:  words.Say("Up to {most} are kept. You are asked before one is dropped.", store.MostUnfinished),
		Choices: []ui.Choice{
			ui.Cancel(),
			{Label: words.Say("Drop the game"), Then: drop, Aside: true},
			{Label: scene.Play.Title(), Then: func() { g.resume(games[chosen]) }},
		},
	})
}

// nameOf says where and when a game was last played, and for how long in all.
func nameOf(game store.KeptGame) words.Message {
	place := words.Say("In no file")
	if game.File != "" {
		place = ui.SideBySide(words.Text(ui.Shorten(game.File)), words.Say("Case {number}", game.Number))
	}
	when := words.Text(time.Unix(0, game.Played).Format("2006-01-02 15:04"))
	return ui.SideBySide(ui.SideBySide(place, when), words.Say("{time} played", clockReading(game.Seconds)))
}

// resume plays a game in its case, if that is open, and else in front of the open file.
func (g *Game[P]) resume(game store.KeptGame) {
	cases, err := solvers.Parse(g.tab.Kind, game.Puzzle+g.tab.Traits().EndMark)
	if err != nil {
		g.tab.User.Report(words.Say("The game cannot be opened"), err)
		return
	}
	for i := range g.tab.Doc.Len() {
		if g.tab.Doc.Case(i).Puzzle == cases[0].Puzzle {
			g.tab.ChooseMode(scene.Play)
			g.tab.Doc.Select(i)
			g.PreferKept()
			return
		}
	}
	g.Visit(cases)
}

// mindTheLimit offers to drop the oldest unfinished game, if there are too many.
func (g *Game[P]) mindTheLimit() {
	games := g.tab.Games.Unfinished(g.tab.Traits().Name)
	if len(games) > store.MostUnfinished {
		oldest := games[len(games)-1]
		text := words.Say("Up to {most} unfinished games are kept. The oldest is: {game}", store.MostUnfinished, nameOf(oldest))
		g.askToDrop(words.Say("Drop your oldest unfinished game?"), text, oldest, func() {})
	}
}

func (g *Game[P]) askToDrop(title, text words.Message, game store.KeptGame, then func()) {
	drop := func() {
		// An open case would otherwise bring the game back.
		g.timer.Stop()
		g.tab.Games.Keep(store.KeptGame{GameKey: game.GameKey})
		g.tab.Doc.RecallAll()
		g.tab.WorkChanged()
		then()
	}
	g.tab.User.Ask(title, text, ui.Choice{Label: words.Say("Keep it"), Then: then}, ui.Choice{Label: words.Say("Drop the game"), Then: drop, Aside: true})
}
