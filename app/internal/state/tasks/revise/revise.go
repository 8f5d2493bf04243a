// Package revise has the actions with which a setter changes a puzzle's clues.
package revise

import (
	"context"
	"math/rand/v2"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Actions returns the menus Thin out and Add numbers, or none if the kind has no clues to choose.
func Actions[P comparable](work *workspace.Workspace[P], user *ui.User) []ui.Action {
	setter, sets := work.Kind.(solvers.Setter[P])
	if !sets {
		return nil
	}
	r := reviser[P]{work: work, user: user, setter: setter}
	return []ui.Action{r.thinMenu(), r.numbersMenu()}
}

type reviser[P comparable] struct {
	work   *workspace.Workspace[P]
	user   *ui.User
	setter solvers.Setter[P]
}

// A change is one of a setter's methods.
type change[P comparable] func(context.Context, solvers.ClueRequest[P]) (solvers.ClueChange[P], error)

func (r reviser[P]) thinMenu() ui.Action {
	var levels []ui.Action
	for _, level := range r.setter.ThinLevels() {
		thin := func(ctx context.Context, revision solvers.ClueRequest[P]) (solvers.ClueChange[P], error) {
			return r.setter.ThinOut(ctx, revision, level.Name, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
		}
		run := func() { r.await(words.Say("Thinning out"), words.Say("The puzzle was not thinned out"), thin) }
		levels = append(levels, ui.Action{Label: level.Title, Run: run})
	}
	return ui.Action{Label: words.Say("Thin out"), Icon: ui.IconCut, Items: ui.Groups(levels, r.work.Setting.SymmetryActions())}
}

func (r reviser[P]) numbersMenu() ui.Action {
	adding := func(label words.Message, keys ui.Keys, add change[P]) ui.Action {
		run := func() { r.await(words.Say("Choosing numbers"), words.Say("No numbers were added"), add) }
		return ui.Action{Label: label, Keys: keys, Run: run}
	}
	return ui.Action{Label: words.Say("Add numbers"), Icon: ui.IconAdd, Items: []ui.Action{
		adding(words.Say("Make unique"), ui.Ctrl("U"), r.setter.MakeUnique),
		adding(words.Say("Make easier"), ui.CtrlShift("U"), r.setter.MakeEasier),
		adding(words.Say("Show all numbers"), ui.Keys{}, r.setter.ShowAll),
	}}
}

// await makes a change to the selected case, as one step to undo.
func (r reviser[P]) await(title, failure words.Message, revise change[P]) {
	doc := r.work.Doc
	selected := doc.Selected()
	revision := solvers.ClueRequest[P]{Case: doc.Current(), Symmetry: r.work.Setting.Symmetry()}
	if result := doc.Result(selected); result.Found() > 0 {
		revision.Shown = result.Solution.Figure(r.work.ShownSolution()).Marks
	}
	ui.Await(r.user, ui.Task[solvers.ClueChange[P]]{
		Title:   title,
		Failure: failure,
		Work: func(ctx context.Context, _ ui.Progress) (solvers.ClueChange[P], error) {
			return revise(ctx, revision)
		},
	}, func(revised solvers.ClueChange[P]) {
		doc.Select(selected) // a check that ended meanwhile may have led to another case
		doc.Edit(revised.Case)
		r.user.Notify(ui.Good, revised.News)
	})
}
