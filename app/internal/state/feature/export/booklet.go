package export

import (
	"cmp"
	"context"
	"strings"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/render"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// A bookletForm holds the PDF dialog's values between uses.
type bookletForm struct{ title, author string }

func (e *Exporter[P]) askForBooklet(shows contents) {
	if !e.tab.RequireComplete(e.tab.FileSpan()) {
		return
	}
	check := func() error { return render.CheckLetters(e.fonts, e.bookletTitle(), e.bookletForm.author) }
	e.tab.User.Show(ui.Dialog{
		Title: words.Say("Export as PDF"),
		Form: []ui.Field{
			{Label: words.Say("Title"), Text: &e.bookletForm.title, Placeholder: e.defaultTitle(), Focused: true},
			{Label: words.Say("Author"), Text: &e.bookletForm.author},
		},
		Choices: []ui.Choice{ui.Cancel(), {Label: words.Say("Export"), Check: check, Then: func() { e.exportBooklet(shows) }}},
	})
}

func (e *Exporter[P]) defaultTitle() words.Message {
	if e.tab.Source().Path == "" {
		return e.tab.Traits().Title
	}
	return e.tab.FileName()
}

func (e *Exporter[P]) bookletTitle() string {
	return cmp.Or(strings.TrimSpace(e.bookletForm.title), e.tab.User.Translate(e.defaultTitle()))
}

func (e *Exporter[P]) exportBooklet(shows contents) {
	booklet := render.Booklet[P]{
		Title: e.bookletTitle(), Author: e.bookletForm.author, Traits: e.tab.Traits(), Cases: e.tab.File().Cases,
		Painter: e.painter, Fonts: e.fonts, Language: e.tab.User.Language(),
	}
	solutions := e.tab.Doc.Solving.Solutions(e.tab.FileSpan().Indexes()...)
	e.export(e.tab.SuggestName(".pdf"), func(ctx context.Context) ([]byte, error) {
		booklet.Difficulties = batch.Difficulties(ctx, e.tab.Kind, booklet.Cases)
		if shows == withSolutions {
			booklet.Solutions = solutions(ctx)
		}
		return booklet.PDF(ctx)
	})
}
