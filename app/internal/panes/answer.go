package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/app/internal/kit"
	"puzzlebench/app/internal/tasks"
	"puzzlebench/app/internal/workspace"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

type answer[P comparable] struct {
	root
	work    *tasks.Workspace[P]
	text    *controls.TextView
	cover   kit.Note
	layouts kit.Control
}

// NewAnswer returns the pane that shows the selected case's output.
func NewAnswer[P comparable](work *tasks.Workspace[P]) Pane {
	p := &answer[P]{
		work:    work,
		text:    controls.NewTextView(),
		cover:   kit.NewNote(workspace.Covered()),
		layouts: kit.NewSegments(work.LayoutActions),
	}
	p.content = container.NewStack(p.text, p.cover.RichText)
	if len(work.LayoutActions()) > 1 {
		label := kit.NewNote(words.Say("Layout"))
		choice := container.NewPadded(container.NewBorder(nil, nil, nil, p.layouts.Content, label.RichText))
		p.content = container.NewBorder(nil, choice, nil, nil, p.content)
	}
	return p
}

func (p *answer[P]) Focus() fyne.Focusable { return p.text }

func (p *answer[P]) Refresh() {
	p.text.SetText(p.work.Answer(), controls.TextMark{})
	p.layouts.Refresh()
	controls.SetVisible(p.text, !p.work.IsPlaying())
	controls.SetVisible(p.cover.RichText, p.work.IsPlaying())
}

type answerButtons struct {
	root
	copy, save kit.Control
}

// NewAnswerButtons returns the two buttons that the main job ends with.
func NewAnswerButtons[P comparable](work *tasks.Workspace[P]) View {
	b := &answerButtons{copy: kit.NewPrimaryButton(work.CopyAnswerAction), save: kit.NewButton(work.SaveAnswerAction)}
	b.content = container.NewGridWithRows(1, b.copy.Content, b.save.Content)
	return b
}

func (b *answerButtons) Refresh() {
	b.copy.Refresh()
	b.save.Refresh()
}
