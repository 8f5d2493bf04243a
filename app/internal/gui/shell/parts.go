package shell

import (
	"errors"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// newCause shows an error as a sentence, with the line that is at fault if there is one.
func newCause(err error) fyne.CanvasObject {
	const longestLine, lineHeight = 2 * 1024, 46
	cause := container.NewVBox(kit.Paragraph(words.Text(translate.Sentence(words.Of(err)))))
	fault, atLine := errors.AsType[*solvers.LineError](err)
	if !atLine || strings.TrimSpace(fault.Text) == "" {
		return cause
	}
	excerpt := solvers.Visible(fault.Text[:min(len(fault.Text), longestLine)])
	line := controls.NewTextView()
	line.SetText(excerpt, controls.TextMark{Width: utf8.RuneCountInString(excerpt)})
	cause.Add(kit.AtLeast(0, lineHeight, line))
	return cause
}

func newList(items []words.Message) fyne.CanvasObject {
	const mostShown = 50 // Fyne lays wrapped text out slowly
	const width, margin, itemHeight, tallest = 560, 30, 36, 300
	var lines []string
	for _, item := range items[:min(len(items), mostShown)] {
		lines = append(lines, translate.Message(item))
	}
	if len(items) > mostShown {
		lines = append(lines, "…")
	}
	list := container.NewVScroll(kit.Paragraph(words.Text(strings.Join(lines, "\n"))))
	return kit.AtLeast(width, float32(min(margin+itemHeight*len(lines), tallest)), list)
}

// A progressBar sweeps to and fro until work can tell how far it has got.
type progressBar struct {
	measured *widget.ProgressBar
	sweeping *widget.ProgressBarInfinite // nil until the bar is started
}

func newProgressBar() *progressBar { return &progressBar{measured: widget.NewProgressBar()} }

func (b *progressBar) start() fyne.CanvasObject {
	b.sweeping = widget.NewProgressBarInfinite()
	b.measured.Hide()
	return container.NewPadded(b.measured, b.sweeping)
}

// stopSweeping ends the animation, which would go on while the bar is hidden.
func (b *progressBar) stopSweeping() {
	if b.sweeping != nil {
		b.sweeping.Stop() // first, since it does nothing to a hidden bar
		b.sweeping.Hide()
	}
}

func (b *progressBar) set(share float64) {
	b.stopSweeping()
	b.measured.Show()
	b.measured.SetValue(share)
}
