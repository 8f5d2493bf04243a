package tasks

import (
	"context"
	"os"
	"strings"

	"puzzlebench/app/internal/core/batch"
	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

func (w *Workspace[P]) validateAction() ui.Action {
	return ui.Action{Label: words.Say("Validate file"), Run: w.validate}
}

// validate holds the file on disk against the statement, or else what Save would write.
func (w *Workspace[P]) validate() {
	if !w.requireComplete(w.FileSpan()) {
		return
	}
	source := w.Source()
	cases := w.File().Cases
	isOnDisk := source.Path != "" && !w.Doc.IsModified(w.Doc.Selected()) && files.StampOf(source.Path) == source.Stamp
	content := func() ([]byte, error) {
		if isOnDisk {
			return os.ReadFile(source.Path)
		}
		return solvers.InputFile(w.Kind, cases), nil
	}
	ui.Await(w.User, ui.Task[[]words.Message]{
		Title:   words.Say("Validating"),
		Failure: words.Say("{file} could not be validated", w.FileName()),
		Work: func(ctx context.Context, _ ui.Progress) ([]words.Message, error) {
			file, err := content()
			if err != nil {
				return nil, err
			}
			return batch.Validate(ctx, w.Kind, file)
		},
	}, w.showValidation)
}

func (w *Workspace[P]) showValidation(broken []words.Message) {
	if len(broken) == 0 {
		w.User.Ask(words.Say("{file} is valid", w.FileName()), words.Say("It keeps all of the statement's limits and promises."), ui.OK(nil))
		return
	}
	copyList := func() {
		var list strings.Builder
		for _, fault := range broken {
			list.WriteString(w.User.Translate(fault) + "\n")
		}
		w.User.Copy(list.String(), words.Message{})
	}
	w.User.Show(ui.Dialog{
		Title:   words.Count(len(broken), "{file} breaks the statement in {n} way", "{file} breaks the statement in {n} ways", w.FileName()),
		List:    broken,
		Choices: []ui.Choice{ui.OK(nil), {Label: words.Say("Copy the list"), Then: copyList}},
	})
}
