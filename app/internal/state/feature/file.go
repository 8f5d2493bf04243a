package feature

import (
	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/guard"
	"puzzlebench/solvers/words"
)

// Source returns where the selected case came from.
func (t *Tab[P]) Source() document.Source { return t.Doc.Source(t.Doc.Selected()) }

// FileSpan returns the cases that share a file with the selected one.
func (t *Tab[P]) FileSpan() document.Span { return t.Doc.FileSpan(t.Doc.Selected()) }

// File returns a copy of the selected case's file.
func (t *Tab[P]) File() document.File[P] { return t.Doc.File(t.Doc.Selected()) }

// FileName returns the name of the selected case's file.
func (t *Tab[P]) FileName() words.Message { return guard.NameOf(t.Source()) }

// FileLabel names the file that a case is in, and says if it has unsaved changes.
func (t *Tab[P]) FileLabel(i int) words.Message {
	if t.Doc.IsExample() {
		return words.Say("Example")
	}
	if t.Doc.HasGuest() && t.Doc.Source(i).Path == "" {
		return words.Say("In no file")
	}
	name := guard.NameOf(t.Doc.Source(i))
	if t.Doc.IsModified(i) {
		return words.Say("{file} (not saved)", name)
	}
	return name
}

// SuggestName returns the name of the selected case's file with another extension.
func (t *Tab[P]) SuggestName(extension string) string {
	if t.Source().Path == "" {
		return t.Traits().Name + extension
	}
	return files.Stem(t.Source().Path) + extension
}
