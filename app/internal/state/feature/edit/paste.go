package edit

import (
	"slices"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// ClipboardActions are Paste, after Cut and Copy if the board has a selection.
func (e *Editor[P]) ClipboardActions() []ui.Action {
	paste := ui.Action{Label: words.Say("Paste"), Keys: ui.Ctrl("V"), Run: func() { e.Paste(e.pasteOnBoard) }}
	selection := e.Selection
	if selection == nil {
		return []ui.Action{paste}
	}
	isEmpty := !selection.HasSelection()
	return []ui.Action{
		{Label: words.Say("Cut"), Keys: ui.Ctrl("X"), Disabled: isEmpty, Run: func() { e.tab.User.Copy(selection.Cut(), words.Message{}) }},
		{Label: words.Say("Copy"), Keys: ui.Ctrl("C"), Disabled: isEmpty, Run: func() { e.tab.User.Copy(selection.Copy(), words.Message{}) }},
		paste,
	}
}

// Paste is [ui.User.Paste], for the Input pane.
func (e *Editor[P]) Paste(takeText func(text string)) { e.tab.User.Paste(takeText) }

func (e *Editor[P]) pasteOnBoard(text string) {
	if e.Selection == nil {
		e.PasteText(text)
		return
	}
	taken := e.Selection.Paste(text)
	if !taken {
		e.PasteText(text)
	}
}

// pasted are cases that a paste added after the user's own.
type pasted[P comparable] struct {
	cases []solvers.Case[P]
	edits int // the document's count, just after the paste
}

// TakePasted takes pasted cases. Whatever stays before them shifts their numbers in
// the answer, so an example makes way, and the user is told of cases of their own.
func (e *Editor[P]) TakePasted(cases []solvers.Case[P]) {
	if e.tab.Traits().Single {
		e.tab.Doc.Replace(cases...)
		return
	}
	if e.hasOnlyExamples() {
		e.tab.Doc.ReplaceAll(cases)
		return
	}
	e.tab.Doc.Add(cases...)
	e.pasted = pasted[P]{cases: cases, edits: e.tab.Doc.Edits()}
	e.tab.Changed()
}

// hasOnlyExamples reports whether no case is the user's own.
func (e *Editor[P]) hasOnlyExamples() bool {
	builtIn := []solvers.Case[P]{e.tab.Doc.Blank()}
	if e.tab.Source().Path == "" {
		for _, example := range e.examples() {
			builtIn = append(builtIn, e.parseExample(example)...)
		}
	}
	isOwn := func(c solvers.Case[P]) bool { return !slices.Contains(builtIn, c) }
	return !slices.ContainsFunc(e.tab.File().Cases, isOwn)
}

// Prompt stands from a paste that added cases until the next edit or move.
func (e *Editor[P]) Prompt() ui.Prompt {
	if e.pasted.cases == nil || e.pasted.edits != e.tab.Doc.Edits() {
		return ui.Prompt{}
	}
	first := e.tab.Doc.Len() - len(e.pasted.cases) + 1
	replace := func() {
		e.tab.Doc.ReplaceAll(e.pasted.cases)
		e.tab.FocusBoard()
	}
	keep := func() {
		e.pasted = pasted[P]{}
		e.tab.Changed()
		e.tab.FocusBoard()
	}
	card := ui.Card{
		Tone:   ui.Doubtful,
		Title:  words.Say("Added after your own cases"),
		Detail: words.Say("In the answer, the pasted ones start at number {number}.", first),
	}
	return ui.Prompt{
		Card: card,
		Actions: []ui.Action{
			{Label: words.Say("Replace my cases"), Run: replace},
			{Label: words.Say("Keep both"), Run: keep},
		},
	}
}
