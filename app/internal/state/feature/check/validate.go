package check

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

// ValidateAction lists each way in which the open file breaks its statement.
func (c *Check[P]) ValidateAction() ui.Action {
	return ui.Action{Label: words.Say("Validate file"), NeedsOwnCase: true, Run: c.validate}
}

// validate holds the file on disk against the statement, or else what Save would write.
func (c *Check[P]) validate() {
	if !c.tab.RequireComplete(c.tab.FileSpan()) {
		return
	}
	source := c.tab.Source()
	cases := c.tab.File().Cases
	isOnDisk := source.Path != "" && !c.tab.Doc.IsModified(c.tab.Doc.Selected()) && files.StampOf(source.Path) == source.Stamp
	content := func() ([]byte, error) {
		if isOnDisk {
			return os.ReadFile(source.Path)
		}
		return solvers.InputFile(c.tab.Kind, cases), nil
	}
	ui.Await(c.tab.User, ui.Task[[]words.Message]{
		Title:   words.Say("Validating"),
		Failure: words.Say("{file} could not be validated", c.tab.FileName()),
		Work: func(ctx context.Context, _ ui.Progress) ([]words.Message, error) {
			file, err := content()
			if err != nil {
				return nil, err
			}
			faults, err := batch.Validate(ctx, c.tab.Kind, file, batch.AnySubtask)
			return faults.Messages(), err
		},
	}, c.showValidation)
}

func (c *Check[P]) showValidation(broken []words.Message) {
	if len(broken) == 0 {
		c.tab.User.Ask(words.Say("{file} is valid", c.tab.FileName()), words.Say("It keeps all of the statement's limits and promises."), ui.OK(nil))
		return
	}
	copyList := func() {
		var list strings.Builder
		for _, fault := range broken {
			list.WriteString(c.tab.User.Translate(fault) + "\n")
		}
		c.tab.User.Copy(list.String(), words.Message{})
	}
	c.tab.User.Show(ui.Dialog{
		Title:   words.Count(len(broken), "{file} breaks the statement in {n} way", "{file} breaks the statement in {n} ways", c.tab.FileName()),
		List:    broken,
		Choices: []ui.Choice{ui.OK(nil), {Label: words.Say("Copy the list"), Then: copyList}},
	})
}
