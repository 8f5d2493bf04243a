package window

import (
	"context"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/batch"
	"puzzlebench/app/internal/document"
	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

// mostGenerated keeps a mistyped count from filling the memory.
const mostGenerated = 100_000

// A generateForm is the Generate dialog, which keeps its values between uses.
type generateForm[P comparable] struct {
	t         *tab[P]
	generator solvers.Generator[P]
	body      fyne.CanvasObject

	level                   *controls.Select
	rows, cols, count, seed *controls.Field
	add                     *controls.Check
	remark                  note
	submit                  func()
}

func (t *tab[P]) generate() {
	if t.generateForm == nil {
		t.generateForm = newGenerateForm(t, t.kind.(solvers.Generator[P]))
	}
	t.generateForm.show()
}

func newGenerateForm[P comparable](t *tab[P], generator solvers.Generator[P]) *generateForm[P] {
	f := &generateForm[P]{t: t, generator: generator, remark: newNote("")}
	offer := generator.Offer()
	var titles []string
	for _, level := range offer.Levels {
		titles = append(titles, translate.Message(level.Title))
	}
	f.level = controls.NewSelect(titles)
	field := func(value int) *controls.Field {
		field := controls.NewField()
		field.Text, field.OnSubmitted = strconv.Itoa(value), func(string) { f.submit() }
		return field
	}
	f.rows, f.cols, f.count, f.seed = field(offer.Size.Rows), field(offer.Size.Cols), field(1), field(0)
	f.seed.Text, f.seed.PlaceHolder = "", translate.Say("a fresh one")
	f.add = controls.NewCheck(translate.Say("Add to the open file"))

	form := container.New(layout.NewFormLayout(), widget.NewLabel(translate.Say("Level")), f.level)
	row := func(label string, control fyne.CanvasObject) {
		form.Objects = append(form.Objects, widget.NewLabel(label), control)
	}
	if offer.MaxSide > 0 {
		row(translate.Say("Rows"), f.rows)
		row(translate.Say("Columns"), f.cols)
	}
	if !t.traits().Single {
		row(translate.Say("Count"), f.count)
	}
	if row(translate.Say("Seed"), f.seed); !t.traits().Single {
		row("", f.add)
	}
	f.body = container.NewVBox(container.NewPadded(form), f.remark.RichText)
	return f
}

func (f *generateForm[P]) show() {
	w := f.t.w
	f.remark.set(translate.Say("The same seed gives the same puzzles."), theme.Muted)
	f.body.Refresh() // the theme may have changed while it was away
	d := w.showDialog(words.Say("Generate"), f.body, cancelChoice(), choice{label: translate.Say("Generate")})
	f.submit = func() {
		if request, err := f.read(); err != nil {
			f.remark.set(translate.Message(words.Of(err)), base.ColorNameError)
		} else if w.closeDialog(d); f.add.Checked || f.t.traits().Single {
			f.run(request, f.t.doc.Take)
		} else {
			f.t.whenDiscardable(func() { f.run(request, func(cases []solvers.Case[P]) { f.t.load(cases, document.Source{}, true) }) })
		}
	}
	d.buttons[1].OnTapped = f.submit
}

type generateRequest struct {
	order solvers.Order
	seed  uint64
	count int
}

func (f *generateForm[P]) read() (r generateRequest, err error) {
	offer := f.generator.Offer()
	number := func(field *controls.Field, name words.Message, most int) int {
		value, _ := strconv.Atoi(strings.TrimSpace(field.Text)) // what is no number is out of range
		if err == nil && (value < 1 || value > most) {
			err = words.Say("{field} must be a number from 1 to {most}.", name, most)
		}
		return value
	}
	if r.order.Level = offer.Levels[f.level.SelectedIndex()].Name; offer.MaxSide > 0 {
		r.order.Size = solvers.Size{Rows: number(f.rows, words.Say("Rows"), offer.MaxSide), Cols: number(f.cols, words.Say("Columns"), offer.MaxSide)}
	}
	r.count, r.seed = number(f.count, words.Say("Count"), mostGenerated), batch.FreshSeed()
	if text := strings.TrimSpace(f.seed.Text); text != "" && err == nil {
		if r.seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			err = words.Say("The seed must be a whole number, or empty.")
		}
	}
	return r, err
}

func (f *generateForm[P]) run(r generateRequest, then func([]solvers.Case[P])) {
	var warning words.Message
	await(f.t.w, task[[]solvers.Case[P]]{
		title:   words.Say("Generating"),
		failure: words.Say("Nothing was generated"),
		work: func(ctx context.Context, report progress) (cases []solvers.Case[P], err error) {
			size := 0
			for puzzle, err := range batch.Generate(ctx, f.generator, r.order, r.seed, r.count) {
				if err != nil {
					return nil, err
				}
				if size = max(size, len(f.t.kind.AppendInput(nil, puzzle))); size*r.count > solvers.MaxFileSize {
					return nil, solvers.ErrTooLarge
				}
				cases = append(cases, solvers.Case[P]{Puzzle: puzzle})
				report(len(cases), r.count)
			}
			warning, err = batch.GenerateWarning(ctx, f.t.kind, cases[0].Puzzle)
			return cases, err
		},
	}, func(cases []solvers.Case[P]) {
		then(cases)
		f.t.w.status.notify(good, words.Join(words.Count(r.count, "Generated {n} case from seed {seed}.", "Generated {n} cases from seed {seed}.", r.seed), warning))
	})
}
