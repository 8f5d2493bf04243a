package tasks

import (
	"context"
	"math/rand/v2"

	"puzzlebench/app/internal/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// thinActions has one menu of levels, or none if the kind has no clues to spare.
func (w *Workspace[P]) thinActions() []ui.Action {
	thinner, thins := w.Kind.(solvers.Thinner[P])
	if !thins {
		return nil
	}
	menu := ui.Action{Label: words.Say("Thin out"), Icon: ui.IconCut}
	for _, level := range thinner.ThinLevels() {
		menu.Items = append(menu.Items, ui.Action{Label: level.Title, Run: func() { w.thin(thinner, level) }})
	}
	return []ui.Action{menu}
}

func (w *Workspace[P]) thin(thinner solvers.Thinner[P], level solvers.Level) {
	selected := w.Doc.Selected()
	puzzle := w.Doc.Current().Puzzle
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	ui.Await(w.User, ui.Task[P]{
		Title:   words.Say("Thinning out"),
		Failure: words.Say("The puzzle was not thinned out"),
		Work: func(ctx context.Context, _ ui.Progress) (P, error) {
			return thinner.Thin(ctx, puzzle, level.Name, random)
		},
	}, func(thinned P) {
		w.Doc.Select(selected) // a check that ended meanwhile may have led to another case
		w.Doc.EditPuzzle(thinned)
	})
}
