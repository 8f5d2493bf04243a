package tasks

import (
	"errors"
	"strconv"
	"strings"

	"puzzlebench/app/internal/batch"
	"puzzlebench/app/internal/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// mostGenerated keeps a mistyped count from filling the memory.
const mostGenerated = 100_000

// A generateForm holds the Generate dialog's values between uses.
type generateForm struct {
	offer  solvers.Offer
	single bool // a file holds one case

	level, symmetry         int
	rows, cols, count, seed string
	add                     bool
}

// A generateRequest is a form that has been read.
type generateRequest struct {
	order solvers.Order
	seed  uint64
	count int
}

func newGenerateForm(offer solvers.Offer, traits solvers.Traits) *generateForm {
	return &generateForm{
		offer: offer, single: traits.Single,
		rows: strconv.Itoa(offer.Size.Rows), cols: strconv.Itoa(offer.Size.Cols), count: "1",
	}
}

func (f *generateForm) hasSize() bool { return f.offer.MaxSide > 0 }

func (f *generateForm) fields() []ui.Field {
	var levels []words.Message
	for _, level := range f.offer.Levels {
		levels = append(levels, level.Title)
	}
	fields := []ui.Field{{Label: words.Say("Level"), Chosen: &f.level, Options: levels}}
	if f.hasSize() {
		fields = append(fields, ui.Field{Label: words.Say("Rows"), Text: &f.rows}, ui.Field{Label: words.Say("Columns"), Text: &f.cols})
	}
	if len(f.offer.Symmetries) > 0 {
		fields = append(fields, f.symmetryField())
	}
	seed := ui.Field{Label: words.Say("Seed"), Text: &f.seed, Placeholder: words.Say("a fresh one")}
	if f.single {
		return append(fields, seed)
	}
	count := ui.Field{Label: words.Say("Count"), Text: &f.count}
	return append(fields, count, seed, ui.Field{Label: words.Say("Add to the open file"), Checked: &f.add})
}

func (f *generateForm) symmetryField() ui.Field {
	field := ui.Field{Label: words.Say("Symmetry"), Chosen: &f.symmetry}
	for _, symmetry := range f.offer.Symmetries {
		field.Options = append(field.Options, symmetry.Title())
	}
	return field
}

// read returns what the form asks for, or its first fault.
func (f *generateForm) read() (generateRequest, error) {
	request := generateRequest{order: solvers.Order{Level: f.offer.Levels[f.level].Name}}
	var rowsErr, colsErr, symmetryErr, countErr, seedErr error
	if f.hasSize() {
		request.order.Size.Rows, rowsErr = readNumber(f.rows, words.Say("Rows"), f.offer.MaxSide)
		request.order.Size.Cols, colsErr = readNumber(f.cols, words.Say("Columns"), f.offer.MaxSide)
	}
	if len(f.offer.Symmetries) > 0 && rowsErr == nil && colsErr == nil {
		request.order.Symmetry = f.offer.Symmetries[f.symmetry]
		symmetryErr = request.order.Symmetry.Check(request.order.Size)
	}
	request.count, countErr = readNumber(f.count, words.Say("Count"), mostGenerated)
	request.seed, seedErr = readSeed(f.seed)
	return request, errors.Join(rowsErr, colsErr, symmetryErr, countErr, seedErr)
}

func readNumber(text string, field words.Message, most int) (int, error) {
	number, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || number < 1 || number > most {
		return 0, words.Say("{field} must be a number from 1 to {most}.", field, most)
	}
	return number, nil
}

func readSeed(text string) (uint64, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return batch.FreshSeed(), nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, words.Say("The seed must be a whole number, or empty.")
	}
	return seed, nil
}
