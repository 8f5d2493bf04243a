package answer

import (
	"context"
	"path/filepath"
	"slices"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/guard"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// CopyAction copies the whole file's output.
func (a *Answer[P]) CopyAction() ui.Action {
	return ui.Action{Label: words.Say("Copy answer"), Keys: ui.CtrlShift("C"), Run: func() { a.copyAnswers(a.tab.FileSpan()) }}
}

// CopyCaseAction copies the selected case's part of the output.
func (a *Answer[P]) CopyCaseAction() ui.Action {
	return ui.Action{Label: words.Say("Copy this case's answer"), NeedsOwnCase: true, Run: func() { a.copyAnswers(a.tab.Doc.SelectedSpan()) }}
}

// SaveAction saves the whole file's output, or that of each file of a list.
func (a *Answer[P]) SaveAction() ui.Action {
	if a.tab.Doc.HasSeveralFiles() {
		return ui.Action{Label: words.Say("Save answers"), Keys: ui.Ctrl("E"), NeedsOwnCase: true, Run: a.saveAnswers}
	}
	return ui.Action{Label: words.Say("Save answer…"), Keys: ui.Ctrl("E"), NeedsOwnCase: true, Run: a.saveAnswer}
}

func (a *Answer[P]) copyAnswers(cases document.Span) {
	a.withAnswers(cases, func(answers [][]byte) {
		news := words.Count(len(answers), "The answer is on the clipboard.", "The {n} answers are on the clipboard.")
		a.tab.User.Copy(string(slices.Concat(answers...)), news, a.SaveAction())
	})
}

func (a *Answer[P]) saveAnswer() {
	file := a.tab.WithoutDrafts(a.tab.File())
	suggestion := files.OutputName(a.tab.Traits().Name)
	if file.Path != "" {
		suggestion = filepath.Base(files.OutputPaths([]string{file.Path})[0])
	}
	a.withAnswers(a.tab.FileSpan(), func(answers [][]byte) {
		a.tab.Guard.SaveAs(words.Say("Save answer"), suggestion, guard.Write[P]{Content: slices.Concat(answers...), AnswerTo: &file}, a.tab.Guard.Tell)
	})
}

func (a *Answer[P]) saveAnswers() { a.withAnswers(a.tab.Doc.WholeSpan(), a.writeAnswers) }

// writeAnswers writes each file's answers beside it.
func (a *Answer[P]) writeAnswers(answers [][]byte) {
	open := a.tab.Doc.Files()
	var inputs []string
	for _, file := range open {
		inputs = append(inputs, file.Path)
	}
	var writes []guard.Write[P]
	for i, path := range files.OutputPaths(inputs) {
		count := len(open[i].Cases)
		writes = append(writes, guard.Write[P]{Path: path, Content: slices.Concat(answers[:count]...), AnswerTo: &open[i]})
		answers = answers[count:]
	}
	a.tab.Guard.Save(guard.Saving[P]{Writes: writes, Done: func(written []guard.Write[P]) {
		saved := len(slices.DeleteFunc(written, func(write guard.Write[P]) bool { return write.AnswerTo == nil }))
		a.tab.User.Notify(ui.Good, words.Count(saved, "Saved {n} answer beside its input.", "Saved {n} answers beside their inputs."))
	}})
}

// withAnswers hands over the answer to each complete case of a span, once all are solved.
func (a *Answer[P]) withAnswers(span document.Span, then func(answers [][]byte)) {
	a.tab.PastDrafts(span, func() {
		cases := slices.DeleteFunc(span.Indexes(), func(i int) bool { return a.tab.IsDraft(a.tab.Doc.Case(i)) })
		ui.Await(a.tab.User, a.solvingTask(cases), func(answers [][]byte) {
			if a.tab.Doc.Solving.IsStopped() && span == a.tab.Doc.WholeSpan() {
				a.tab.Doc.Solving.Resume() // which finds nothing left, and shows that
			}
			a.tab.Reveal() // what is copied is what is seen
			then(answers)
		})
	})
}

func (a *Answer[P]) solvingTask(cases []int) ui.Task[[][]byte] {
	solutions := a.tab.Doc.Solving.Solutions(cases...)
	layout := a.layout
	var numbers []int
	for _, i := range cases {
		numbers = append(numbers, a.tab.Doc.Number(i))
	}
	work := func(ctx context.Context, report ui.Progress) (answers [][]byte, _ error) {
		for solution, err := range solutions(ctx) {
			if err != nil {
				return nil, err
			}
			answers = append(answers, solution.AppendAnswer(nil, numbers[len(answers)], layout))
			report(len(answers), len(cases))
		}
		return answers, nil
	}
	return ui.Task[[][]byte]{Title: words.Say("Solving…"), Failure: words.Say("There is no answer to give"), Work: work}
}
