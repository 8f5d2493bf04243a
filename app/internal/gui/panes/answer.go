package panes

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/tasks"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

type answer[P comparable] struct {
	root
	work          *tasks.Workspace[P]
	text          *controls.BlockView
	cover         kit.Note
	hide, layouts kit.Control
}

// NewAnswer returns the pane that shows the output, with the selected case set apart.
func NewAnswer[P comparable](work *tasks.Workspace[P]) Pane {
	p := &answer[P]{
		work:    work,
		text:    controls.NewBlockView(func(i int) { work.Doc.Select(work.FileSpan().First + i) }),
		cover:   kit.NewNote(words.Message{}),
		hide:    kit.NewSwitch(work.HideAnswerAction),
		layouts: kit.NewSegments(work.LayoutActions),
	}
	controls.SetVisible(p.layouts.Content, len(work.LayoutActions()) > 1)
	choices := container.NewPadded(container.NewBorder(nil, nil, p.hide.Content, p.layouts.Content))
	p.content = container.NewBorder(nil, choices, nil, nil, container.NewStack(p.text, p.cover.RichText))
	return p
}

func (p *answer[P]) Focus() fyne.Focusable { return p.text }

func (p *answer[P]) Refresh() {
	covered := p.work.IsCovered()
	controls.SetVisible(p.text, !covered)
	controls.SetVisible(p.cover.RichText, covered)
	p.cover.Set(p.work.Cover(), theme.Muted)
	controls.SetVisible(p.hide.Content, p.work.IsPlayable() && p.work.Mode() == workspace.Enter)
	p.hide.Refresh()
	p.layouts.Refresh()

	output := p.work.FileSpan()
	p.text.SetBlocks(controls.Blocks{
		Count: output.Count, Selected: p.work.Doc.Selected() - output.First, Visit: int(p.work.Doc.Version().ID),
		At: func(i int) controls.Block { return p.block(output.First + i) },
	})
}

func (p *answer[P]) block(i int) controls.Block {
	if i >= p.work.Doc.Len() { // the pane is at the back, and has yet to hear that the case has gone
		return controls.Block{Missing: true}
	}
	if text := p.work.Answer(i); text != "" {
		return controls.Block{Text: text}
	}
	if p.work.FileSpan().Count == 1 {
		return controls.Block{Missing: true} // the verdict says why
	}
	row := p.work.CaseRow(i)
	return controls.Block{Text: fmt.Sprintf("(%s: %s)", translate.Message(row.Title), translate.Message(row.Detail)), Missing: true}
}

type answerButtons struct {
	root
	copy, save kit.Control
	isHidden   func() bool
}

// NewAnswerButtons returns the two buttons that the main job ends with.
func NewAnswerButtons[P comparable](work *tasks.Workspace[P]) View {
	b := &answerButtons{copy: kit.NewPrimaryButton(work.CopyAnswerAction), save: kit.NewButton(work.SaveAnswerAction)}
	b.isHidden = work.HasVisitor // they are about the open file
	b.content = container.NewGridWithRows(1, b.copy.Content, b.save.Content)
	return b
}

func (b *answerButtons) Refresh() {
	controls.SetVisible(b.content, !b.isHidden())
	b.copy.Refresh()
	b.save.Refresh()
}
