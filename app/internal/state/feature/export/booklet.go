package export

import (
	"cmp"
	"context"
	"image"
	"strconv"
	"strings"

	"puzzlebench/app/internal/core/render"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/guard"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// A bookletForm holds the PDF dialog's values between uses.
type bookletForm struct {
	title, author  string
	puzzles        string // such as "1-3, 7"; empty for all
	perPage, paper int    // indexes of options
}

func (e *Exporter[P]) askForBooklet(shows contents) {
	if !e.tab.RequireComplete(e.bookletSpan()) {
		return
	}
	form := &e.bookletForm
	form.puzzles = "" // the last choice may have been from another file
	preview := newPreview(e.tab.User, e.booklet)
	var chosen render.Booklet[P]
	var indexes []int
	check := func() (err error) {
		chosen, indexes, err = e.booklet()
		return err
	}
	perPage := []words.Message{words.Say("Automatic")}
	for _, count := range render.PerPageChoices() {
		perPage = append(perPage, words.Text(strconv.Itoa(count)))
	}
	papers := []words.Message{render.A4: words.Text("A4"), render.Letter: words.Text("US Letter")}
	preview.dialog = e.tab.User.Show(ui.Dialog{
		Title:   words.Say("Export as PDF"),
		Preview: func() image.Image { return preview.page },
		Form: []ui.Field{
			{Label: words.Say("Title"), Text: &form.title, Placeholder: e.defaultTitle(), Focused: true, OnTyped: preview.follow},
			{Label: words.Say("Author"), Text: &form.author, OnTyped: preview.follow},
			{Label: words.Say("Puzzles"), Text: &form.puzzles, Placeholder: words.Say("All, or such as 1-3, 7"), OnTyped: preview.follow},
			{Label: words.Say("Per page"), Chosen: &form.perPage, Options: perPage, OnChosen: preview.follow},
			{Label: words.Say("Paper"), Chosen: &form.paper, Options: papers, OnChosen: preview.follow},
		},
		Choices: []ui.Choice{ui.CancelThen(preview.stop), {Label: words.Say("Export"), Check: check, Then: func() {
			preview.stop()
			e.exportBooklet(chosen, indexes, shows)
		}}},
	})
	preview.follow()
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

// booklet returns what the form describes, without solutions, and the indexes of its cases.
func (e *Exporter[P]) booklet() (render.Booklet[P], []int, error) {
	form := e.bookletForm
	booklet := render.Booklet[P]{
		Title: e.bookletTitle(), Author: form.author, Paper: render.Paper(form.paper),
		Kind: e.tab.Kind, Painter: e.painter, Fonts: e.fonts, Language: e.tab.User.Language(),
	}
	if form.perPage > 0 {
		booklet.PerPage = render.PerPageChoices()[form.perPage-1]
	}
	indexes, err := readRanges(form.puzzles, e.tab.Doc.Len())
	for _, i := range indexes {
		booklet.Cases = append(booklet.Cases, e.tab.Doc.Case(i))
		booklet.Names = append(booklet.Names, e.caption(i))
	}
	return booklet, indexes, cmp.Or(err, render.CheckLetters(e.fonts, booklet.Title, booklet.Author))
}

// caption names a case by its number or, among several files, by its file if the font can print that.
func (e *Exporter[P]) caption(i int) words.Message {
	if !e.tab.Doc.HasSeveralFiles() {
		return e.tab.Traits().CaseName(i + 1)
	}
	name := guard.NameOf(e.tab.Doc.Source(i))
	if render.CheckLetters(e.fonts, e.tab.User.Translate(name), "") != nil {
		return words.Say("Case {number}", i+1)
	}
	return name
}

func (e *Exporter[P]) exportBooklet(booklet render.Booklet[P], indexes []int, shows contents) {
	solutions := e.tab.Doc.Solving.Solutions(indexes...)
	e.export(e.bookletName(), func(ctx context.Context) ([]byte, error) {
		if shows == withSolutions {
			booklet.Solutions = solutions(ctx)
		}
		return booklet.PDF(ctx)
	})
}
