package desk

import (
	"context"

	"puzzlebench/app/internal/document"
	"puzzlebench/app/internal/files"
	"puzzlebench/app/internal/filing"
	"puzzlebench/app/internal/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A fileList gathers files of one case each for a tab, with its puzzle's type hidden.
type fileList interface {
	// add may be called from any goroutine.
	add(ctx context.Context, path string) error
	lastWarning() words.Message
	// open puts the files, if there are any, in place of the tab's cases.
	open(then func())
}

var errNotListable = words.NewError("it is not one position in the judge's format")

type typedList[P comparable] struct {
	tab     typedTab[P]
	files   []document.Listed[P]
	warning words.Message
}

func (t typedTab[P]) newList() fileList { return &typedList[P]{tab: t} }

func (l *typedList[P]) add(ctx context.Context, path string) error {
	source := document.Source{Path: path, Stamp: files.StampOf(path)}
	return filing.File(path).ReadLines(ctx, ignoreProgress, func(lines *solvers.Lines) error {
		cases, err := solvers.ReadAll(l.tab.Kind, lines)
		if err != nil {
			return err
		}
		if len(cases) != 1 || formatOf(lines) != "" {
			return errNotListable
		}
		l.files = append(l.files, document.Listed[P]{Case: cases[0], Source: source})
		for _, warning := range lines.Warnings {
			l.warning = words.Say("{file}: {cause}", ui.FileName(path), warning.Message())
		}
		return nil
	})
}

func (l *typedList[P]) lastWarning() words.Message { return l.warning }

func (l *typedList[P]) open(then func()) {
	if len(l.files) == 0 {
		then()
		return
	}
	l.tab.WhenDiscardable(func() {
		l.tab.BringToFront()
		l.tab.LoadList(l.files)
		then()
	})
}
