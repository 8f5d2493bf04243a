package generate

import (
	"errors"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// mostGenerated keeps a mistyped count from filling the memory.
const mostGenerated = 100_000

// A generateForm holds the Generate dialog's values between uses.
type generateForm struct {
	order  orderForm
	single bool // a file holds one case

	count, seed string
	add         bool
}

// A generateRequest is a form that has been read.
type generateRequest struct {
	order solvers.Order
	seed  uint64
	count int
}

func newGenerateForm(offer solvers.Offer, traits solvers.Traits) *generateForm {
	return &generateForm{order: newOrderForm(offer, solvers.Order{Size: offer.Size}), single: traits.Single, count: "1"}
}

func (f *generateForm) fields() []ui.Field {
	fields := f.order.fields()
	seed := ui.Field{Label: words.Say("Seed"), Text: &f.seed, Placeholder: words.Say("a fresh one")}
	if f.single {
		return append(fields, seed)
	}
	count := ui.Field{Label: words.Say("Count"), Text: &f.count}
	return append(fields, count, seed, ui.Field{Label: words.Say("Add to the open file"), Checked: &f.add})
}

// read returns what the form asks for, or its first fault.
func (f *generateForm) read() (generateRequest, error) {
	var request generateRequest
	var orderErr, countErr, seedErr error
	request.order, orderErr = f.order.read()
	request.count, countErr = ui.ReadNumber(f.count, words.Say("Count"), mostGenerated)
	request.seed, seedErr = ui.ReadSeed(f.seed, batch.FreshSeed)
	return request, errors.Join(orderErr, countErr, seedErr)
}
