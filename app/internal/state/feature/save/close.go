package save

import (
	"slices"

	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// NewAction starts a new file with a blank case.
func (s *Saver[P]) NewAction() ui.Action {
	startBlank := func() {
		s.tab.Doc.Load(document.File[P]{Cases: []solvers.Case[P]{s.tab.Doc.Blank()}})
		s.tab.ChooseMode(scene.Enter)
	}
	return ui.Action{Label: words.Say("New"), Icon: ui.IconNew, Keys: ui.Ctrl("N"), Run: func() { s.WhenDiscardable(startBlank) }}
}

// CloseFileAction takes the selected file off the list, and leaves it on the disk.
func (s *Saver[P]) CloseFileAction() ui.Action {
	closeFile := func() {
		closing := []document.File[P]{s.tab.File()}
		s.tab.Guard.BeforeDiscarding(closing, func(then func()) { s.saveFiles(closing, then) }, s.tab.Doc.Delete)
	}
	return ui.Action{Label: words.Say("Close file"), Keys: ui.CtrlShift("D"), NeedsOwnCase: true, Disabled: !s.tab.Doc.HasSeveralFiles(), Run: closeFile}
}

// HasWorkToLose reports whether WhenDiscardable would ask.
func (s *Saver[P]) HasWorkToLose() bool {
	doc := s.tab.Doc
	return s.holdsWork(doc) || doc.HasGuest() && s.holdsWork(doc.Own())
}

func (s *Saver[P]) holdsWork(doc *document.Document[P]) bool {
	return slices.ContainsFunc(doc.Files(), s.tab.Guard.HoldsWork)
}

// WhenDiscardable calls then once any unsaved work is saved, or the user has agreed to lose it.
func (s *Saver[P]) WhenDiscardable(then func()) {
	s.WhenShownIsDiscardable(func() {
		if doc := s.tab.Doc; doc.HasGuest() && s.holdsWork(doc.Own()) {
			doc.GoBack() // the question is about what is shown
			s.WhenShownIsDiscardable(then)
			return
		}
		then()
	})
}

// WhenShownIsDiscardable is WhenDiscardable, but not for files that are set aside for a guest.
func (s *Saver[P]) WhenShownIsDiscardable(then func()) {
	s.tab.Guard.BeforeDiscarding(s.tab.Doc.Files(), s.save, then)
}
