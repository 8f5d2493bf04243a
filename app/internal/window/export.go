package window

import (
	"context"
	"fmt"

	"puzzlebench/app/internal/batch"
	"puzzlebench/app/internal/picture"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

func (t *tab[P]) exportActions() []action {
	svg := func(p picture.Picture) ([]byte, error) { return p.SVG(), nil }
	png := func(p picture.Picture) ([]byte, error) { return p.PNG(theme.Fonts()) }
	actions := []action{
		{label: translate.Say("Puzzle as {format}…", "SVG"), run: func() { t.exportPicture(".svg", svg, false) }},
		{label: translate.Say("Puzzle as {format}…", "PNG"), run: func() { t.exportPicture(".png", png, false) }},
		{label: translate.Say("Solution as {format}…", "SVG"), run: func() { t.exportPicture(".svg", svg, true) }},
		{label: translate.Say("Solution as {format}…", "PNG"), run: func() { t.exportPicture(".png", png, true) }},
		{},
		{label: translate.Say("Whole file as PDF, with solutions…"), run: func() { t.exportBooklet(true) }},
		{label: translate.Say("Whole file as PDF, without solutions…"), run: func() { t.exportBooklet(false) }},
	}
	if exchanger, ok := t.kind.(solvers.Exchanger[P]); ok {
		actions = append(actions, action{})
		for _, format := range exchanger.Formats() {
			label := translate.Say("Whole file as {format}…", format.Title)
			if format.Single {
				label = translate.Say("Puzzle as {format}…", format.Title)
			}
			actions = append(actions, action{label: label, run: func() { t.exportExchange(exchanger, format) }})
		}
	}
	return actions
}

// copyAsActions copy the selected case.
func (t *tab[P]) copyAsActions() []action {
	copyText := func(text []byte, err error) {
		if err != nil {
			t.w.report(words.Say("Nothing was copied"), err, okChoice(nil))
			return
		}
		t.w.app.Clipboard().SetContent(string(text))
		t.w.status.notify(good, words.Say("Copied the puzzle."))
	}
	actions := []action{{label: translate.Say("Judge input"), run: func() {
		if t.requireComplete(t.doc.Selected(), 1) {
			copyText(solvers.InputFile(t.kind, []solvers.Case[P]{t.doc.Current()}), nil)
		}
	}}}
	if exchanger, ok := t.kind.(solvers.Exchanger[P]); ok {
		for _, format := range exchanger.Formats() {
			actions = append(actions, action{label: format.Title, run: func() { copyText(exchanger.AppendAs(nil, format.Name, t.doc.Current())) }})
		}
	}
	return actions
}

// exportMade makes a file's content, and then asks where to put it.
func (t *tab[P]) exportMade(suggestion string, content func(context.Context) ([]byte, error)) {
	await(t.w, task[[]byte]{
		title:   words.Say("Exporting"),
		failure: words.Say("Nothing was exported"),
		work:    func(ctx context.Context, _ progress) ([]byte, error) { return content(ctx) },
	}, func(content []byte) { t.w.export(translate.Say("Export"), suggestion, content) })
}

// suggestForCase is suggest for a file about the selected case alone.
func (t *tab[P]) suggestForCase(extension string) string {
	if t.doc.Len() > 1 {
		extension = fmt.Sprintf("-%d%s", t.doc.Selected()+1, extension)
	}
	return t.suggest(extension)
}

func (t *tab[P]) exportPicture(extension string, encode func(picture.Picture) ([]byte, error), solved bool) {
	if !t.requireComplete(t.doc.Selected(), 1) {
		return
	}
	title, puzzle, shown := t.fileName(), t.doc.Current().Puzzle, t.verdict.index
	solutions := t.doc.Solutions(t.doc.Selected(), 1)
	t.exportMade(t.suggestForCase(extension), func(ctx context.Context) ([]byte, error) {
		var figure solvers.Figure
		if solved {
			for solution, err := range solutions(ctx) {
				if err != nil {
					return nil, err
				} else if solution.Outcome().Found == 0 {
					return nil, words.Say("the puzzle has no solution to draw")
				}
				figure = solution.Figure(shown)
			}
		}
		return encode(picture.Of(t.painter, title, puzzle, figure))
	})
}

func (t *tab[P]) exportBooklet(solved bool) {
	if !t.requireComplete(0, t.doc.Len()) {
		return
	}
	booklet := picture.Booklet[P]{
		Title: t.fileName(), Traits: t.traits(), Painter: t.painter, Fonts: theme.Fonts(), Language: translate.Language(), Cases: t.doc.Cases(),
	}
	if t.source().Path == "" {
		booklet.Title = translate.Message(t.traits().Title)
	}
	solutions := t.doc.Solutions(0, t.doc.Len())
	t.exportMade(t.suggest(".pdf"), func(ctx context.Context) ([]byte, error) {
		if solved {
			booklet.Solutions = solutions(ctx)
		}
		return booklet.PDF(ctx)
	})
}

func (t *tab[P]) exportExchange(exchanger solvers.Exchanger[P], format solvers.Format) {
	cases, first, suggestion := t.doc.Cases(), 1, t.suggest(format.Extension)
	if format.Single {
		cases, first, suggestion = []solvers.Case[P]{t.doc.Current()}, t.doc.Selected()+1, t.suggestForCase(format.Extension)
	}
	t.exportMade(suggestion, func(context.Context) ([]byte, error) { return batch.Convert(exchanger, format, cases, first) })
}
