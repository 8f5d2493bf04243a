package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

type verdict[P comparable] struct {
	root
	work                 *workspace.Workspace[P]
	card                 *kit.Card
	stop, previous, next kit.Control
	counter              kit.Note
	stepper              *fyne.Container
}

// NewVerdict returns the card that says how the selected case came out, with
// the buttons that step through its solutions.
func NewVerdict[P comparable](work *workspace.Workspace[P]) View {
	v := &verdict[P]{
		work:     work,
		stop:     kit.NewButton(work.SolvingAction),
		previous: kit.NewButton(work.PreviousSolutionAction),
		next:     kit.NewButton(work.NextSolutionAction),
		counter:  kit.NewNote(words.Message{}),
	}
	v.card = kit.NewCard(kit.NewCaption(base.SizeNameSubHeadingText, base.SizeNameCaptionText), v.stop.Content)
	v.counter.Wrapping = fyne.TextWrapOff
	v.counter.Style.Alignment = fyne.TextAlignCenter
	v.stepper = container.NewBorder(nil, nil, v.previous.Content, v.next.Content, v.counter.RichText)
	v.content = container.NewVBox(v.card.Content, v.stepper)
	return v
}

func (v *verdict[P]) Refresh() {
	v.card.Set(v.work.Verdict())
	controls.SetVisible(v.stop.Content, v.work.IsSlow())
	v.stop.Refresh()

	counter := v.work.SolutionCounter()
	controls.SetVisible(v.stepper, !counter.IsZero())
	v.counter.Set(counter, base.ColorNameForeground)
	v.previous.Refresh()
	v.next.Refresh()
}

type prompt[P comparable] struct {
	root
	work    *workspace.Workspace[P]
	card    *kit.Card
	buttons kit.Control
}

// NewPrompt returns the card under the verdict that waits for an answer, such as a hint.
func NewPrompt[P comparable](work *workspace.Workspace[P]) View {
	p := &prompt[P]{work: work, card: kit.NewCard(kit.NewCaption(base.SizeNameText, base.SizeNameText))}
	p.buttons = kit.NewRow(layout.NewGridLayoutWithRows(1), func() []ui.Action { return work.Prompt().Actions })
	p.content = container.NewVBox(p.card.Content, p.buttons.Content)
	return p
}

func (p *prompt[P]) Refresh() {
	shown := p.work.Prompt()
	controls.SetVisible(p.content, shown.Actions != nil)
	if shown.Actions != nil {
		p.card.Set(shown.Card)
		p.buttons.Refresh()
	}
}
