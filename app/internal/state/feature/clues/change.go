package clues

import (
	"context"
	"math/rand/v2"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// Actions returns the menus Thin out and Add numbers, or none if the kind has no clues to choose.
func (c *Clues[P]) Actions() []ui.Action {
	if c.setter == nil {
		return nil
	}
	return ui.ForOwnCase(c.thinMenu(), c.numbersMenu())
}

// A change is one of a setter's methods.
type change[P comparable] func(context.Context, solvers.ClueRequest[P]) (solvers.ClueChange[P], error)

func (c *Clues[P]) thinMenu() ui.Action {
	var levels []ui.Action
	for _, level := range c.setter.ThinLevels() {
		thin := func(ctx context.Context, request solvers.ClueRequest[P]) (solvers.ClueChange[P], error) {
			return c.setter.ThinOut(ctx, request, level.Name, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
		}
		run := func() { c.await(words.Say("Thinning out"), words.Say("The puzzle was not thinned out"), thin) }
		levels = append(levels, ui.Action{Label: level.Title, Run: run})
	}
	return ui.Action{Label: words.Say("Thin out"), Icon: ui.IconCut, Items: ui.Groups(levels, c.symmetryActions())}
}

func (c *Clues[P]) numbersMenu() ui.Action {
	adding := func(label words.Message, keys ui.Keys, add change[P]) ui.Action {
		run := func() { c.await(words.Say("Choosing numbers"), words.Say("No numbers were added"), add) }
		return ui.Action{Label: label, Keys: keys, Run: run}
	}
	return ui.Action{Label: words.Say("Add numbers"), Icon: ui.IconAdd, Items: []ui.Action{
		adding(words.Say("Make unique"), ui.Ctrl("U"), c.setter.MakeUnique),
		adding(words.Say("Make easier"), ui.CtrlShift("U"), c.setter.MakeEasier),
		adding(words.Say("Show all numbers"), ui.Keys{}, c.setter.ShowAll),
	}}
}

// await makes a change to the selected case, as one step to undo.
func (c *Clues[P]) await(title, failure words.Message, apply change[P]) {
	doc := c.tab.Doc
	selected := doc.Selected()
	request := solvers.ClueRequest[P]{Case: doc.Current(), Symmetry: c.symmetry}
	if result := doc.Solving.Result(selected); result.Found() > 0 {
		request.Shown = result.Solution.Figure(c.shownSolution()).Marks
	}
	ui.Await(c.tab.User, ui.Task[solvers.ClueChange[P]]{
		Title:   title,
		Failure: failure,
		Work: func(ctx context.Context, _ ui.Progress) (solvers.ClueChange[P], error) {
			return apply(ctx, request)
		},
	}, func(changed solvers.ClueChange[P]) {
		doc.Select(selected) // a check that ended meanwhile may have led to another case
		doc.Edit(changed.Case)
		c.tab.User.Notify(ui.Good, changed.News)
	})
}
