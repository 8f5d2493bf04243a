package tasks

import (
	"cmp"
	"context"
	"slices"

	"puzzlebench/app/internal/document"
	"puzzlebench/app/internal/files"
	"puzzlebench/app/internal/filing"
	"puzzlebench/app/internal/ui"
	"puzzlebench/solvers/words"
)

// CopyAnswerAction copies the whole file's output.
func (w *Workspace[P]) CopyAnswerAction() ui.Action {
	action := ui.Action{Label: words.Say("Copy answer"), Keys: ui.CtrlShift("C"), Run: func() { w.copyAnswers(w.Doc.FileSpan()) }}
	if w.HasVisitor() {
		action.Run = w.copyVisitorAnswer
	}
	return action
}

func (w *Workspace[P]) copyCaseAction() ui.Action {
	return ui.Action{Label: words.Say("Copy this case"), Run: func() { w.copyAnswers(w.Doc.SelectedSpan()) }}
}

// SaveAnswerAction saves the whole file's output, or that of each file of a list.
func (w *Workspace[P]) SaveAnswerAction() ui.Action {
	if w.HasSeveralFiles() {
		return ui.Action{Label: words.Say("Save answers"), Keys: ui.Ctrl("E"), Run: w.saveAnswers}
	}
	return ui.Action{Label: words.Say("Save answer…"), Keys: ui.Ctrl("E"), Run: w.saveAnswer}
}

func (w *Workspace[P]) copyAnswers(cases document.Span) {
	w.withAnswers(cases, func(answers [][]byte) {
		w.User.SetClipboard(string(slices.Concat(answers...)))
		w.User.Notify(ui.Good, words.Count(cases.Count, "Copied the answer to {n} case.", "Copied the answers to {n} cases."))
	})
}

func (w *Workspace[P]) saveAnswer() {
	w.withAnswers(w.Doc.FileSpan(), func(answers [][]byte) {
		suggestion := filing.OutputName(cmp.Or(w.Source().Path, w.Traits().Name))
		w.Files.Export(filing.Target{Title: words.Say("Save answer"), Suggestion: suggestion}, slices.Concat(answers...))
	})
}

func (w *Workspace[P]) saveAnswers() { w.withAnswers(w.Doc.WholeSpan(), w.writeAnswers) }

// writeAnswers writes each listed file's answer beside it.
func (w *Workspace[P]) writeAnswers(answers [][]byte) {
	var inputs []string
	for _, source := range w.Sources() {
		inputs = append(inputs, source.Path)
	}
	var outputs []filing.Content
	var existing []string
	for i, path := range filing.OutputPaths(inputs) {
		outputs = append(outputs, filing.Content{Path: path, Text: answers[i]})
		if files.Exists(path) {
			existing = append(existing, path)
		}
	}
	written := func(saved int) {
		if saved == len(outputs) {
			w.User.Notify(ui.Good, words.Count(saved, "Saved {n} answer beside its input.", "Saved {n} answers beside their inputs."))
		}
	}
	question := words.Count(len(existing), "Overwrite {n} file?", "Overwrite {n} files?")
	w.Files.AskToOverwrite(question, existing, func() { w.Files.WriteAll(outputs, written) })
}

// withAnswers hands over the answer to each case of a span, once all are solved.
func (w *Workspace[P]) withAnswers(cases document.Span, then func(answers [][]byte)) {
	if !w.requireComplete(cases) {
		return
	}
	solutions := w.Doc.Solutions(cases)
	layout := w.Layout()
	isList := w.Doc.IsList()
	ui.Await(w.User, ui.Task[[][]byte]{
		Title:   words.Say("Solving…"),
		Failure: words.Say("There is no answer to give"),
		Work: func(ctx context.Context, report ui.Progress) ([][]byte, error) {
			var answers [][]byte
			for solution, err := range solutions(ctx) {
				if err != nil {
					return nil, err
				}
				number := cases.First + len(answers) + 1
				if isList {
					number = 1 // each case has a file to itself
				}
				answers = append(answers, solution.AppendAnswer(nil, number, layout))
				report(len(answers), cases.Count)
			}
			return answers, nil
		},
	}, func(answers [][]byte) {
		if w.Doc.IsStopped() && cases == w.Doc.WholeSpan() {
			w.Doc.Resume() // which finds nothing left, and shows that
		}
		then(answers)
	})
}
