// Package generate makes test files, and new puzzles to play.
package generate

import (
	"context"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Generator makes puzzles for a tab.
type Generator[P comparable] struct {
	tab *feature.Tab[P]
	// whenDiscardable goes on once the tab's files may be replaced.
	whenDiscardable func(then func())
	// play plays new puzzles, and leaves the tab's files as they are.
	play func([]solvers.Case[P])
	form *generateForm // nil until it is first used
}

// New returns the feature for a tab.
func New[P comparable](tab *feature.Tab[P], whenDiscardable func(then func()), play func([]solvers.Case[P])) *Generator[P] {
	return &Generator[P]{tab: tab, whenDiscardable: whenDiscardable, play: play}
}

// Action asks what to generate.
func (g *Generator[P]) Action() ui.Action {
	return ui.Action{Label: words.Say("Generate…"), Keys: ui.Ctrl("G"), NeedsOwnCase: true, Run: g.askToGenerate}
}

func (g *Generator[P]) askToGenerate() {
	if g.form == nil {
		g.form = newGenerateForm(g.tab.Kind.Offer(), g.tab.Traits())
	}
	form := g.form
	var request generateRequest
	read := func() (err error) {
		request, err = form.read()
		return err
	}
	replaceFile := func(cases []solvers.Case[P]) { g.tab.Doc.Load(document.File[P]{Cases: cases, Modified: true}) }
	start := func() {
		if form.add || form.single {
			g.generate(request, g.tab.Doc.Take)
		} else {
			g.whenDiscardable(func() { g.generate(request, replaceFile) })
		}
	}
	g.tab.User.Show(ui.Dialog{
		Title:   words.Say("Generate"),
		Form:    form.fields(),
		Text:    words.Say("The same seed gives the same puzzles."),
		Choices: []ui.Choice{ui.Cancel(), {Label: words.Say("Generate"), Check: read, Then: start}},
	})
}

type generated[P comparable] struct {
	cases   []solvers.Case[P]
	warning words.Message
}

func (g *Generator[P]) generate(request generateRequest, take func([]solvers.Case[P])) {
	ui.Await(g.tab.User, ui.Task[generated[P]]{
		Title:   words.Say("Generating"),
		Failure: words.Say("Nothing was generated"),
		Work: func(ctx context.Context, report ui.Progress) (generated[P], error) {
			return makeCases(ctx, g.tab.Kind, request, report)
		},
	}, func(made generated[P]) {
		take(made.cases)
		g.rememberOrder(request.order)
		news := words.Count(request.count, "Generated {n} case from seed {seed}.", "Generated {n} cases from seed {seed}.", request.seed)
		g.tab.User.Notify(ui.Good, words.Join(news, made.warning))
	})
}

func makeCases[P comparable](ctx context.Context, kind solvers.Kind[P], request generateRequest, report ui.Progress) (generated[P], error) {
	var made generated[P]
	for puzzle, err := range batch.Generate(ctx, kind, request.order, request.seed, request.count) {
		if err != nil {
			return made, err
		}
		if len(kind.AppendInput(nil, puzzle))*request.count > solvers.MaxFileSize {
			return made, solvers.ErrTooLarge
		}
		made.cases = append(made.cases, solvers.Case[P]{Puzzle: puzzle})
		report(len(made.cases), request.count)
	}
	// Only the default level is meant for a judge. A player needs no word of blank cells.
	if request.order.Level != kind.Offer().Levels[0].Name {
		return made, nil
	}
	var err error
	made.warning, err = batch.GenerateWarning(ctx, kind, made.cases[0].Puzzle)
	return made, err
}
