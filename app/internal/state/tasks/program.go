package tasks

import (
	"cmp"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"puzzlebench/app/internal/core/process"
	"puzzlebench/app/internal/core/tester"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// The range of a test's time limit, in seconds.
const leastSeconds, mostSeconds = 0.1, 3600.0

// What a program is run on, in the order of the form's options.
const (
	onSuite = iota
	onOpenFile
)

// A programForm holds the values of the dialog that asks for a program.
type programForm struct {
	command, folder, seconds string
	tests                    int
}

// RunProgramAction asks for a program, and tests it.
func (w *Workspace[P]) RunProgramAction() ui.Action {
	ask := func() { w.askForProgram(w.newProgramForm()) }
	return ui.Action{Label: words.Say("Run a program…"), Keys: ui.CtrlShift("T"), Run: ask}
}

func (w *Workspace[P]) runAgainAction() ui.Action {
	program, known := w.lastProgram()
	return ui.Action{Label: words.Say("Run again"), Keys: ui.Ctrl("T"), Disabled: !known, Run: func() { w.runProgram(program) }}
}

func (w *Workspace[P]) runActions() []ui.Action {
	return []ui.Action{w.RunProgramAction(), w.runAgainAction(), w.Run.StopAction()}
}

// RunButtons stand over the results of a program.
func (w *Workspace[P]) RunButtons() []ui.Action {
	first := w.runAgainAction()
	if w.Run.IsRunning() {
		first = w.Run.StopAction()
		first.Label = words.Say("Stop")
	}
	change := w.RunProgramAction()
	change.Label = words.Say("Change")
	return []ui.Action{first, change}
}

func (w *Workspace[P]) lastProgram() (program store.Program, known bool) {
	program, known = w.Preferences.Get().Programs[w.Traits().Name]
	return program, known
}

func (w *Workspace[P]) newProgramForm() *programForm {
	program, _ := w.lastProgram()
	seconds := cmp.Or(program.Seconds, tester.DefaultTimeLimit.Seconds())
	form := &programForm{command: program.Command, folder: cmp.Or(program.Folder, w.likelyFolder()), seconds: strconv.FormatFloat(seconds, 'f', -1, 64)}
	if program.OnOpenFile {
		form.tests = onOpenFile
	}
	return form
}

// likelyFolder is where the user's program is likely to be.
func (w *Workspace[P]) likelyFolder() string {
	if path := w.Source().Path; path != "" {
		return filepath.Dir(path)
	}
	current, _ := os.Getwd() // with none, the form asks for a folder
	return cmp.Or(w.Preferences.Get().Folder, current)
}

func (w *Workspace[P]) askForProgram(form *programForm) ui.OpenDialog {
	var program store.Program
	read := func() (err error) {
		program, err = form.read()
		return err
	}
	return w.User.Show(ui.Dialog{
		Title: words.Say("Run a program"),
		Form:  form.fields(),
		Text: words.Join(
			words.Say("The program starts in that folder, with no shell, and reads each test from standard input."),
			words.Say("This is no sandbox: the program can do all that you can, so run only what you trust.")),
		Choices: []ui.Choice{
			ui.Cancel(),
			w.browseChoice(form, words.Say("Choose program"), w.Files.AskToOpen, form.takeProgram),
			w.browseChoice(form, words.Say("Choose folder"), w.Files.AskForFolder, form.takeFolder),
			{Label: words.Say("Run"), Check: read, Then: func() { w.runProgram(program) }},
		},
	})
}

// browseChoice fills in the form from a native dialog. The form stays behind that, so cancelling loses nothing.
func (w *Workspace[P]) browseChoice(form *programForm, label words.Message, ask func(words.Message, func(string)), take func(path string)) ui.Choice {
	browse := func() {
		behind := w.askForProgram(form)
		ask(label, func(path string) {
			behind.Close()
			take(path)
			w.askForProgram(form)
		})
	}
	return ui.Choice{Label: label, Aside: true, Then: browse}
}

func (w *Workspace[P]) runProgram(program store.Program) {
	w.Preferences.RememberProgram(w.Traits().Name, program)
	if program.OnOpenFile && !w.requireComplete(w.Doc.WholeSpan()) {
		return
	}
	w.TestProgram(program, func(err error) {
		change := ui.Choice{Label: words.Say("Change"), Then: w.RunProgramAction().Run}
		w.User.Report(words.Say("The program could not be tested"), err, ui.Cancel(), change)
	})
}

func (f *programForm) fields() []ui.Field {
	return []ui.Field{
		{Label: words.Say("Command"), Text: &f.command, Placeholder: words.Say("such as python3 solve.py"), Focused: true},
		{Label: words.Say("Folder"), Text: &f.folder},
		{Label: words.Say("Run on"), Chosen: &f.tests, Options: []words.Message{onSuite: words.Say("The test suite"), onOpenFile: words.Say("The open file")}},
		{Label: words.Say("Seconds for a test"), Text: &f.seconds},
	}
}

func (f *programForm) takeProgram(path string) {
	f.command = process.Quote(path)
	f.folder = filepath.Dir(path)
}

func (f *programForm) takeFolder(path string) { f.folder = path }

// read returns what the form asks for, or its first fault.
func (f *programForm) read() (store.Program, error) {
	if _, err := process.Split(f.command); err != nil {
		return store.Program{}, err
	}
	folder, err := filepath.Abs(strings.TrimSpace(f.folder))
	if err != nil {
		return store.Program{}, err
	}
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return store.Program{}, words.Say("There is no folder {folder}.", folder)
	}
	seconds, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(f.seconds), ",", "."), 64)
	isInRange := seconds >= leastSeconds && seconds <= mostSeconds
	if err != nil || !isInRange {
		return store.Program{}, words.Say("The seconds must be a number from {least} to {most}.", leastSeconds, mostSeconds)
	}
	return store.Program{Command: strings.TrimSpace(f.command), Folder: folder, Seconds: seconds, OnOpenFile: f.tests == onOpenFile}, nil
}
