package tasks

import (
	"context"
	"path/filepath"
	"slices"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/filing"
	"puzzlebench/app/internal/state/guard"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// CopyAnswerAction copies the whole file's output.
func (w *Workspace[P]) CopyAnswerAction() ui.Action {
	action := ui.Action{Label: words.Say("Copy answer"), Keys: ui.CtrlShift("C"), Run: func() { w.copyAnswers(w.FileSpan()) }}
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
		news := words.Count(cases.Count, "Copied the answer to {n} case.", "Copied the answers to {n} cases.")
		w.User.Copy(string(slices.Concat(answers...)), news, w.SaveAnswerAction())
	})
}

func (w *Workspace[P]) saveAnswer() {
	file := w.File()
	suggestion := filing.OutputName(w.Traits().Name)
	if file.Path != "" {
		suggestion = filepath.Base(filing.OutputPaths([]string{file.Path})[0])
	}
	w.withAnswers(w.FileSpan(), func(answers [][]byte) {
		w.guard.SaveAs(words.Say("Save answer"), suggestion, guard.Write[P]{Content: slices.Concat(answers...), AnswerTo: &file}, w.tellSaved)
	})
}

func (w *Workspace[P]) tellSaved(written []guard.Write[P]) {
	w.User.Notify(ui.Good, guard.News(written))
}

func (w *Workspace[P]) saveAnswers() { w.withAnswers(w.Doc.WholeSpan(), w.writeAnswers) }

// writeAnswers writes each file's answers beside it.
func (w *Workspace[P]) writeAnswers(answers [][]byte) {
	files := w.Doc.Files()
	var inputs []string
	for _, file := range files {
		inputs = append(inputs, file.Path)
	}
	var writes []guard.Write[P]
	for i, path := range filing.OutputPaths(inputs) {
		count := len(files[i].Cases)
		writes = append(writes, guard.Write[P]{Path: path, Content: slices.Concat(answers[:count]...), AnswerTo: &files[i]})
		answers = answers[count:]
	}
	w.guard.Save(guard.Saving[P]{Writes: writes, Done: func(written []guard.Write[P]) {
		saved := len(slices.DeleteFunc(written, func(write guard.Write[P]) bool { return write.AnswerTo == nil }))
		w.User.Notify(ui.Good, words.Count(saved, "Saved {n} answer beside its input.", "Saved {n} answers beside their inputs."))
	}})
}

// withAnswers hands over the answer to each case of a span, once all are solved.
func (w *Workspace[P]) withAnswers(cases document.Span, then func(answers [][]byte)) {
	if !w.requireComplete(cases) {
		return
	}
	solutions := w.Doc.Solutions(cases)
	layout := w.Layout()
	numbers := make([]int, cases.Count)
	for i := range numbers {
		numbers[i] = w.Doc.Number(cases.First + i)
	}
	ui.Await(w.User, ui.Task[[][]byte]{
		Title:   words.Say("Solving…"),
		Failure: words.Say("There is no answer to give"),
		Work: func(ctx context.Context, report ui.Progress) ([][]byte, error) {
			var answers [][]byte
			for solution, err := range solutions(ctx) {
				if err != nil {
					return nil, err
				}
				answers = append(answers, solution.AppendAnswer(nil, numbers[len(answers)], layout))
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
