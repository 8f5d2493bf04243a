package workspace

import (
	"slices"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// pasted are cases that a paste added after the user's own.
type pasted[P comparable] struct {
	cases []solvers.Case[P]
	edits int // the document's count, just after the paste
}

// Paste takes pasted cases. Whatever stays before them shifts their numbers in
// the answer, so an example makes way, and the user is told of cases of their own.
func (w *Workspace[P]) Paste(cases []solvers.Case[P]) {
	if w.Traits().Single {
		w.Doc.Replace(cases...)
		return
	}
	if w.hasOnlyExamples() {
		w.Doc.ReplaceAll(cases)
		return
	}
	w.Doc.Add(cases...)
	w.pasted = pasted[P]{cases: cases, edits: w.Doc.Edits()}
	w.changed()
}

// hasOnlyExamples reports whether no case is the user's own.
func (w *Workspace[P]) hasOnlyExamples() bool {
	builtIn := []solvers.Case[P]{w.Doc.Blank()}
	if w.Source().Path == "" {
		for _, example := range w.examples() {
			builtIn = append(builtIn, w.parseExample(example)...)
		}
	}
	isOwn := func(c solvers.Case[P]) bool { return !slices.Contains(builtIn, c) }
	return !slices.ContainsFunc(w.File().Cases, isOwn)
}

// pastePrompt stands from a paste that added cases until the next edit or move.
func (w *Workspace[P]) pastePrompt() ui.Prompt {
	if w.pasted.cases == nil || w.pasted.edits != w.Doc.Edits() {
		return ui.Prompt{}
	}
	first := w.Doc.Len() - len(w.pasted.cases) + 1
	replace := func() {
		w.Doc.ReplaceAll(w.pasted.cases)
		w.OnFocusBoard()
	}
	keep := func() {
		w.pasted = pasted[P]{}
		w.changed()
		w.OnFocusBoard()
	}
	return ui.Prompt{
		Card: ui.Card{
			Tone:   ui.Doubtful,
			Title:  words.Say("Added after your own cases"),
			Detail: words.Say("In the answer, the pasted ones start at number {number}.", first),
		},
		Actions: []ui.Action{
			{Label: words.Say("Replace my cases"), Run: replace},
			{Label: words.Say("Keep both"), Run: keep},
		},
	}
}
