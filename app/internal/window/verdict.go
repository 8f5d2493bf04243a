package window

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/document"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// A verdict is the card that says how the selected case came out, or an output
// checked against it, with the buttons that step through its solutions.
type verdict[P comparable] struct {
	t       *tab[P]
	content fyne.CanvasObject
	card    *card
	stop    *controls.Button
	stepper *fyne.Container
	counter note

	findings[P]
	study document.Job // for what solving alone does not tell
}

// findings are what is known about one puzzle. They start afresh with the next.
type findings[P comparable] struct {
	puzzle P
	result document.Result
	slow   bool // solving has outlasted a blink
	index  int  // of the solution shown
	figure solvers.Figure
	remark words.Message // in place of the solution's own detail
}

func newVerdict[P comparable](t *tab[P]) *verdict[P] {
	v := &verdict[P]{t: t, counter: newNote("")}
	v.stop = controls.NewButton("", base.MediaStopIcon(), t.toggleSolving)
	v.card = newCard(base.SizeNameSubHeadingText, v.stop)
	v.counter.Wrapping, v.counter.text.Style.Alignment = fyne.TextWrapOff, fyne.TextAlignCenter
	v.stepper = container.NewBorder(nil, nil,
		controls.NewButton("", base.NavigateBackIcon(), func() { v.step(-1) }),
		controls.NewButton("", base.NavigateNextIcon(), func() { v.step(1) }),
		v.counter.RichText)
	v.content = container.NewVBox(v.card.content, v.stepper)
	return v
}

func (v *verdict[P]) found() int {
	if v.result.Solution == nil {
		return 0
	}
	return v.result.Solution.Outcome().Found
}

func (v *verdict[P]) step(direction int) {
	if v.found() == 0 {
		return
	}
	v.index = (v.index + direction + v.found()) % v.found()
	v.figure = v.result.Solution.Figure(v.index)
	v.t.reclaimBoard()
	v.t.refresh()
}

// isStale reports whether the card is about another puzzle, or one since solved.
func (v *verdict[P]) isStale() bool {
	doc := v.t.doc
	return v.puzzle != doc.Current().Puzzle || v.result.Done() != doc.Result(doc.Selected()).Done() ||
		!v.result.Done() && !v.slow && !v.study.IsRunning()
}

func (v *verdict[P]) refresh() {
	if v.isStale() {
		v.begin()
	}
	v.card.set(v.say())
	waiting := !v.result.Done() && v.slow
	if controls.SetVisible(v.stop, waiting); waiting {
		v.stop.SetIcon(v.t.solvingIcon())
	}
	_, checked := v.t.check.shown()
	several := v.found() > 1 && !v.t.isPlaying() && !checked
	if controls.SetVisible(v.stepper, several); !several {
		return
	}
	count := translate.Say("Solution {index} of at least {count}", v.index+1, v.found())
	if v.result.Solution.Outcome().Counted {
		count = translate.Say("Solution {index} of {count}", v.index+1, v.found())
	}
	v.counter.set(count, base.ColorNameForeground)
}

func (v *verdict[P]) begin() {
	v.study.Cancel()
	doc := v.t.doc
	puzzle := doc.Current().Puzzle
	v.findings = findings[P]{puzzle: puzzle, result: doc.Result(doc.Selected())}
	diagnoser, diagnoses := v.t.kind.(solvers.Diagnoser[P])
	explainer, explains := v.t.kind.(solvers.Explainer[P])
	switch {
	case !v.result.Done():
		document.After(&v.study, v.t.w.Post, blink, func() {
			v.slow = true
			v.t.refresh()
		})
	case v.found() > 0:
		if v.figure = v.result.Solution.Figure(0); explains && v.found() == 1 {
			v.learn(func(ctx context.Context) (func(), error) {
				difficulty, err := explainer.Difficulty(ctx, puzzle)
				return func() { v.remark = difficulty }, err
			})
		}
	case v.result.Solution != nil && diagnoses:
		v.learn(func(ctx context.Context) (func(), error) {
			figure, remark, err := diagnoser.Diagnose(ctx, puzzle)
			return func() { v.figure, v.remark = figure, remark }, err
		})
	}
}

// learn does work in the background. It returns what to note of its outcome.
func (v *verdict[P]) learn(work func(context.Context) (func(), error)) {
	document.Start(&v.study, v.t.w.Post, work, func(note func(), err error) {
		if err != nil {
			v.remark = words.Of(err)
		} else {
			note()
		}
		v.t.refresh()
	})
}

func (v *verdict[P]) say() (t tone, title, detail words.Message) {
	if report, ok := v.t.check.shown(); ok {
		return judgement(report)
	}
	player, playable := v.t.kind.(solvers.Player[P])
	switch {
	case v.result.Err != nil:
		return plain, words.Say("Incomplete"), words.Of(v.result.Err)
	case !v.result.Done() && v.t.doc.IsStopped():
		return plain, words.Say("Stopped"), words.Say("The next edit starts solving again.")
	case !v.result.Done() && v.slow:
		return plain, words.Say("Solving…"), words.Say("You can go on editing.")
	case !v.result.Done():
		return plain, title, detail
	case v.t.isPlaying() && playable && player.IsFinished(v.t.doc.Current()):
		return good, words.Say("Solved!"), words.Say("Your board keeps every rule.")
	}
	description := v.result.Solution.Describe()
	t = map[solvers.Verdict]tone{"": good, solvers.Unique: good, solvers.Several: doubt, solvers.None: bad}[v.result.Solution.Outcome().Verdict]
	switch {
	case v.t.isPlaying():
		if t == good && !v.remark.IsZero() {
			return plain, description.Title, v.remark
		}
		return plain, description.Title, words.Say("The answer is covered while you play.")
	case !v.remark.IsZero():
		return t, description.Title, v.remark
	}
	return t, description.Title, description.Detail
}
