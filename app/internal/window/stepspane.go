package window

import (
	"context"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/document"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// A stepsPane lists the solution as deductions, and puts the selected one on the board.
type stepsPane[P comparable] struct {
	t         *tab[P]
	explainer solvers.Explainer[P]
	root      fyne.CanvasObject
	body      *fyne.Container
	instead   note // of the body, when there are no steps to show
	slider    *widget.Slider
	playPause *controls.Button
	reason    *caption
	reasonBox *container.Scroll
	list      *controls.List

	puzzle      P
	explanation solvers.Explanation // nil until it is ready
	failure     error               // why there is none
	explaining  document.Job
	index       int
	animation   document.Job
	awaitsFocus bool
}

func newStepsPane[P comparable](t *tab[P], explainer solvers.Explainer[P]) *stepsPane[P] {
	p := &stepsPane[P]{t: t, explainer: explainer, instead: newNote(""), slider: widget.NewSlider(0, 1), reason: newCaption(base.SizeNameText)}
	p.slider.OnChanged = func(value float64) { p.choose(int(value)) }
	p.playPause = controls.NewButton("", base.MediaPlayIcon(), p.toggleAnimation)
	p.reason.Wrapping, p.reason.detail.Style.SizeName = fyne.TextWrapWord, base.SizeNameText
	p.reasonBox = container.NewVScroll(p.reason)
	p.list = controls.NewList(p.len, newListRow, func(i int, row *caption) {
		if i < p.len() {
			step := p.explanation.Step(i)
			row.set(strconv.Itoa(i+1)+". "+translate.Message(step.Title), translate.Message(step.Place), base.ColorNameForeground, theme.Muted)
		}
	}, p.choose)

	buttons := container.NewHBox(
		controls.NewButton("", base.NavigateBackIcon(), func() { p.choose(p.index - 1) }),
		p.playPause,
		controls.NewButton("", base.NavigateNextIcon(), func() { p.choose(p.index + 1) }))
	p.body = container.NewBorder(container.NewPadded(container.NewBorder(nil, nil, buttons, nil, container.NewThemeOverride(p.slider, theme.ForSlider()))), nil, nil, nil,
		container.NewGridWithRows(2, container.NewStack(controls.NewPanel(base.ColorNameInputBackground), p.reasonBox), p.list))
	p.root = container.NewStack(p.body, p.instead.RichText)
	return p
}

func (p *stepsPane[P]) title() string              { return translate.Say("Steps") }
func (p *stepsPane[P]) content() fyne.CanvasObject { return p.root }

func (p *stepsPane[P]) focus() fyne.Focusable {
	p.awaitsFocus = p.explanation == nil // a hidden slider cannot take it
	return p.slider
}

func (p *stepsPane[P]) len() int {
	if p.explanation == nil {
		return 0
	}
	return p.explanation.Len()
}

func (p *stepsPane[P]) figure() (solvers.Figure, bool) {
	if p.len() == 0 {
		return solvers.Figure{}, false
	}
	return p.explanation.Figure(p.index), true
}

func (p *stepsPane[P]) refresh() {
	if puzzle := p.t.doc.Current().Puzzle; p.puzzle != puzzle || p.explanation == nil && p.failure == nil && !p.explaining.IsRunning() {
		p.explain(puzzle)
	}
	instead := words.Say("Working out the steps…")
	if p.t.isPlaying() {
		instead = coverText
	} else if p.failure != nil {
		instead = words.Say("The steps could not be worked out: {cause}", words.Of(p.failure))
	} else if p.explanation != nil {
		instead = p.explanation.Ending()
	}
	p.instead.set(translate.Message(instead), theme.Muted)
	listing := p.len() > 0 && !p.t.isPlaying()
	controls.SetVisible(p.body, listing)
	controls.SetVisible(p.instead.RichText, !listing)
}

// leave stops work that nobody is looking at.
func (p *stepsPane[P]) leave() {
	p.explaining.Cancel()
	p.awaitsFocus = false
	p.pause()
}

func (p *stepsPane[P]) explain(puzzle P) {
	p.pause()
	p.puzzle, p.explanation, p.failure, p.index = puzzle, nil, nil, 0
	document.Start(&p.explaining, p.t.w.Post,
		func(ctx context.Context) (solvers.Explanation, error) { return p.explainer.Explain(ctx, puzzle) },
		func(explanation solvers.Explanation, err error) {
			p.failure = err
			if err != nil {
				p.t.refresh()
				return
			}
			p.explanation, p.slider.Max = explanation, float64(max(explanation.Len()-1, 1))
			p.list.Refresh()
			p.t.refresh()
			p.show(0)
			if p.awaitsFocus {
				p.t.w.native.Canvas().Focus(p.focus())
			}
		})
}

// choose is the user picking a step, which ends any animation.
func (p *stepsPane[P]) choose(index int) {
	if index != p.index {
		p.pause()
		p.show(index)
	}
}

func (p *stepsPane[P]) show(index int) {
	if index < 0 || index >= p.len() {
		return
	}
	p.index = index
	step := p.explanation.Step(index)
	lines := []string{translate.Message(step.Text)}
	for i, link := range step.Chain {
		lines = append(lines, strconv.Itoa(i+1)+". "+translate.Message(link))
	}
	if index == p.len()-1 {
		lines = append(lines, translate.Message(p.explanation.Ending()))
	}
	title := translate.Say("Step {step} of {steps}: {title}", index+1, p.len(), step.Title)
	p.reason.set(title, strings.Join(lines, "\n"), base.ColorNamePrimary, base.ColorNameForeground)
	p.reasonBox.ScrollToTop()
	p.slider.SetValue(float64(index))
	p.list.Select(index)
	p.t.present()
}

func (p *stepsPane[P]) toggleAnimation() {
	if p.animation.IsRunning() {
		p.pause()
		return
	}
	if p.len() == 0 {
		return
	}
	if p.index == p.len()-1 {
		p.show(0)
	}
	p.playPause.SetIcon(base.MediaPauseIcon())
	p.animate()
}

// animate is slow enough to follow on a small puzzle, and takes about a minute on a large one.
func (p *stepsPane[P]) animate() {
	const slowest, fastest = 600 * time.Millisecond, 20 * time.Millisecond
	interval := min(max(time.Minute/time.Duration(p.len()), fastest), slowest)
	document.After(&p.animation, p.t.w.Post, interval, func() {
		if p.show(p.index + 1); p.index < p.len()-1 && !p.t.isPlaying() && p.t.w.isCurrent(p.t) {
			p.animate()
		} else {
			p.playPause.SetIcon(base.MediaPlayIcon())
		}
	})
}

func (p *stepsPane[P]) pause() {
	if p.animation.IsRunning() {
		p.animation.Cancel()
		p.playPause.SetIcon(base.MediaPlayIcon())
	}
}
