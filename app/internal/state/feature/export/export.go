// Package export is File > Export: pictures, booklets, other programs' formats and test suites.
package export

import (
	"context"
	"fmt"

	"puzzlebench/app/internal/core/render"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/guard"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/paint"
)

// An Exporter writes a tab's puzzles for other programs and for print.
type Exporter[P comparable] struct {
	tab     *feature.Tab[P]
	painter paint.Painter[P]
	fonts   paint.Fonts
	// shownSolution returns the index of the solution on the board.
	shownSolution func() int
	bookletForm   bookletForm
}

// New returns the feature for a tab.
func New[P comparable](tab *feature.Tab[P], painter paint.Painter[P], fonts paint.Fonts, shownSolution func() int) *Exporter[P] {
	return &Exporter[P]{tab: tab, painter: painter, fonts: fonts, shownSolution: shownSolution}
}

// contents says whether an export shows the solutions.
type contents bool

const (
	puzzlesOnly   contents = false
	withSolutions contents = true
)

// Menu lists every export.
func (e *Exporter[P]) Menu() ui.Action {
	formats := []pictureFormat{
		{"SVG", ".svg", func(p render.Picture) ([]byte, error) { return p.SVG(), nil }},
		{"PNG", ".png", func(p render.Picture) ([]byte, error) { return p.PNG(e.fonts) }},
	}
	var puzzles, solutions []ui.Action
	for _, format := range formats {
		puzzles = append(puzzles, ui.Action{Label: words.Say("Puzzle as {format}…", format.title), Run: func() { e.exportPicture(format, puzzlesOnly) }})
		solutions = append(solutions, ui.Action{Label: words.Say("Solution as {format}…", format.title), Run: func() { e.exportPicture(format, withSolutions) }})
	}
	items := ui.Groups(append(puzzles, solutions...), e.bookletActions(), e.exchangeActions(), []ui.Action{e.suiteAction()})
	return ui.Action{Label: words.Say("Export"), Items: items, NeedsOwnCase: true}
}

// export makes a file's content, and then asks where to put it.
func (e *Exporter[P]) export(suggestion string, content func(context.Context) ([]byte, error)) {
	ui.Await(e.tab.User, ui.Task[[]byte]{
		Title:   words.Say("Exporting"),
		Failure: words.Say("Nothing was exported"),
		Work:    func(ctx context.Context, _ ui.Progress) ([]byte, error) { return content(ctx) },
	}, func(content []byte) {
		e.tab.Guard.SaveAs(words.Say("Export"), suggestion, guard.Write[P]{Content: content}, e.tab.Guard.Tell)
	})
}

// suggestForCase is suggest for a file about the selected case alone.
func (e *Exporter[P]) suggestForCase(extension string) string {
	if e.tab.FileSpan().Count > 1 {
		extension = fmt.Sprintf("-%d%s", e.tab.Doc.Selected()+1, extension)
	}
	return e.tab.SuggestName(extension)
}
