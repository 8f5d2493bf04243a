package window

import (
	"context"

	"puzzlebench/resources/translate"
	"puzzlebench/solvers/words"
)

// withAnswers hands over the whole output for a run of cases, once all are solved.
func (t *tab[P]) withAnswers(first, count int, then func(output []byte)) {
	if !t.requireComplete(first, count) {
		return
	}
	solutions, layout := t.doc.Solutions(first, count), t.answer.layout
	await(t.w, task[[]byte]{
		title:   words.Say("Solving…"),
		failure: words.Say("There is no answer to give"),
		work: func(ctx context.Context, report progress) (output []byte, _ error) {
			done := 0
			for solution, err := range solutions(ctx) {
				if err != nil {
					return nil, err
				}
				done++
				output = solution.AppendAnswer(output, first+done, layout)
				report(done, count)
			}
			return output, nil
		},
	}, then)
}

func (t *tab[P]) copyAnswer() { t.copyAnswers(0, t.doc.Len()) }
func (t *tab[P]) copyCase()   { t.copyAnswers(t.doc.Selected(), 1) }

func (t *tab[P]) copyAnswers(first, count int) {
	t.withAnswers(first, count, func(output []byte) {
		t.w.app.Clipboard().SetContent(string(output))
		t.w.status.notify(good, words.Count(count, "Copied the answer to {n} case.", "Copied the answers to {n} cases."))
	})
}

func (t *tab[P]) saveAnswer() {
	t.withAnswers(0, t.doc.Len(), func(output []byte) { t.w.export(translate.Say("Save answer"), t.suggest(".out"), output) })
}
