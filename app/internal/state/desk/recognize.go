package desk

import (
	"context"
	"errors"
	"slices"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// readAny returns work that reads an input as whichever puzzle it is, trying the tab in front first.
func (o *Opener) readAny(in files.Input) func(context.Context, ui.Progress) (reading, error) {
	tabs := movedFirst(o.desk.tabs, o.desk.frontTab())
	return func(ctx context.Context, report ui.Progress) (reading, error) {
		return recognize(ctx, report, in, tabs)
	}
}

// recognize reads an input as whichever puzzle it is. If it is none, the error
// is that of the tab that recognizes its head, or else of the first.
func recognize(ctx context.Context, report ui.Progress, in files.Input, tabs []anyTab) (reading, error) {
	if in.IsPicture() {
		return reading{}, errIsPicture
	}
	var likeliest anyTab
	err := in.ReadLines(ctx, report, func(lines *solvers.Lines) (err error) {
		likeliest, err = likeliestTab(tabs, lines)
		return err
	})
	if fault, atLine := errors.AsType[*solvers.LineError](err); atLine && fault.Text != "" {
		fault.Cause = words.Say("{fault}; a screenshot of the puzzle will do", fault.Cause)
	}
	if err != nil {
		return reading{}, err
	}
	read, err := readAsFirstThatFits(ctx, report, in, movedFirst(tabs, likeliest))
	if fault, atLine := errors.AsType[*solvers.LineError](err); atLine && likeliest != tabs[0] && !isDoubt(err) {
		fault.Cause = words.Say("{cause} (read as {puzzle})", fault.Cause, likeliest.traits().Title)
	}
	return read, err
}

func movedFirst(tabs []anyTab, first anyTab) []anyTab {
	others := slices.DeleteFunc(slices.Clone(tabs), func(t anyTab) bool { return t == first })
	return slices.Insert(others, 0, first)
}

// likeliestTab returns the first tab that recognizes the line after any title, or else the first of all.
func likeliestTab(tabs []anyTab, lines *solvers.Lines) (anyTab, error) {
	recognizer := func(line solvers.Line) int {
		return slices.IndexFunc(tabs, func(t anyTab) bool { return t.recognizes(line) })
	}
	err := lines.SkipTitle(func(line solvers.Line) bool { return recognizer(line) >= 0 })
	head, _ := lines.Next()
	return tabs[max(recognizer(head), 0)], err
}

// readAsFirstThatFits fails with a tab's doubt, or else with the first tab's error.
func readAsFirstThatFits(ctx context.Context, report ui.Progress, in files.Input, tabs []anyTab) (reading, error) {
	var firstErr error
	for _, t := range tabs {
		var read reading
		err := in.ReadLines(ctx, report, func(lines *solvers.Lines) (err error) {
			read, err = t.read(lines)
			return err
		})
		if err == nil {
			return read, nil
		}
		if firstErr == nil || isDoubt(err) {
			firstErr = err
		}
	}
	return reading{}, firstErr
}

func isDoubt(err error) bool {
	_, found := errors.AsType[*solvers.Doubt](err)
	return found
}
