package tasks

import (
	"path/filepath"
	"slices"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/filing"
	"puzzlebench/app/internal/state/guard"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

func doNothing() {}

func (w *Workspace[P]) newAction() ui.Action {
	startBlank := func() {
		w.Load(document.File[P]{Cases: []solvers.Case[P]{w.Doc.Blank()}})
		w.ChooseMode(workspace.Enter)
	}
	return ui.Action{Label: words.Say("New"), Keys: ui.Ctrl("N"), Run: func() { w.WhenDiscardable(startBlank) }}
}

func (w *Workspace[P]) saveAction() ui.Action {
	return ui.Action{Label: words.Say("Save"), Icon: ui.IconSave, Keys: ui.Ctrl("S"), Run: func() { w.save(doNothing) }}
}

func (w *Workspace[P]) saveAsAction() ui.Action {
	return ui.Action{Label: words.Say("Save as…"), Keys: ui.CtrlShift("S"), Run: func() { w.saveAs(doNothing) }}
}

// suggest returns the name of the open file with another extension.
func (w *Workspace[P]) suggest(extension string) string {
	if w.Source().Path == "" {
		return w.Traits().Name + extension
	}
	return filing.Stem(w.Source().Path) + extension
}

// save writes the open file, or those of several that need it. It calls then only if all get saved.
func (w *Workspace[P]) save(then func()) {
	files := w.Doc.Files()
	if len(files) > 1 {
		files = slices.DeleteFunc(files, func(file document.File[P]) bool { return !guard.NeedsSaving(file) })
	}
	w.saveFiles(files, then)
}

func (w *Workspace[P]) saveFiles(files []document.File[P], then func()) {
	if len(files) == 0 {
		w.User.Notify(ui.Good, words.Say("No file has changes to save."))
		then()
		return
	}
	if !files[0].IsWritable() { // only a lone file can lack a place
		w.saveAs(then)
		return
	}
	if !w.requireComplete(w.Doc.WholeSpan()) {
		return
	}
	saving := guard.Saving[P]{Done: w.afterSaving(then)}
	for _, file := range files {
		saving.Writes = append(saving.Writes, guard.Write[P]{Path: file.Path, Input: &file})
	}
	if !w.HasSeveralFiles() {
		saving.Elsewhere = func() { w.saveAs(then) }
	}
	w.guard.Save(saving)
}

func (w *Workspace[P]) saveAs(then func()) {
	if !w.requireComplete(w.FileSpan()) {
		return
	}
	file := w.File()
	suggestion := w.suggest(".in")
	if file.IsWritable() {
		suggestion = filepath.Base(file.Path)
	}
	w.guard.SaveAs(words.Say("Save input"), suggestion, guard.Write[P]{Input: &file}, w.afterSaving(then))
}

func (w *Workspace[P]) afterSaving(then func()) func([]guard.Write[P]) {
	return func(written []guard.Write[P]) {
		w.User.Notify(ui.Good, words.Join(guard.News(written), w.shortfall()))
		if len(written) == 1 {
			w.Preferences.RememberFile(written[0].Path)
		}
		then()
	}
}

// HasWorkToLose reports whether WhenDiscardable would ask.
func (w *Workspace[P]) HasWorkToLose() bool {
	return slices.ContainsFunc(w.Doc.Files(), guard.HoldsWork[P])
}

// WhenDiscardable calls then once any unsaved work is saved, or the user has agreed to lose it.
func (w *Workspace[P]) WhenDiscardable(then func()) {
	w.guard.BeforeDiscarding(w.Doc.Files(), w.save, then)
}

// CloseFileAction takes the selected file off the list, and leaves it on the disk.
func (w *Workspace[P]) CloseFileAction() ui.Action {
	closeFile := func() {
		closing := []document.File[P]{w.File()}
		w.guard.BeforeDiscarding(closing, func(then func()) { w.saveFiles(closing, then) }, w.Doc.Delete)
	}
	return ui.Action{Label: words.Say("Close file"), Keys: ui.CtrlShift("D"), Disabled: !w.HasSeveralFiles(), Run: closeFile}
}

// caseListActions are all that change which cases there are.
func (w *Workspace[P]) caseListActions() []ui.Action {
	switch {
	case w.HasSeveralFiles():
		return []ui.Action{w.CloseFileAction()}
	case w.Traits().Single:
		return nil
	}
	return append([]ui.Action{w.AddCaseAction()}, w.CaseActions()...)
}
