package desk

import (
	"context"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A fileList gathers files of one case each for a tab, with its puzzle's type hidden.
type fileList interface {
	// add may be called from any goroutine.
	add(ctx context.Context, path string) error
	lastWarning() words.Message
	// owner returns the tab that the list is for, or nil if the list is empty.
	owner() anyTab
	// open puts the files in place of the tab's.
	open()
}

var errNotListable = words.NewError("it is not one position in the judge's format")

type typedList[P comparable] struct {
	tab     typedTab[P]
	files   []document.File[P]
	warning words.Message
}

func (t typedTab[P]) newList() fileList { return &typedList[P]{tab: t} }

func (l *typedList[P]) add(ctx context.Context, path string) error {
	source := document.Source{Path: path, Stamp: files.StampOf(path)}
	return files.At(path).ReadLines(ctx, ignoreProgress, func(lines *solvers.Lines) error {
		cases, err := solvers.ReadAll(l.tab.State.Kind, lines)
		if err != nil {
			return err
		}
		if len(cases) != 1 || formatOf(lines) != "" {
			return errNotListable
		}
		l.files = append(l.files, document.File[P]{Source: source, Cases: cases})
		for _, warning := range lines.Warnings {
			l.warning = words.Say("{file}: {cause}", ui.FileName(path), warning.Message())
		}
		return nil
	})
}

func (l *typedList[P]) lastWarning() words.Message { return l.warning }

func (l *typedList[P]) owner() anyTab {
	if len(l.files) == 0 {
		return nil
	}
	return l.tab
}

func (l *typedList[P]) open() {
	l.tab.BringToFront()
	l.tab.State.Doc.Load(l.files...)
}
