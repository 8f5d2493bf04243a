package play

import (
	"path/filepath"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/solvers"
)

// A keeper holds the cases and the kept games in step. It implements [document.Keeper].
type keeper[P comparable] struct {
	*Game[P]
	// rivals came in with other marks than their puzzle's kept game. They are kept from their next move on.
	rivals map[solvers.Case[P]]bool
	// passing is the game that the last edit of a puzzle made. The next edit replaces it, unless it is played.
	passing store.GameKey
}

func hasMoves[P comparable](c solvers.Case[P]) bool { return c.Marks != "" || c.Trials != "" }

func withMovesOf[P comparable](game store.KeptGame, c solvers.Case[P]) solvers.Case[P] {
	c.Marks, c.Trials = game.Marks, solvers.TrialsOf(game.Trials...)
	return c
}

func (g *Game[P]) find(puzzle P) (store.KeptGame, bool) {
	return g.tab.Games.Find(g.tab.GameKey(puzzle))
}

// gameOf returns a puzzle's game with a case's moves.
func (g *Game[P]) gameOf(c solvers.Case[P]) store.KeptGame {
	game, _ := g.find(c.Puzzle)
	game.Marks, game.Trials = c.Marks, c.Trials.Starts()
	game.Solved = c.Marks != "" && g.player.IsFinished(c)
	return game
}

func (k *keeper[P]) Arrive(id document.CaseID, c solvers.Case[P]) solvers.Case[P] {
	if hasMoves(c) {
		if game, _ := k.find(c.Puzzle); !game.HasMoves() {
			k.tab.Games.Keep(k.gameOf(c))
		} else if withMovesOf(game, c) != c {
			k.rivals[c] = true
		}
	}
	return k.Recall(id, c)
}

func (k *keeper[P]) Recall(id document.CaseID, c solvers.Case[P]) solvers.Case[P] {
	if c.Puzzle == k.timed {
		k.timer.Stop() // which keeps its time
	}
	if k.tab.Games.IsEmpty() || k.rivals[c] {
		return c
	}
	game, found := k.find(c.Puzzle)
	if !found {
		return c
	}
	k.timer.Set(id, game.Seconds)
	k.hintsTaken[id] = game.Hints
	if game.Solved || game.Covered && game.HasMoves() {
		k.tab.Doc.SetCovered(id, !game.Solved)
	}
	return withMovesOf(game, c)
}

func (k *keeper[P]) Edited(before solvers.Case[P]) {
	now := k.tab.Doc.Current()
	if now.Puzzle == before.Puzzle {
		if now.Marks != before.Marks || now.Trials != before.Trials {
			k.keepSelected()
		}
		return
	}
	if k.passing == k.tab.GameKey(before.Puzzle) {
		k.tab.Games.Drop(k.passing)
		k.passing = store.GameKey{}
	}
	if game, _ := k.find(now.Puzzle); hasMoves(now) && !game.HasMoves() {
		k.keepSelected()
		k.passing = game.GameKey
	}
}

// keepSelected keeps the selected case's game as it stands.
func (k *keeper[P]) keepSelected() {
	doc := k.tab.Doc
	id := doc.Version().ID
	earlier, _ := k.find(doc.Current().Puzzle)
	game := k.gameOf(doc.Current())
	if game.Solved {
		doc.SetCovered(id, false)
	}
	game.Seconds, game.Hints, game.Covered = k.timer.Seconds(id), k.hintsTaken[id], doc.IsCovered(doc.Selected())
	if path := k.tab.Source().Path; path != "" {
		game.File, game.Number = filepath.Base(path), doc.Number(doc.Selected())
	}
	k.passing = store.GameKey{}
	k.tab.Games.Keep(game)
	if game.IsUnfinished() && !earlier.IsUnfinished() && k.tab.IsPlaying() {
		k.mindTheLimit()
	}
}

// keepTime keeps the time of the case that was timed last, which may have gone.
func (g *Game[P]) keepTime() {
	game, _ := g.find(g.timed)
	if seconds := g.timer.Seconds(g.timer.timed); seconds > game.Seconds {
		game.Seconds = seconds
		g.tab.Games.Keep(game)
	}
}

// countHint notes that a hint has been taken, which also ends a pause.
func (g *Game[P]) countHint() {
	g.pausedAt = position[P]{}
	g.hintsTaken[g.tab.Doc.Version().ID]++
	g.keeper.keepSelected()
}

// IsKept reports whether a case's moves would outlive it.
func (g *Game[P]) IsKept(c solvers.Case[P]) bool {
	return !hasMoves(c) || !g.keeper.rivals[c] && g.tab.Games.IsSafe(g.tab.GameKey(c.Puzzle))
}

// CatchUp shows what has been played in other windows.
func (g *Game[P]) CatchUp() {
	if g.player != nil {
		g.timer.Stop()
		g.tab.Games.Refresh()
		g.tab.Doc.RecallAll()
		g.tab.Changed()
	}
}

// PreferKept puts the kept game on the board, if the selected case came with other marks. Undo brings those back.
func (g *Game[P]) PreferKept() {
	if c := g.tab.Doc.Current(); g.keeper.rivals[c] {
		game, _ := g.find(c.Puzzle)
		g.timer.Set(g.tab.Doc.Version().ID, game.Seconds)
		g.hintsTaken[g.tab.Doc.Version().ID] = game.Hints
		g.tab.Doc.Edit(withMovesOf(game, c))
	}
}

// Record adds to a case's record for the autosave what the game knows of it.
func (g *Game[P]) Record(id document.CaseID, c solvers.Case[P], record store.Case) store.Case {
	record.Seconds, record.Hints = g.timer.Seconds(id), g.hintsTaken[id]
	if hasMoves(c) && !g.keeper.rivals[c] {
		game, _ := g.find(c.Puzzle)
		record.Played = game.Played
	}
	return record
}

// RestoreTime gives a case from the autosave its own time and hints, if its moves are not the kept game's.
func (g *Game[P]) RestoreTime(i int, record store.Case) {
	if id := g.tab.Doc.ID(i); g.keeper.rivals[g.tab.Doc.Case(i)] {
		g.timer.Set(id, record.Seconds)
		g.hintsTaken[id] = record.Hints
	}
}

// Reconcile returns a case from the autosave with its own moves or the kept game's, whichever are later.
func (g *Game[P]) Reconcile(c solvers.Case[P], record store.Case) solvers.Case[P] {
	if g.player == nil || !hasMoves(c) && record.Seconds == 0 {
		return c
	}
	game, found := g.find(c.Puzzle)
	switch {
	case !found || game.Played < record.Played:
		game = g.gameOf(c)
		game.Seconds, game.Hints, game.Covered = record.Seconds, record.Hints, record.Covered
		g.tab.Games.Keep(game)
	case record.Played != 0:
		return withMovesOf(game, c)
	}
	return c
}
