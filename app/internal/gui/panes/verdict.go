package panes

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

type verdict struct {
	root
	verdict              func() ui.Verdict
	card                 *kit.Card
	stop, previous, next kit.Control
	counter              kit.Note
	stepper              *fyne.Container
}

// NewVerdict returns the card that says how the selected case came out, with
// the buttons that step through its solutions.
func NewVerdict(shown func() ui.Verdict) View {
	v := &verdict{
		verdict:  shown,
		stop:     kit.NewButton(func() ui.Action { return shown().Stop }),
		previous: kit.NewButton(func() ui.Action { return shown().Previous }),
		next:     kit.NewButton(func() ui.Action { return shown().Next }),
		counter:  kit.NewNote(words.Message{}),
	}
	v.card = kit.NewCard(kit.NewCaption(base.SizeNameSubHeadingText, base.SizeNameCaptionText), v.stop.Content)
	v.counter.Wrapping = fyne.TextWrapOff
	v.counter.Style.Alignment = fyne.TextAlignCenter
	v.stepper = container.NewBorder(nil, nil, v.previous.Content, v.next.Content, v.counter.RichText)
	v.content = container.NewVBox(v.card.Content, v.stepper)
	return v
}

func (v *verdict) Refresh() {
	shown := v.verdict()
	v.card.Set(shown.Card)
	controls.SetVisible(v.stop.Content, !shown.Stop.Label.IsZero())
	v.stop.Refresh()

	controls.SetVisible(v.stepper, !shown.Counter.IsZero())
	v.counter.Set(shown.Counter, base.ColorNameForeground)
	v.previous.Refresh()
	v.next.Refresh()
}

type prompt struct {
	root
	prompt  func() ui.Prompt
	card    *kit.Card
	buttons kit.Control
}

// NewPrompt returns the card under the verdict that waits for an answer, such as a hint.
func NewPrompt(shown func() ui.Prompt) View {
	p := &prompt{prompt: shown, card: kit.NewCard(kit.NewCaption(base.SizeNameText, base.SizeNameText))}
	p.buttons = kit.NewRow(kit.WrappingRow(LeastWidth), func() []ui.Action { return shown().Actions })
	p.content = container.NewVBox(p.card.Content, p.buttons.Content)
	return p
}

func (p *prompt) Refresh() {
	shown := p.prompt()
	controls.SetVisible(p.content, shown.Actions != nil)
	if shown.Actions != nil {
		controls.SetVisible(p.card.Content, !shown.Title.IsZero())
		p.card.Set(shown.Card)
		p.buttons.Refresh()
	}
}
