package tasks

import (
	"path/filepath"

	"puzzlebench/app/internal/document"
	"puzzlebench/app/internal/files"
	"puzzlebench/app/internal/filing"
	"puzzlebench/app/internal/ui"
	"puzzlebench/app/internal/workspace"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

func doNothing() {}

func (w *Workspace[P]) newAction() ui.Action {
	startBlank := func() {
		w.Load([]solvers.Case[P]{w.Doc.Blank()}, document.Source{}, false)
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

// hasOwnFile reports whether the input is from a file that Save may write in the judge's format.
func (w *Workspace[P]) hasOwnFile() bool { return w.Source().Path != "" && w.Source().Foreign == "" }

// save calls then only if the input gets saved.
func (w *Workspace[P]) save(then func()) {
	if w.Doc.IsList() {
		w.saveList(then)
		return
	}
	if !w.hasOwnFile() {
		w.saveAs(then)
		return
	}
	if !w.requireComplete(w.Doc.FileSpan()) {
		return
	}
	overwrite := func() { w.saveTo(w.Source().Path, then) }
	if !w.Source().HasChanged() {
		overwrite()
		return
	}
	w.User.Ask(words.Say("{file} has changed on disk", w.FileName()),
		words.Say("Something else has written to it since it was opened. Saving over it would lose that."),
		ui.Cancel(),
		ui.Choice{Label: words.Say("Overwrite"), Then: overwrite},
		ui.Choice{Label: words.Say("Save as…"), Then: func() { w.saveAs(then) }})
}

func (w *Workspace[P]) saveAs(then func()) {
	if !w.requireComplete(w.Doc.FileSpan()) {
		return
	}
	target := filing.Target{Title: words.Say("Save input"), Suggestion: w.suggest(".in")}
	if w.hasOwnFile() {
		target.Own = w.Source().Path
		target.Suggestion = filepath.Base(target.Own)
	}
	w.Files.AskToSave(target, func(path string) { w.saveTo(path, then) })
}

func (w *Workspace[P]) saveTo(path string, then func()) {
	cases := w.Doc.FileCases()
	revision := w.Doc.Revision()
	content := func() []byte { return solvers.InputFile(w.Kind, cases) }
	w.Files.Write(path, content, func(news words.Message) {
		w.User.Notify(ui.Good, words.Join(news, w.shortfall()))
		w.Preferences.RememberFile(path)
		w.Doc.MarkSaved(document.Source{Path: path, Stamp: files.StampOf(path)}, revision)
		then()
	})
}

// changedFiles returns the indexes of the listed files that have unsaved changes.
func (w *Workspace[P]) changedFiles() []int {
	var changed []int
	for i, listed := range w.Doc.List() {
		if listed.Modified {
			changed = append(changed, i)
		}
	}
	return changed
}

// saveList saves each changed case to its own file, and calls then only if all get saved.
func (w *Workspace[P]) saveList(then func()) {
	changed := w.changedFiles()
	if len(changed) == 0 {
		w.User.Notify(ui.Good, words.Say("No file has changes to save."))
		then()
		return
	}
	var contents []filing.Content
	var changedOnDisk []string
	for _, i := range changed {
		if !w.requireComplete(document.Span{First: i, Count: 1}) {
			return
		}
		source := w.Doc.SourceOf(i)
		contents = append(contents, filing.Content{Path: source.Path, Text: solvers.InputFile(w.Kind, []solvers.Case[P]{w.Doc.Case(i)})})
		if source.HasChanged() {
			changedOnDisk = append(changedOnDisk, source.Path)
		}
	}
	written := func(saved int) {
		w.Doc.MarkListedSaved(changed[:saved])
		if saved == len(changed) {
			w.User.Notify(ui.Good, words.Count(saved, "Saved {n} file.", "Saved {n} files."))
			then()
		}
	}
	question := words.Count(len(changedOnDisk), "Overwrite {n} file that has changed on disk?", "Overwrite {n} files that have changed on disk?")
	w.Files.AskToOverwrite(question, changedOnDisk, func() { w.Files.WriteAll(contents, written) })
}

func (w *Workspace[P]) saveQuestion() words.Message {
	if w.HasSeveralFiles() {
		return words.Count(len(w.changedFiles()), "Save the changes to {n} file?", "Save the changes to {n} files?")
	}
	return words.Say("Save the changes to {file}?", w.FileName())
}

// WhenDiscardable calls then once any unsaved work is saved, or the user has agreed to lose it.
func (w *Workspace[P]) WhenDiscardable(then func()) {
	discard := ui.Choice{Label: words.Say("Discard"), Then: then, Aside: true}
	switch {
	case w.Doc.IsModified():
		w.BringToFront()
		w.User.Ask(w.saveQuestion(),
			words.Say("The {tab} tab has changes that are not saved.", w.Traits().Title),
			ui.Cancel(), discard, ui.Choice{Label: words.Say("Save"), Then: func() { w.save(then) }})
	case w.Doc.HasMarks():
		w.BringToFront()
		w.User.Ask(words.Say("Discard your moves?"),
			words.Say("The {tab} tab has a board that you have played on.", w.Traits().Title),
			ui.Cancel(), discard)
	default:
		then()
	}
}
