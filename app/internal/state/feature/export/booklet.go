package export

import (
	"cmp"
	"context"
	"strings"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/render"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// A bookletForm holds the PDF dialog's values between uses.
type bookletForm struct{ title, author string }

func (e *Exporter[P]) askForBooklet(shows contents) {
	if !e.tab.RequireComplete(e.bookletSpan()) {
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

// bookletSpan is every open file, so that a folder of one-case files makes one PDF.
func (e *Exporter[P]) bookletSpan() document.Span { return e.tab.Doc.WholeSpan() }

func (e *Exporter[P]) bookletActions() []ui.Action {
	with, without := words.Say("Whole file as PDF, with solutions…"), words.Say("Whole file as PDF, without solutions…")
	if e.tab.Doc.HasSeveralFiles() {
		with, without = words.Say("All files as PDF, with solutions…"), words.Say("All files as PDF, without solutions…")
	}
	return []ui.Action{
		{Label: with, Run: func() { e.askForBooklet(withSolutions) }},
		{Label: without, Run: func() { e.askForBooklet(puzzlesOnly) }},
	}
}

func (e *Exporter[P]) bookletName() string {
	if e.tab.Doc.HasSeveralFiles() {
		return e.tab.Traits().Name + ".pdf"
	}
	return e.tab.SuggestName(".pdf")
}

func (e *Exporter[P]) defaultTitle() words.Message {
	if e.tab.Source().Path == "" || e.tab.Doc.HasSeveralFiles() {
		return e.tab.Traits().Title
	}
	return e.tab.FileName()
}

func (e *Exporter[P]) bookletTitle() string {
	return cmp.Or(strings.TrimSpace(e.bookletForm.title), e.tab.User.Translate(e.defaultTitle()))
}

func (e *Exporter[P]) exportBooklet(shows contents) {
	booklet := render.Booklet[P]{
		Title: e.bookletTitle(), Author: e.bookletForm.author, Traits: e.tab.Traits(), Cases: e.tab.Doc.Cases(e.bookletSpan()),
		Painter: e.painter, Fonts: e.fonts, Language: e.tab.User.Language(),
	}
	solutions := e.tab.Doc.Solving.Solutions(e.bookletSpan().Indexes()...)
	e.export(e.bookletName(), func(ctx context.Context) ([]byte, error) {
		booklet.Difficulties = batch.Difficulties(ctx, e.tab.Kind, booklet.Cases)
		if shows == withSolutions {
			booklet.Solutions = solutions(ctx)
		}
		return booklet.PDF(ctx)
	})
}
