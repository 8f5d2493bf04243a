package tasks

import (
	"cmp"
	"context"

	"puzzlebench/app/internal/files"
	"puzzlebench/app/internal/filing"
	"puzzlebench/app/internal/ui"
	"puzzlebench/solvers/words"
)

// CopyAnswerAction copies the whole file's output.
func (w *Workspace[P]) CopyAnswerAction() ui.Action {
	action := ui.Action{Label: words.Say("Copy answer"), Keys: ui.CtrlShift("C"), Run: func() { w.copyAnswers(w.allCases()) }}
	if w.HasVisitor() {
		action.Run = w.copyVisitorAnswer
	}
	return action
}

func (w *Workspace[P]) copyCaseAction() ui.Action {
	return ui.Action{Label: words.Say("Copy this case"), Run: func() { w.copyAnswers(w.selectedCase()) }}
}

// SaveAnswerAction saves the whole file's output, or that of each file of a list.
func (w *Workspace[P]) SaveAnswerAction() ui.Action {
	if w.HasSeveralFiles() {
		return ui.Action{Label: words.Say("Save answers"), Keys: ui.Ctrl("E"), Run: w.saveAnswers}
	}
	return ui.Action{Label: words.Say("Save answer…"), Keys: ui.Ctrl("E"), Run: w.saveAnswer}
}

func (w *Workspace[P]) copyAnswers(cases span) {
	w.withAnswers(cases, func(output []byte) {
		w.User.SetClipboard(string(output))
		w.User.Notify(ui.Good, words.Count(cases.count, "Copied the answer to {n} case.", "Copied the answers to {n} cases."))
	})
}

func (w *Workspace[P]) saveAnswer() {
	w.withAnswers(w.allCases(), func(output []byte) {
		w.Files.Export(filing.Target{Title: words.Say("Save answer"), Suggestion: filing.OutputName(cmp.Or(w.Source().Path, w.Traits().Name))}, output)
	})
}

// saveAnswers writes each listed file's output beside it.
func (w *Workspace[P]) saveAnswers() {
	if !w.requireComplete(span{first: 0, count: w.Doc.Len()}) {
		return
	}
	var inputs []string
	for _, source := range w.Sources() {
		inputs = append(inputs, source.Path)
	}
	solutions := w.Doc.Solutions(0, w.Doc.Len())
	layout := w.Layout()
	ui.Await(w.User, ui.Task[[]filing.Content]{
		Title:   words.Say("Solving…"),
		Failure: words.Say("There is no answer to give"),
		Work: func(ctx context.Context, report ui.Progress) ([]filing.Content, error) {
			paths := filing.OutputPaths(inputs)
			var outputs []filing.Content
			for solution, err := range solutions(ctx) {
				if err != nil {
					return nil, err
				}
				outputs = append(outputs, filing.Content{Path: paths[len(outputs)], Text: solution.AppendAnswer(nil, 1, layout)})
				report(len(outputs), len(paths))
			}
			return outputs, nil
		},
	}, w.writeAnswers)
}

func (w *Workspace[P]) writeAnswers(outputs []filing.Content) {
	if w.Doc.IsStopped() {
		w.Doc.Resume() // which finds nothing left, and shows that
	}
	var existing []string
	for _, output := range outputs {
		if files.Exists(output.Path) {
			existing = append(existing, output.Path)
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

// withAnswers hands over the whole output for a span of cases, once all are solved.
func (w *Workspace[P]) withAnswers(cases span, then func(output []byte)) {
	if !w.requireComplete(cases) {
		return
	}
	solutions := w.Doc.Solutions(cases.first, cases.count)
	layout := w.Layout()
	before := cases.first - w.allCases().first // cases of the same file
	ui.Await(w.User, ui.Task[[]byte]{
		Title:   words.Say("Solving…"),
		Failure: words.Say("There is no answer to give"),
		Work: func(ctx context.Context, report ui.Progress) ([]byte, error) {
			var output []byte
			done := 0
			for solution, err := range solutions(ctx) {
				if err != nil {
					return nil, err
				}
				done++
				output = solution.AppendAnswer(output, before+done, layout)
				report(done, cases.count)
			}
			return output, nil
		},
	}, func(output []byte) {
		if w.Doc.IsStopped() && cases == w.allCases() {
			w.Doc.Resume() // which finds nothing left, and shows that
		}
		then(output)
	})
}
