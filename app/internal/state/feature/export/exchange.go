package export

import (
	"context"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

func (e *Exporter[P]) exchangeActions() []ui.Action {
	exchanger, exchanges := e.tab.Kind.(solvers.Exchanger[P])
	if !exchanges {
		return nil
	}
	var actions []ui.Action
	for _, format := range exchanger.Formats() {
		label := words.Say("Whole file as {format}…", format.Title)
		if format.Single {
			label = words.Say("Puzzle as {format}…", format.Title)
		}
		actions = append(actions, ui.Action{Label: label, Run: func() { e.exportExchange(exchanger, format) }})
	}
	return actions
}

func (e *Exporter[P]) exportExchange(exchanger solvers.Exchanger[P], format solvers.Format) {
	exported := e.tab.FileSpan()
	suggestion := e.tab.SuggestName(format.Extension)
	if format.Single {
		exported = e.tab.Doc.SelectedSpan()
		suggestion = e.suggestForCase(format.Extension)
	}
	cases := e.tab.Doc.Cases(exported)
	e.export(suggestion, func(context.Context) ([]byte, error) {
		return batch.Convert(exchanger, format, cases, exported.First+1)
	})
}
