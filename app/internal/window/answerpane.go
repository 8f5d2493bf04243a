package window

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// An answerPane shows the selected case's output.
type answerPane[P comparable] struct {
	t       *tab[P]
	root    fyne.CanvasObject
	text    *controls.TextView
	cover   note
	layout  solvers.Layout
	layouts *controls.Segments
}

func newAnswerPane[P comparable](t *tab[P]) *answerPane[P] {
	layouts := t.traits().Layouts
	p := &answerPane[P]{t: t, text: controls.NewTextView(), cover: newNote(translate.Message(coverText)), layout: layouts[0]}
	var names []string
	for _, layout := range layouts {
		names = append(names, string(layout))
	}
	p.layouts = controls.NewSegments(names, func(i int) {
		p.layout = layouts[i]
		t.changed()
	})
	p.root = container.NewStack(p.text, p.cover.RichText)
	if len(layouts) > 1 {
		label := newNote(translate.Say("Layout"))
		p.root = container.NewBorder(nil, container.NewPadded(container.NewBorder(nil, nil, nil, p.layouts, label.RichText)), nil, nil, p.root)
	}
	return p
}

// coverText is what a pane says in Play, in place of what would give the answer away.
var coverText = words.Say("Covered while you play. Switch to Enter mode to see it.")

func (p *answerPane[P]) title() string              { return translate.Say("Answer") }
func (p *answerPane[P]) content() fyne.CanvasObject { return p.root }
func (p *answerPane[P]) focus() fyne.Focusable      { return p.text }

func (p *answerPane[P]) refresh() {
	var text []byte
	if solution := p.t.verdict.result.Solution; solution != nil && !p.t.isPlaying() {
		text = solution.AppendAnswer(nil, p.t.doc.Selected()+1, p.layout)
	}
	p.text.SetText(string(text), controls.TextMark{})
	p.layouts.Select(slices.Index(p.t.traits().Layouts, p.layout))
	controls.SetVisible(p.text, !p.t.isPlaying())
	controls.SetVisible(p.cover.RichText, p.t.isPlaying())
}
