package tasks

import (
	"context"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// generateActions has one action, or none if the kind cannot make puzzles.
func (w *Workspace[P]) generateActions() []ui.Action {
	generator, generates := w.Kind.(solvers.Generator[P])
	if !generates {
		return nil
	}
	return []ui.Action{{Label: words.Say("Generate…"), Icon: ui.IconAdd, Keys: ui.Ctrl("G"), Run: func() { w.askToGenerate(generator) }}}
}

func (w *Workspace[P]) askToGenerate(generator solvers.Generator[P]) {
	if w.generateForm == nil {
		w.generateForm = newGenerateForm(generator.Offer(), w.Traits())
	}
	form := w.generateForm
	var request generateRequest
	read := func() (err error) {
		request, err = form.read()
		return err
	}
	replaceFile := func(cases []solvers.Case[P]) { w.Load(document.File[P]{Cases: cases, Modified: true}) }
	start := func() {
		if form.add || form.single {
			w.generate(generator, request, w.Doc.Take)
		} else {
			w.WhenDiscardable(func() { w.generate(generator, request, replaceFile) })
		}
	}
	w.User.Show(ui.Dialog{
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

func (w *Workspace[P]) generate(generator solvers.Generator[P], request generateRequest, take func([]solvers.Case[P])) {
	ui.Await(w.User, ui.Task[generated[P]]{
		Title:   words.Say("Generating"),
		Failure: words.Say("Nothing was generated"),
		Work: func(ctx context.Context, report ui.Progress) (generated[P], error) {
			return makeCases(ctx, w.Kind, generator, request, report)
		},
	}, func(made generated[P]) {
		take(made.cases)
		w.rememberOrder(request.order)
		news := words.Count(request.count, "Generated {n} case from seed {seed}.", "Generated {n} cases from seed {seed}.", request.seed)
		w.User.Notify(ui.Good, words.Join(news, made.warning))
	})
}

func makeCases[P comparable](ctx context.Context, kind solvers.Kind[P], generator solvers.Generator[P], request generateRequest, report ui.Progress) (generated[P], error) {
	var made generated[P]
	for puzzle, err := range batch.Generate(ctx, generator, request.order, request.seed, request.count) {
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
	if request.order.Level != generator.Offer().Levels[0].Name {
		return made, nil
	}
	var err error
	made.warning, err = batch.GenerateWarning(ctx, kind, made.cases[0].Puzzle)
	return made, err
}
