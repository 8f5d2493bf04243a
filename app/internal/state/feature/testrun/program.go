package testrun

import (
	"cmp"
	"os"
	"path/filepath"
	"strconv"

	"puzzlebench/app/internal/core/tester"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// AskAction asks for a program, and tests it.
func (r *Run[P]) AskAction() ui.Action {
	ask := func() { r.askForProgram(r.newProgramForm()) }
	return ui.Action{Label: words.Say("Run a program…"), Keys: ui.CtrlShift("T"), Run: ask}
}

func (r *Run[P]) runAgainAction() ui.Action {
	program, known := r.lastProgram()
	return ui.Action{Label: words.Say("Run again"), Keys: ui.Ctrl("T"), Disabled: !known, Run: func() { r.runProgram(program) }}
}

// Actions are those of the Puzzle menu.
func (r *Run[P]) Actions() []ui.Action {
	return []ui.Action{r.AskAction(), r.runAgainAction(), r.stopAction()}
}

// Buttons stand over the results of a program.
func (r *Run[P]) Buttons() []ui.Action {
	first := r.runAgainAction()
	if r.IsRunning() {
		first = r.stopAction()
		first.Label = words.Say("Stop")
	}
	change := r.AskAction()
	change.Label = words.Say("Change")
	return []ui.Action{first, change}
}

func (r *Run[P]) lastProgram() (program store.Program, known bool) {
	program, known = r.tab.Preferences.Get().Programs[r.tab.Traits().Name]
	return program, known
}

func (r *Run[P]) newProgramForm() *programForm {
	program, _ := r.lastProgram()
	seconds := cmp.Or(program.Seconds, tester.DefaultTimeLimit.Seconds())
	form := &programForm{command: program.Command, folder: cmp.Or(program.Folder, r.likelyFolder()), seconds: strconv.FormatFloat(seconds, 'f', -1, 64)}
	if program.OnOpenFile {
		form.tests = onOpenFile
	}
	return form
}

// likelyFolder is where the user's program is likely to be.
func (r *Run[P]) likelyFolder() string {
	if path := r.tab.Source().Path; path != "" {
		return filepath.Dir(path)
	}
	current, _ := os.Getwd() // with none, the form asks for a folder
	return cmp.Or(r.tab.Preferences.Get().Folder, current)
}

func (r *Run[P]) askForProgram(form *programForm) ui.OpenDialog {
	var program store.Program
	read := func() (err error) {
		program, err = form.read()
		return err
	}
	return r.tab.User.Show(ui.Dialog{
		Title: words.Say("Run a program"),
		Form:  form.fields(),
		Text: words.Join(
			words.Say("The program starts in that folder, with no shell, and reads each test from standard input."),
			words.Say("This is no sandbox: the program can do all that you can, so run only what you trust.")),
		Choices: []ui.Choice{
			ui.Cancel(),
			r.browseChoice(form, words.Say("Choose program"), r.tab.Dialogs.AskToOpen, form.takeProgram),
			r.browseChoice(form, words.Say("Choose folder"), r.tab.Dialogs.AskForFolder, form.takeFolder),
			{Label: words.Say("Run"), Check: read, Then: func() { r.runProgram(program) }},
		},
	})
}

// browseChoice fills in the form from a native dialog. The form stays behind that, so cancelling loses nothing.
func (r *Run[P]) browseChoice(form *programForm, label words.Message, ask func(words.Message, func(string)), take func(path string)) ui.Choice {
	browse := func() {
		behind := r.askForProgram(form)
		ask(label, func(path string) {
			behind.Close()
			take(path)
			r.askForProgram(form)
		})
	}
	return ui.Choice{Label: label, Aside: true, Then: browse}
}

func (r *Run[P]) runProgram(program store.Program) {
	r.tab.Preferences.RememberProgram(r.tab.Traits().Name, program)
	if program.OnOpenFile && !r.tab.RequireComplete(r.tab.Doc.WholeSpan()) {
		return
	}
	r.start(program, func(err error) {
		change := ui.Choice{Label: words.Say("Change"), Then: r.AskAction().Run}
		r.tab.User.Report(words.Say("The program could not be tested"), err, ui.Cancel(), change)
	})
}
