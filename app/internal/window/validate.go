package window

import (
	"context"
	"os"
	"strings"

	"fyne.io/fyne/v2/container"

	"puzzlebench/app/internal/batch"
	"puzzlebench/app/internal/files"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// validate holds the file on disk against the statement, or else what Save would write.
func (t *tab[P]) validate() {
	if !t.requireComplete(0, t.doc.Len()) {
		return
	}
	source, cases := t.source(), t.doc.Cases()
	onDisk := source.Path != "" && !t.doc.IsModified() && files.StampOf(source.Path) == source.Stamp
	await(t.w, task[[]words.Message]{
		title:   words.Say("Validating"),
		failure: words.Say("{file} could not be validated", t.fileName()),
		work: func(ctx context.Context, _ progress) ([]words.Message, error) {
			if !onDisk {
				return batch.Validate(ctx, t.kind, solvers.InputFile(t.kind, cases))
			}
			file, err := os.ReadFile(source.Path)
			if err != nil {
				return nil, err
			}
			return batch.Validate(ctx, t.kind, file)
		},
	}, t.showValidation)
}

func (t *tab[P]) showValidation(broken []words.Message) {
	ok := okChoice(nil)
	if len(broken) == 0 {
		t.w.ask(words.Say("{file} is valid", t.fileName()), words.Say("It keeps all of the statement's limits and promises."), ok)
		return
	}
	lines := make([]string, len(broken))
	for i, fault := range broken {
		lines[i] = translate.Message(fault)
	}
	const mostShown = 50 // Fyne lays wrapped text out slowly
	shown := lines[:min(len(lines), mostShown):min(len(lines), mostShown)]
	if len(lines) > mostShown {
		shown = append(shown, "…")
	}
	list := container.NewVScroll(paragraph(words.Text(strings.Join(shown, "\n"))))
	t.w.showDialog(words.Count(len(broken), "{file} breaks the statement in {n} way", "{file} breaks the statement in {n} ways", t.fileName()),
		atLeast(560, float32(min(30+36*len(lines), 300)), list), ok,
		choice{label: translate.Say("Copy the list"), then: func() { t.w.app.Clipboard().SetContent(strings.Join(lines, "\n") + "\n") }})
}
