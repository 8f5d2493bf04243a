package testrun

import (
	"cmp"
	"path/filepath"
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
	ask := func() { r.asker.askForProgram(r.asker.newProgramForm()) }
	return ui.Action{Label: words.Say("Run a program…"), Keys: ui.CtrlShift("T"), Run: ask}
}

// Offer asks whether to test a source file.
func (r *Run[P]) Offer(path string) {
	form := r.asker.newProgramForm()
	form.takeProgram(path)
	r.asker.askForProgram(form)
}

// Take tests a source file. A new one is run on the suite.
func (r *Run[P]) Take(path string) {
	program, _ := r.asker.lastProgram()
	if program.Source != path {
		seconds := cmp.Or(program.Seconds, tester.DefaultTimeLimit.Seconds())
		program = store.Program{Source: path, Command: process.Quote(path), Folder: filepath.Dir(path), Seconds: seconds}
	}
	r.runProgram(program, 0)
}

func (r *Run[P]) runAgainAction() ui.Action {
	program, known := r.asker.lastProgram()
	return ui.Action{Label: words.Say("Run again"), Keys: ui.Ctrl("T"), Disabled: !known, Run: func() { r.runProgram(program, 0) }}
}

func (r *Run[P]) stressAction() ui.Action {
	const stressTime = 30 * time.Second
	program, known := r.asker.lastProgram()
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
