package tasks

import (
	"context"

	"puzzlebench/app/internal/filing"
	"puzzlebench/app/internal/ui"
	"puzzlebench/solvers/words"
)

// CopyAnswerAction copies the whole file's output.
func (w *Workspace[P]) CopyAnswerAction() ui.Action {
	return ui.Action{Label: words.Say("Copy answer"), Keys: ui.CtrlShift("C"), Run: func() { w.copyAnswers(w.allCases()) }}
}

func (w *Workspace[P]) copyCaseAction() ui.Action {
	return ui.Action{Label: words.Say("Copy this case"), Run: func() { w.copyAnswers(w.selectedCase()) }}
}

// SaveAnswerAction saves the whole file's output.
func (w *Workspace[P]) SaveAnswerAction() ui.Action {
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
		w.Files.Export(filing.Target{Title: words.Say("Save answer"), Suggestion: w.suggest(".out")}, output)
	})
}

// withAnswers hands over the whole output for a span of cases, once all are solved.
func (w *Workspace[P]) withAnswers(cases span, then func(output []byte)) {
	if !w.requireComplete(cases) {
		return
	}
	solutions := w.Doc.Solutions(cases.first, cases.count)
	layout := w.Layout()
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
				output = solution.AppendAnswer(output, cases.first+done, layout)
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
