package testrun

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"puzzlebench/app/internal/core/source"
	"puzzlebench/app/internal/core/tester"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// Share returns how much of the present stage is done, from 0 to 1.
func (r *Run[P]) Share() float64 { return r.share }

// Status says how far the run has come, or how it ended.
func (r *Run[P]) Status() ui.Card {
	if refusal, ok := errors.AsType[*source.CompileError](r.problem); ok {
		return ui.Card{Tone: ui.Bad, Title: words.Say("Compilation error"), Detail: cmp.Or(firstError(r.program, refusal.Output), commandOf(r.program))}
	}
	if r.problem != nil {
		return ui.Card{Tone: ui.Bad, Title: words.Say("The program could not be tested"), Detail: words.Of(r.problem)}
	}
	card := ui.Card{Detail: words.Join(r.tally(), commandOf(r.program))}
	switch {
	case r.stopped:
		card.Title = words.Say("Stopped")
	case r.IsRunning():
		card.Title = stageTitle(r.stage)
	case r.failure != nil:
		card.Tone, card.Title = ui.Bad, r.failure.Card.Title
	case len(r.outcome.Remarks) > 0:
		card.Tone, card.Title = ui.Doubtful, words.Say("Accepted, with remarks")
	default:
		card.Tone, card.Title = ui.Good, tester.Passed.Message()
	}
	return card
}

// firstError is for the card, which wraps it. The pane keeps the compiler's lines as they are, however wide.
func firstError(program store.Program, output string) words.Message {
	const longest = 160
	for line := range strings.Lines(output) {
		line = strings.TrimPrefix(strings.TrimSpace(line), program.Folder+string(filepath.Separator))
		if strings.Contains(strings.ToLower(line), "error:") {
			return words.Text(fmt.Sprintf("%.*s", longest, readable([]byte(line))))
		}
	}
	return words.Message{}
}

func stageTitle(stage tester.Stage) words.Message {
	switch stage {
	case tester.Building:
		return words.Say("Building…")
	case tester.Preparing:
		return words.Say("Making the tests…")
	case tester.Stressing:
		return words.Say("Trying random tests…")
	case tester.Rechecking:
		return words.Say("Testing a checked build…")
	case tester.Shrinking:
		return words.Say("Looking for a smaller input that fails…")
	}
	return words.Say("Testing…")
}

// tally says how many tests have passed.
func (r *Run[P]) tally() words.Message {
	var tally words.Message
	switch {
	case !r.IsRunning() && !r.stopped:
		tally = words.Join(r.outcome.Count(), r.outcome.Score)
	case r.total > 0:
		tally = words.Say("Tests passed: {passed} of {all}.", r.passed, r.total)
	}
	if r.outcome.Rechecked {
		tally = words.Join(tally, words.Say("A checked build passed too."))
	}
	if r.program.OnOpenFile && r.tested != r.tab.Doc.Revision() {
		tally = words.Join(tally, words.Say("The open file has changed since."))
	}
	return tally
}

// commandOf says what was run, and where.
func commandOf(program store.Program) words.Message {
	name := ui.Shorten(program.Command)
	if program.Source != "" {
		name = ui.FileName(program.Source)
	}
	return words.Say("Program: {command}, in {folder}.", name, ui.Shorten(program.Folder))
}
