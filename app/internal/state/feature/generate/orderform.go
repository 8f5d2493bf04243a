package generate

import (
	"errors"
	"slices"
	"strconv"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// An orderForm is the part of a dialog that says what sort of puzzle to make.
type orderForm struct {
	offer solvers.Offer

	level, symmetry int
	rows, cols      string
}

// newOrderForm returns a form that starts at an order. Whatever is not on offer starts at its default.
func newOrderForm(offer solvers.Offer, order solvers.Order) orderForm {
	return orderForm{
		offer:    offer,
		level:    max(indexOfLevel(offer.Levels, order.Level), 0),
		symmetry: max(slices.Index(offer.Symmetries, order.Symmetry), 0),
		rows:     strconv.Itoa(order.Size.Rows), cols: strconv.Itoa(order.Size.Cols),
	}
}

func indexOfLevel(levels []solvers.Level, name string) int {
	return slices.IndexFunc(levels, func(level solvers.Level) bool { return level.Name == name })
}

func (f *orderForm) hasSize() bool { return f.offer.MaxSide > 0 }

func (f *orderForm) fields() []ui.Field {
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
	return fields
}

func (f *orderForm) symmetryField() ui.Field {
	field := ui.Field{Label: words.Say("Symmetry"), Chosen: &f.symmetry}
	for _, symmetry := range f.offer.Symmetries {
		field.Options = append(field.Options, symmetry.Title())
	}
	return field
}

// read returns what the form asks for, or its faults.
func (f *orderForm) read() (solvers.Order, error) {
	order := solvers.Order{Level: f.offer.Levels[f.level].Name}
	var rowsErr, colsErr error
	if f.hasSize() {
		order.Size.Rows, rowsErr = ui.ReadNumber(f.rows, words.Say("Rows"), f.offer.MaxSide)
		order.Size.Cols, colsErr = ui.ReadNumber(f.cols, words.Say("Columns"), f.offer.MaxSide)
	}
	if err := errors.Join(rowsErr, colsErr); err != nil || len(f.offer.Symmetries) == 0 {
		return order, err
	}
	order.Symmetry = f.offer.Symmetries[f.symmetry]
	return order, order.Symmetry.Check(order.Size)
}
