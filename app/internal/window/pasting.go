package window

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/document"
	"puzzlebench/resources/examples"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// paste takes pasted cases. Whatever stays before them shifts their numbers in
// the answer, so an example makes way, and the user is told of cases of their own.
func (t *tab[P]) paste(cases []solvers.Case[P]) {
	if t.traits().Single || t.hasOnlyExamples() {
		t.doc.ReplaceAll(cases)
		return
	}
	first := t.doc.Len() + 1
	t.doc.Take(cases)
	t.offer.pasted, t.offer.revision = cases, t.doc.Revision()
	t.offer.card.set(doubt, words.Say("Added after your own cases"),
		words.Say("In the answer, the pasted ones start at number {number}.", first))
	t.refresh()
}

// hasOnlyExamples reports whether no case is the user's own.
func (t *tab[P]) hasOnlyExamples() bool {
	builtIn := []solvers.Case[P]{t.doc.Blank()}
	if t.source().Path == "" {
		for _, example := range examples.Of(t.traits().Name) {
			builtIn = append(builtIn, t.example(example)...)
		}
	}
	return !slices.ContainsFunc(t.doc.Cases(), func(c solvers.Case[P]) bool { return !slices.Contains(builtIn, c) })
}

// A replaceOffer stands from a paste that added cases until the next edit.
type replaceOffer[P comparable] struct {
	t       *tab[P]
	content fyne.CanvasObject
	card    *card

	pasted   []solvers.Case[P]
	revision document.Revision // that the paste made
}

func newReplaceOffer[P comparable](t *tab[P]) *replaceOffer[P] {
	o := &replaceOffer[P]{t: t, card: newCard(base.SizeNameText)}
	replace := controls.NewButton(translate.Say("Replace my cases"), nil, func() {
		if o.stands() {
			t.doc.ReplaceAll(o.pasted)
			t.focusBoard()
		}
	})
	keep := controls.NewButton(translate.Say("Keep both"), nil, func() {
		o.pasted = nil
		t.activate()
	})
	o.content = container.NewVBox(o.card.content, container.NewGridWithColumns(2, replace, keep))
	return o
}

func (o *replaceOffer[P]) stands() bool { return o.pasted != nil && o.revision == o.t.doc.Revision() }

func (o *replaceOffer[P]) refresh() { controls.SetVisible(o.content, o.stands()) }
