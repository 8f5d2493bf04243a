package window

import (
	"context"
	"math/rand/v2"

	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

func (t *tab[P]) thinActions() (actions []action) {
	thinner, ok := t.kind.(solvers.Thinner[P])
	if !ok {
		return nil
	}
	for _, level := range thinner.ThinLevels() {
		actions = append(actions, action{label: translate.Message(level.Title), run: func() {
			current, random := t.doc.Current(), rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
			await(t.w, task[P]{
				title:   words.Say("Thinning out"),
				failure: words.Say("The puzzle was not thinned out"),
				work: func(ctx context.Context, _ progress) (P, error) {
					return thinner.Thin(ctx, current.Puzzle, level.Name, random)
				},
			}, func(thinned P) { t.doc.Edit(solvers.Case[P]{Puzzle: thinned, Marks: current.Marks}) })
		}})
	}
	return actions
}
