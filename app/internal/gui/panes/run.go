package panes

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/feature/testrun"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// A runView is the Check pane while it shows a program under test.
type runView[P comparable] struct {
	root
	run                          *testrun.Run[P]
	main, buttons, watch         kit.Control
	progress                     *widget.ProgressBar
	caption, remarks             kit.Note
	captionBox                   *container.Scroll
	input, output, right, errors titledText
	test                         fyne.CanvasObject // the first three of those
	texts                        fyne.CanvasObject // all four
	shown                        runShape
}

// A runShape is all that the layout depends on.
type runShape struct {
	caption, remarks              words.Message
	hasTest, hasErrors, isRunning bool
	canWatch                      bool
}

type titledText struct {
	content fyne.CanvasObject
	title   kit.Note
	text    *controls.TextView
}

func newTitledText(title words.Message) titledText {
	t := titledText{title: kit.NewSmallNote(title), text: controls.NewTextView()}
	t.title.Wrapping = fyne.TextWrapOff
	t.title.Truncation = fyne.TextTruncateEllipsis
	t.text.Fits = true
	t.content = kit.TightBorder(t.title.RichText, nil, t.text)
	return t
}

func newRunView[P comparable](run *testrun.Run[P]) *runView[P] {
	const captionShare, inputShare = 0.4, 0.22
	v := &runView[P]{
		run:      run,
		main:     kit.NewPrimaryButton(run.MainAction),
		buttons:  kit.NewRow(layout.NewHBoxLayout(), run.Buttons),
		watch:    kit.NewSwitch(run.WatchAction),
		progress: widget.NewProgressBar(),
		caption:  kit.NewSmallNote(words.Message{}),
		remarks:  kit.NewSmallNote(words.Message{}),
		input:    newTitledText(words.Say("Input")),
		output:   newTitledText(words.Say("Output")),
		right:    newTitledText(words.Say("A right output")),
		errors:   newTitledText(words.Say("Error output (stderr)")),
	}
	v.errors.text.Fits = false                             // one long line would make all tiny
	v.progress.TextFormatter = func() string { return "" } // the verdict card has the numbers
	v.captionBox = container.NewVScroll(kit.TightColumn(v.caption.RichText, v.remarks.RichText))
	test := container.NewHSplit(v.input.content, container.NewGridWithRows(1, v.output.content, v.right.content))
	test.Offset = inputShare
	v.test = test
	v.texts = container.NewGridWithColumns(1, v.test, v.errors.content)
	page := kit.NewShare(captionShare, v.captionBox, v.texts)

	others := container.NewHBox(v.buttons.Content, kit.NewButton(run.ForgetAction).Content)
	bottom := kit.TightColumn(
		container.NewBorder(nil, nil, v.watch.Content, nil, container.NewPadded(v.progress)),
		container.NewBorder(nil, nil, nil, others, v.main.Content))
	v.content = container.NewBorder(nil, bottom, nil, nil, page)
	return v
}

func (v *runView[P]) Focus() fyne.Focusable { return kit.FirstButton(v.main) }

func (v *runView[P]) Refresh() {
	run := v.run
	v.main.Refresh()
	v.buttons.Refresh()
	v.watch.Refresh()
	v.progress.SetValue(run.Share())

	texts := run.Texts()
	v.reshape(runShape{
		caption: run.Caption(), remarks: paragraphs(run.Remarks()), hasTest: run.Selected() >= 0, hasErrors: texts.Errors != "",
		isRunning: run.IsRunning(), canWatch: !run.WatchAction().Disabled,
	})
	v.input.text.SetText(texts.Input, controls.TextMark{})
	v.output.text.SetText(texts.Output.Text, markOf(texts.Output.Mark))
	v.right.text.SetText(texts.Right.Text, markOf(texts.Right.Mark))
	v.errors.text.SetText(texts.Errors, controls.TextMark{})
}

func (v *runView[P]) reshape(shape runShape) {
	if shape == v.shown {
		return
	}
	if shape.caption != v.shown.caption {
		v.captionBox.ScrollToTop()
	}
	v.shown = shape
	v.caption.Set(shape.caption, base.ColorNameForeground)
	v.remarks.Set(shape.remarks, kit.QuietColor(ui.Doubtful))
	controls.SetVisible(v.caption.RichText, !shape.caption.IsZero())
	controls.SetVisible(v.remarks.RichText, !shape.remarks.IsZero())
	controls.SetVisible(v.captionBox, !shape.caption.IsZero())
	controls.SetVisible(v.texts, shape.hasTest || shape.hasErrors)
	controls.SetVisible(v.test, shape.hasTest)
	controls.SetVisible(v.errors.content, shape.hasErrors)
	controls.SetVisible(v.errors.title.RichText, shape.hasTest) // alone, they are the compiler's
	controls.SetVisible(v.progress, shape.isRunning)
	controls.SetVisible(v.watch.Content, shape.canWatch)
	v.content.Refresh()
}

// paragraphs sets messages one under another.
func paragraphs(messages []words.Message) words.Message {
	if len(messages) == 0 {
		return words.Message{}
	}
	var texts []string
	for _, message := range messages {
		texts = append(texts, translate.Message(message))
	}
	return words.Text(strings.Join(texts, "\n\n"))
}
