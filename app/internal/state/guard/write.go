package guard

import (
	"context"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Write is one file to be saved.
type Write[P comparable] struct {
	Path string
	// Input is the open file to save. If it is nil, Content is saved.
	Input   *document.File[P]
	Content []byte
	// AnswerTo is the open file that Content answers, if it is an answer.
	AnswerTo *document.File[P]

	confirmed bool // the file dialog has asked about replacing the path
}

// A Saving is the files that one action writes.
type Saving[P comparable] struct {
	Writes []Write[P]
	// Elsewhere, unless it is nil, lets the user choose another file instead.
	Elsewhere func()
	// Done hears of the writes that were made, unless one has failed.
	Done func(written []Write[P])
}

// A plan is a saving with a finding for each write.
type plan[P comparable] struct {
	Saving[P]
	findings []finding
}

// Save writes some files, once the user has agreed to all that would be lost.
func (g *Guard[P]) Save(saving Saving[P]) {
	inputs := g.OpenInputs()
	inspect := func(ctx context.Context, _ ui.Progress) (plan[P], error) {
		inspector := newInspector(g.Kind, inputs)
		inspected := plan[P]{Saving: saving}
		for _, write := range saving.Writes {
			found := inspector.inspect(ctx, write)
			if !found.mismatch.IsZero() && write.AnswerTo.IsWritable() {
				// The user will be offered to save that input too.
				found.inputLosses = inspector.lossesOf(ctx, inputOf(write)).losses
			}
			inspected.findings = append(inspected.findings, found)
		}
		return inspected, ctx.Err()
	}
	ui.Await(g.User, ui.Task[plan[P]]{Title: titleOf(saving.Writes), Failure: words.Say("Nothing was saved"), Work: inspect}, g.ask)
}

// SaveAs asks where to make a write, and then makes it as [Guard.Save] does.
func (g *Guard[P]) SaveAs(title words.Message, suggestion string, write Write[P], done func(written []Write[P])) {
	g.Dialogs.askToSave(title, suggestion, func(path string, confirmed bool) {
		write.Path = path
		write.confirmed = confirmed
		again := func() { g.SaveAs(title, suggestion, write, done) }
		g.Save(Saving[P]{Writes: []Write[P]{write}, Elsewhere: again, Done: done})
	})
}

// News says what has been written.
func News[P comparable](written []Write[P]) words.Message {
	if len(written) == 1 {
		return words.Say("Saved {file}.", ui.FileName(written[0].Path))
	}
	return words.Count(len(written), "Saved {n} file.", "Saved {n} files.")
}

// Tell says what has been written.
func (g *Guard[P]) Tell(written []Write[P]) { g.User.Notify(ui.Good, News(written)) }

// inputOf returns the write that saves the input of an answer.
func inputOf[P comparable](answer Write[P]) Write[P] {
	return Write[P]{Path: answer.AnswerTo.Path, Input: answer.AnswerTo}
}

func titleOf[P comparable](writes []Write[P]) words.Message {
	if len(writes) == 1 {
		return words.Say("Saving {file}", ui.FileName(writes[0].Path))
	}
	return words.Count(len(writes), "Saving {n} file", "Saving {n} files")
}

// write saves files in order, and stops at a failure.
func (g *Guard[P]) write(writes []Write[P], done func([]Write[P])) {
	saved := 0
	work := func(_ context.Context, report ui.Progress) (struct{}, error) {
		for _, write := range writes {
			content := write.Content
			if write.Input != nil {
				content = solvers.InputFile(g.Kind, write.Input.Cases)
			}
			if err := files.Save(write.Path, content); err != nil {
				return struct{}{}, err
			}
			saved++
			report(saved, len(writes))
		}
		return struct{}{}, nil
	}
	failed := func(err error) {
		g.markSaved(writes[:saved])
		failure := ui.Dialog{Title: words.Say("{file} was not saved", ui.FileName(writes[saved].Path)), Cause: err, Choices: []ui.Choice{ui.OK(nil)}}
		if len(writes) > 1 {
			failure.Text = words.Say("Files saved before it: {saved} of {all}.", saved, len(writes))
		}
		g.User.Show(failure)
	}
	ui.Await(g.User, ui.Task[struct{}]{Title: titleOf(writes), Uncancellable: true, Work: work, Failed: failed}, func(struct{}) {
		g.markSaved(writes)
		done(writes)
	})
}

func (g *Guard[P]) markSaved(writes []Write[P]) {
	for _, write := range writes {
		if write.Input != nil {
			g.Doc.MarkSaved(*write.Input, write.Path)
		}
	}
	g.Saved()
}
