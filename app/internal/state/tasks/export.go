package tasks

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/render"
	"puzzlebench/app/internal/state/guard"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A pictureFormat is a way of saving the board.
type pictureFormat struct {
	title, extension string
	encode           func(render.Picture) ([]byte, error)
}

// contents says whether an export shows the solutions.
type contents bool

const (
	puzzlesOnly   contents = false
	withSolutions contents = true
)

func (w *Workspace[P]) exportMenu() ui.Action {
	formats := []pictureFormat{
		{"SVG", ".svg", func(p render.Picture) ([]byte, error) { return p.SVG(), nil }},
		{"PNG", ".png", func(p render.Picture) ([]byte, error) { return p.PNG(w.Fonts) }},
	}
	var puzzles, solutions []ui.Action
	for _, format := range formats {
		puzzles = append(puzzles, ui.Action{Label: words.Say("Puzzle as {format}…", format.title), Run: func() { w.exportPicture(format, puzzlesOnly) }})
		solutions = append(solutions, ui.Action{Label: words.Say("Solution as {format}…", format.title), Run: func() { w.exportPicture(format, withSolutions) }})
	}
	booklets := []ui.Action{
		{Label: words.Say("Whole file as PDF, with solutions…"), Run: func() { w.askForBooklet(withSolutions) }},
		{Label: words.Say("Whole file as PDF, without solutions…"), Run: func() { w.askForBooklet(puzzlesOnly) }},
	}
	return ui.Menu(words.Say("Export"), ui.Groups(append(puzzles, solutions...), booklets, w.exchangeActions(), w.suiteActions())...)
}

func (w *Workspace[P]) exchangeActions() []ui.Action {
	exchanger, exchanges := w.Kind.(solvers.Exchanger[P])
	if !exchanges {
		return nil
	}
	var actions []ui.Action
	for _, format := range exchanger.Formats() {
		label := words.Say("Whole file as {format}…", format.Title)
		if format.Single {
			label = words.Say("Puzzle as {format}…", format.Title)
		}
		actions = append(actions, ui.Action{Label: label, Run: func() { w.exportExchange(exchanger, format) }})
	}
	return actions
}

// export makes a file's content, and then asks where to put it.
func (w *Workspace[P]) export(suggestion string, content func(context.Context) ([]byte, error)) {
	ui.Await(w.User, ui.Task[[]byte]{
		Title:   words.Say("Exporting"),
		Failure: words.Say("Nothing was exported"),
		Work:    func(ctx context.Context, _ ui.Progress) ([]byte, error) { return content(ctx) },
	}, func(content []byte) {
		w.guard.SaveAs(words.Say("Export"), suggestion, guard.Write[P]{Content: content}, w.tellSaved)
	})
}

// suggestForCase is suggest for a file about the selected case alone.
func (w *Workspace[P]) suggestForCase(extension string) string {
	if w.FileSpan().Count > 1 {
		extension = fmt.Sprintf("-%d%s", w.Doc.Selected()+1, extension)
	}
	return w.suggest(extension)
}

func (w *Workspace[P]) exportPicture(format pictureFormat, shows contents) {
	if !w.requireComplete(w.Doc.SelectedSpan()) {
		return
	}
	title := w.User.Translate(w.FileName())
	puzzle := w.Doc.Current().Puzzle
	figureOf := func(context.Context) (solvers.Figure, error) { return solvers.Figure{}, nil }
	if shows == withSolutions {
		figureOf = w.shownFigure()
	}
	w.export(w.suggestForCase(format.extension), func(ctx context.Context) ([]byte, error) {
		figure, err := figureOf(ctx)
		if err != nil {
			return nil, err
		}
		return format.encode(render.Of(w.Painter, title, puzzle, figure))
	})
}

// shownFigure returns a function, for any goroutine, that gives the solution on the board.
func (w *Workspace[P]) shownFigure() func(context.Context) (solvers.Figure, error) {
	solutions := w.Doc.Solutions(w.Doc.SelectedSpan())
	shown := w.ShownSolution()
	return func(ctx context.Context) (solvers.Figure, error) {
		for solution, err := range solutions(ctx) {
			if err != nil {
				return solvers.Figure{}, err
			}
			if solution.Outcome().Found > 0 {
				return solution.Figure(shown), nil
			}
		}
		return solvers.Figure{}, words.Say("the puzzle has no solution to draw")
	}
}

// A bookletForm holds the PDF dialog's values between uses.
type bookletForm struct{ title, author string }

func (w *Workspace[P]) askForBooklet(shows contents) {
	if !w.requireComplete(w.FileSpan()) {
		return
	}
	check := func() error { return render.CheckLetters(w.Fonts, w.bookletTitle(), w.bookletForm.author) }
	w.User.Show(ui.Dialog{
		Title: words.Say("Export as PDF"),
		Form: []ui.Field{
			{Label: words.Say("Title"), Text: &w.bookletForm.title, Placeholder: w.defaultTitle(), Focused: true},
			{Label: words.Say("Author"), Text: &w.bookletForm.author},
		},
		Choices: []ui.Choice{ui.Cancel(), {Label: words.Say("Export"), Check: check, Then: func() { w.exportBooklet(shows) }}},
	})
}

func (w *Workspace[P]) defaultTitle() words.Message {
	if w.Source().Path == "" {
		return w.Traits().Title
	}
	return w.FileName()
}

func (w *Workspace[P]) bookletTitle() string {
	return cmp.Or(strings.TrimSpace(w.bookletForm.title), w.User.Translate(w.defaultTitle()))
}

func (w *Workspace[P]) exportBooklet(shows contents) {
	booklet := render.Booklet[P]{
		Title: w.bookletTitle(), Author: w.bookletForm.author, Traits: w.Traits(), Cases: w.File().Cases,
		Painter: w.Painter, Fonts: w.Fonts, Language: w.User.Language(),
	}
	solutions := w.Doc.Solutions(w.FileSpan())
	w.export(w.suggest(".pdf"), func(ctx context.Context) ([]byte, error) {
		booklet.Difficulties = batch.Difficulties(ctx, w.Kind, booklet.Cases)
		if shows == withSolutions {
			booklet.Solutions = solutions(ctx)
		}
		return booklet.PDF(ctx)
	})
}

func (w *Workspace[P]) exportExchange(exchanger solvers.Exchanger[P], format solvers.Format) {
	exported := w.FileSpan()
	suggestion := w.suggest(format.Extension)
	if format.Single {
		exported = w.Doc.SelectedSpan()
		suggestion = w.suggestForCase(format.Extension)
	}
	cases := w.Doc.Cases(exported)
	w.export(suggestion, func(context.Context) ([]byte, error) {
		return batch.Convert(exchanger, format, cases, exported.First+1)
	})
}
