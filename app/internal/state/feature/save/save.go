// Package save has the File menu's New, Save and Close file.
package save

import (
	"path/filepath"
	"slices"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/guard"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Saver saves a tab's inputs, and lets go of them.
type Saver[P comparable] struct{ tab *feature.Tab[P] }

// New returns the feature for a tab.
func New[P comparable](tab *feature.Tab[P]) *Saver[P] { return &Saver[P]{tab: tab} }

func doNothing() {}

// SaveAction saves the open files.
func (s *Saver[P]) SaveAction() ui.Action {
	return ui.Action{Label: words.Say("Save"), Icon: ui.IconSave, Keys: ui.Ctrl("S"), Run: func() { s.save(doNothing) }}
}

// SaveAsAction saves the selected file under another name.
func (s *Saver[P]) SaveAsAction() ui.Action {
	return ui.Action{Label: words.Say("Save as…"), Keys: ui.CtrlShift("S"), Run: func() { s.saveAs(doNothing) }}
}

// save writes the open file, or those of several that need it. It calls then only if all get saved.
func (s *Saver[P]) save(then func()) {
	files := s.tab.Doc.Files()
	if len(files) > 1 {
		files = slices.DeleteFunc(files, func(file document.File[P]) bool { return !guard.NeedsSaving(file) })
	}
	s.saveFiles(files, then)
}

func (s *Saver[P]) saveFiles(files []document.File[P], then func()) {
	if len(files) == 0 {
		s.tab.User.Notify(ui.Good, words.Say("No file has changes to save."))
		then()
		return
	}
	if !files[0].IsWritable() { // only a lone file can lack a place
		s.saveAs(then)
		return
	}
	saving := guard.Saving[P]{Done: s.afterSaving(then)}
	for _, file := range files {
		file = s.tab.WithoutDrafts(file)
		saving.Writes = append(saving.Writes, guard.Write[P]{Path: file.Path, Input: &file})
	}
	if !s.tab.Doc.HasSeveralFiles() {
		saving.Elsewhere = func() { s.saveAs(then) }
	}
	s.tab.PastDrafts(s.tab.Doc.WholeSpan(), func() { s.tab.Guard.Save(saving) })
}

func (s *Saver[P]) saveAs(then func()) {
	file := s.tab.WithoutDrafts(s.tab.File())
	suggestion := s.tab.SuggestName(".in")
	if file.IsWritable() {
		suggestion = filepath.Base(file.Path)
	}
	s.tab.PastDrafts(s.tab.FileSpan(), func() {
		s.tab.Guard.SaveAs(words.Say("Save input"), suggestion, guard.Write[P]{Input: &file}, s.afterSaving(then))
	})
}

func (s *Saver[P]) afterSaving(then func()) func([]guard.Write[P]) {
	return func(written []guard.Write[P]) {
		s.tab.User.Notify(ui.Good, words.Join(guard.News(written), s.shortfall()))
		if len(written) == 1 {
			s.tab.Preferences.RememberFile(written[0].Path)
		}
		then()
	}
}

// shortfall returns the notice for puzzles that the contest's judge would not take.
func (s *Saver[P]) shortfall() words.Message {
	drafter, drafts := s.tab.Kind.(solvers.Drafter[P])
	if !drafts {
		return words.Message{}
	}
	for i := range s.tab.Doc.Len() {
		if what, blocking := drafter.Lacks(s.tab.Doc.Case(i).Puzzle); !what.IsZero() && !blocking {
			return what
		}
	}
	return words.Message{}
}
