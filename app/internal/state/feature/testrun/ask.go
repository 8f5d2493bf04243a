package testrun

import (
	"cmp"
	"os"
	"path/filepath"
	"strconv"

	"puzzlebench/app/internal/core/tester"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// An asker asks the user which program to test.
type asker[P comparable] struct {
	tab    *feature.Tab[P]
	chosen func(store.Program)
}

func (a asker[P]) lastProgram() (program store.Program, known bool) {
	program, known = a.tab.Preferences.Get().Programs[a.tab.Traits().Name]
	return program, known
}

func (a asker[P]) newProgramForm() *programForm {
	program, _ := a.lastProgram()
	seconds := cmp.Or(program.Seconds, tester.DefaultTimeLimit.Seconds())
	form := &programForm{command: program.Command, source: program.Source, folder: cmp.Or(program.Folder, a.likelyFolder()), seconds: strconv.FormatFloat(seconds, 'f', -1, 64)}
	if program.OnOpenFile {
		form.tests = onOpenFile
	}
	return form
}

// likelyFolder is where the user's program is likely to be.
func (a asker[P]) likelyFolder() string {
	if path := a.tab.Source().Path; path != "" {
		return filepath.Dir(path)
	}
	current, _ := os.Getwd() // with none, the form asks for a folder
	return cmp.Or(a.tab.Preferences.Get().Folder, current)
}

func (a asker[P]) askForProgram(form *programForm) ui.OpenDialog {
	var program store.Program
	read := func() (err error) {
		program, err = form.read()
		return err
	}
	return a.tab.User.Show(ui.Dialog{
		Title: words.Say("Run a program"),
		Form:  form.fields(),
		Text: words.Join(
			words.Say("A source file is built as a judge would build it. A command starts in that folder, with no shell. Each test comes on standard input."),
			words.Say("This is no sandbox: the program can do all that you can, so run only what you trust.")),
		Choices: []ui.Choice{
			ui.Cancel(),
			a.browseChoice(form, words.Say("Choose program"), a.tab.Dialogs.AskToOpen, form.takeProgram),
			a.browseChoice(form, words.Say("Choose folder"), a.tab.Dialogs.AskForFolder, form.takeFolder),
			{Label: words.Say("Run"), Check: read, Then: func() { a.chosen(program) }},
		},
	})
}

// browseChoice fills in the form from a native dialog. The form stays behind that, so cancelling loses nothing.
func (a asker[P]) browseChoice(form *programForm, label words.Message, ask func(words.Message, func(string)), take func(path string)) ui.Choice {
	browse := func() {
		behind := a.askForProgram(form)
		ask(label, func(path string) {
			behind.Close()
			take(path)
			a.askForProgram(form)
		})
	}
	return ui.Choice{Label: label, Aside: true, Then: browse}
}
