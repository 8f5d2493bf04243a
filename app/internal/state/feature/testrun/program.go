package testrun

import (
	"cmp"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"puzzlebench/app/internal/core/process"
	"puzzlebench/app/internal/core/tester"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// AskAction asks for a program, and tests it.
func (r *Run[P]) AskAction() ui.Action {
	ask := func() { r.askForProgram(r.newProgramForm()) }
	return ui.Action{Label: words.Say("Run a program…"), Keys: ui.CtrlShift("T"), Run: ask}
}

// Offer asks whether to test a source file.
func (r *Run[P]) Offer(path string) {
	form := r.newProgramForm()
	form.takeProgram(path)
	r.askForProgram(form)
}

// Take tests a source file. A new one is run on the suite.
func (r *Run[P]) Take(path string) {
	program, _ := r.lastProgram()
	if program.Source != path {
		seconds := cmp.Or(program.Seconds, tester.DefaultTimeLimit.Seconds())
		program = store.Program{Source: path, Command: process.Quote(path), Folder: filepath.Dir(path), Seconds: seconds}
	}
	r.runProgram(program, 0)
}

func (r *Run[P]) runAgainAction() ui.Action {
	program, known := r.lastProgram()
	return ui.Action{Label: words.Say("Run again"), Keys: ui.Ctrl("T"), Disabled: !known, Run: func() { r.runProgram(program, 0) }}
}

func (r *Run[P]) stressAction() ui.Action {
	const stressTime = 30 * time.Second
	program, known := r.lastProgram()
	return ui.Action{Label: words.Say("Stress test"), Disabled: !known, Run: func() { r.runProgram(program, stressTime) }}
}

func (r *Run[P]) stopAction() ui.Action {
	return ui.Action{Label: words.Say("Stop the program"), Keys: ui.Ctrl("."), Disabled: !r.IsRunning(), Run: r.stop}
}

// ForgetAction puts the run away.
func (r *Run[P]) ForgetAction() ui.Action {
	return ui.Action{Label: words.Say("Close the results"), Icon: ui.IconClear, IconOnly: true, Run: r.Forget}
}

// Actions are those of the Puzzle menu.
func (r *Run[P]) Actions() []ui.Action {
	return []ui.Action{r.AskAction(), r.runAgainAction(), r.stressAction(), r.stopAction()}
}

// MainAction runs the program again, or stops it.
func (r *Run[P]) MainAction() ui.Action {
	if !r.IsRunning() {
		return r.runAgainAction()
	}
	stop := r.stopAction()
	stop.Label = words.Say("Stop")
	return stop
}

// Buttons stand beside the main one.
func (r *Run[P]) Buttons() []ui.Action {
	change := r.AskAction()
	change.Label = words.Say("Change")
	return []ui.Action{r.stressAction(), change}
}

func (r *Run[P]) lastProgram() (program store.Program, known bool) {
	program, known = r.tab.Preferences.Get().Programs[r.tab.Traits().Name]
	return program, known
}

func (r *Run[P]) newProgramForm() *programForm {
	program, _ := r.lastProgram()
	seconds := cmp.Or(program.Seconds, tester.DefaultTimeLimit.Seconds())
	form := &programForm{command: program.Command, source: program.Source, folder: cmp.Or(program.Folder, r.likelyFolder()), seconds: strconv.FormatFloat(seconds, 'f', -1, 64)}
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
			words.Say("A source file is built as a judge would build it. A command starts in that folder, with no shell. Each test comes on standard input."),
			words.Say("This is no sandbox: the program can do all that you can, so run only what you trust.")),
		Choices: []ui.Choice{
			ui.Cancel(),
			r.browseChoice(form, words.Say("Choose program"), r.tab.Dialogs.AskToOpen, form.takeProgram),
			r.browseChoice(form, words.Say("Choose folder"), r.tab.Dialogs.AskForFolder, form.takeFolder),
			{Label: words.Say("Run"), Check: read, Then: func() { r.runProgram(program, 0) }},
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

// runProgram starts a run that the user has asked for, and brings it to the front.
func (r *Run[P]) runProgram(program store.Program, stress time.Duration) {
	r.tab.Preferences.RememberProgram(r.tab.Traits().Name, program)
	if program.OnOpenFile && !r.tab.RequireComplete(r.tab.Doc.WholeSpan()) {
		return
	}
	r.started()
	r.take(program)
	r.tab.SetMode(scene.Enter)
	r.tab.ShowPane(feature.CheckPane)
	r.start(stress)
	r.tab.FocusPane()
}
