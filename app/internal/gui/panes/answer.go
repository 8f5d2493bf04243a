package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/feature/answer"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

type answerPane[P comparable] struct {
	root
	answer        *answer.Answer[P]
	text          *controls.TextView
	cover         kit.Note
	hide, layouts kit.Control
}

// NewAnswer returns the pane that shows the output, with the selected case set apart.
func NewAnswer[P comparable](output *answer.Answer[P]) Pane {
	p := &answerPane[P]{
		answer:  output,
		text:    controls.NewTextView(),
		cover:   kit.NewNote(words.Message{}),
		hide:    kit.NewSwitch(output.HideAction),
		layouts: kit.NewButton(output.LayoutMenu),
	}
	p.text.Fits = true
	p.text.OnChosen = output.Select
	controls.SetVisible(p.layouts.Content, output.LayoutMenu().Items != nil)
	legend := kit.NewSmallNote(output.Legend())
	controls.SetVisible(legend.RichText, !output.Legend().IsZero())
	choices := container.NewBorder(nil, nil, p.hide.Content, p.layouts.Content)
	p.content = container.NewBorder(nil, container.NewVBox(legend.RichText, choices), nil, nil, container.NewStack(p.text, p.cover.RichText))
	return p
}

func (p *answerPane[P]) Focus() fyne.Focusable { return p.text }

func (p *answerPane[P]) Refresh() {
	cover := p.answer.Cover()
	controls.SetVisible(p.text, cover.IsZero())
	controls.SetVisible(p.cover.RichText, !cover.IsZero())
	p.cover.Set(cover, theme.Muted)
	controls.SetVisible(p.hide.Content, p.answer.CanHide())
	p.hide.Refresh()
	p.layouts.Refresh()
	selected, visit := p.answer.Selected()
	p.text.SetBlocks(controls.Blocks{Count: p.answer.Len(), Selected: selected, Visit: visit, At: p.block})
}

func (p *answerPane[P]) block(i int) controls.Block {
	text, instead := p.answer.Part(i)
	if text == "" {
		return controls.Block{Text: translate.Message(instead), Missing: true}
	}
	return controls.Block{Text: text}
}

type answerButtons struct {
	root
	copy, save kit.Control
}

// NewAnswerButtons returns the two buttons that the main job ends with.
func NewAnswerButtons[P comparable](output *answer.Answer[P]) View {
	b := &answerButtons{copy: kit.NewPrimaryButton(output.CopyAction), save: kit.NewButton(output.SaveAction)}
	b.content = container.NewGridWithRows(1, b.copy.Content, b.save.Content)
	return b
}

func (b *answerButtons) Refresh() {
	b.copy.Refresh()
	b.save.Refresh()
}
