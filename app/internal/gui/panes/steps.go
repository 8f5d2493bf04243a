package panes

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/feature/steps"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

type stepsPane[P comparable] struct {
	root
	steps     *steps.Steps[P]
	body      *fyne.Container
	instead   kit.Note // of the body, when there are no steps to show
	buttons   kit.Control
	skipping  kit.Control
	slider    *kit.Slider
	reason    *kit.Caption
	reasonBox *container.Scroll
	list      *controls.List

	shown kit.CaptionText
}

// NewSteps returns the pane that lists the solution as deductions.
func NewSteps[P comparable](deductions *steps.Steps[P], tally func() ui.Action) Pane {
	p := &stepsPane[P]{
		steps:    deductions,
		instead:  kit.NewNote(words.Message{}),
		buttons:  kit.NewRow(layout.NewHBoxLayout(), deductions.Actions),
		skipping: kit.NewRow(kit.WrappingRow(LeastWidth), deductions.OutlineActions),
		slider:   kit.NewSlider(0, 1),
		reason:   kit.NewCaption(base.SizeNameText, base.SizeNameText),
	}
	p.slider.OnChanged = func(value float64) { deductions.Choose(int(value)) }
	p.reasonBox = container.NewVScroll(p.reason)
	p.list = controls.NewList(deductions.Rows, newStepRow, p.fill, deductions.ChooseRow)

	slider := container.NewThemeOverride(p.slider, theme.ForSlider())
	stepping := container.NewBorder(nil, nil, p.buttons.Content, kit.NewButton(tally).Content, slider)
	top := container.NewVBox(kit.Gap(0, 0), stepping, p.skipping.Content)
	reason := container.NewStack(controls.NewPanel(base.ColorNameInputBackground), p.reasonBox)
	p.body = container.NewBorder(top, nil, nil, nil, container.New(reasonFirst{}, reason, p.list))
	p.content = container.NewStack(p.body, p.instead.RichText)
	return p
}

// reasonFirst lays the reason over the list.
type reasonFirst struct{}

func (reasonFirst) MinSize(parts []fyne.CanvasObject) fyne.Size {
	return layout.NewVBoxLayout().MinSize(parts)
}

func (reasonFirst) Layout(parts []fyne.CanvasObject, size fyne.Size) {
	const share, leastReason = 0.42, 96 // a title and three lines
	reason, list := parts[0], parts[1]
	room := size.Height - base.Padding()
	height := min(max(float32(int(room*share)), leastReason), room-list.MinSize().Height)
	reason.Resize(fyne.NewSize(size.Width, height))
	list.Move(fyne.NewPos(0, height+base.Padding()))
	list.Resize(fyne.NewSize(size.Width, room-height))
}

func (p *stepsPane[P]) Focus() fyne.Focusable {
	p.steps.FocusWhenReady() // a hidden slider cannot take the keyboard
	return p.slider
}

// newStepRow trims the text's margins, so that more rows fit.
func newStepRow() *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(-base.Padding(), -base.Padding(), 0, 0), kit.NewListLine())
}

func (p *stepsPane[P]) fill(i int, holder *fyne.Container) {
	row := holder.Objects[0].(*kit.Caption)
	steps := p.steps
	if i >= steps.Rows() { // Fyne may ask for a row that has just gone
		return
	}
	run := steps.Row(i)
	if run.First < run.Last {
		row.SetRow(ui.Card{Title: words.Say("{first}–{last}. Counting", run.First+1, run.Last+1)})
		return
	}
	step := steps.Step(run.First)
	row.SetRow(ui.Card{Title: ui.SideBySide(words.Text(numbered(run.First, step.Title)), step.Place)})
}

func numbered(index int, text words.Message) string {
	return fmt.Sprintf("%d. %s", index+1, translate.Message(text))
}

func (p *stepsPane[P]) Refresh() {
	steps := p.steps
	listing := steps.Len() > 0 && steps.Cover().IsZero()
	controls.SetVisible(p.body, listing)
	controls.SetVisible(p.instead.RichText, !listing)
	switch {
	case listing:
		p.showStep()
	case !steps.Cover().IsZero():
		p.instead.Set(steps.Cover(), theme.Muted)
	default:
		p.instead.Set(steps.Ending(), theme.Muted)
	}
}

func (p *stepsPane[P]) showStep() {
	steps := p.steps
	p.buttons.Refresh()
	p.skipping.Refresh()
	p.slider.Max = float64(max(steps.Len()-1, 1))
	p.slider.SetValue(float64(steps.Index()))
	p.list.Refresh()
	p.list.Select(steps.ChosenRow())
	if reason := p.describeStep(); reason != p.shown {
		p.shown = reason
		p.reason.Set(reason)
		p.reasonBox.ScrollToTop()
		if len(steps.Chain()) > 1 {
			p.reasonBox.Refresh() // to learn the new text's height
			p.reasonBox.ScrollToBottom()
		}
	}
}

func (p *stepsPane[P]) describeStep() kit.CaptionText {
	steps := p.steps
	step := steps.Step(steps.Index())
	lines := []string{translate.Message(step.Text)}
	for i, link := range steps.Chain() {
		lines = append(lines, numbered(i, link))
	}
	if steps.Index() == steps.Len()-1 || !steps.IsReady() {
		lines = append(lines, translate.Message(steps.Ending()))
	}
	return kit.CaptionText{
		Title:      translate.Say("Step {step} of {steps}: {title}", steps.Index()+1, steps.Len(), step.Title),
		TitleColor: base.ColorNamePrimary,
		Detail:     strings.Join(lines, "\n"), DetailColor: base.ColorNameForeground,
	}
}
