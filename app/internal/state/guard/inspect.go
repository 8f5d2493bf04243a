package guard

import (
	"context"
	"slices"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A finding is what the disk has to say about one write.
type finding struct {
	losses []words.Message
	// ofInput says that the losses are puzzles, which cannot be made again as answers can.
	ofInput bool
	// mismatch says why an answer would not agree with its input on the disk.
	mismatch words.Message
	// inputLosses are those of saving that input, to end the mismatch.
	inputLosses []words.Message
}

// An inspector looks at the disk, off the window's goroutine.
type inspector[P comparable] struct {
	kind solvers.Kind[P]
	open map[files.Stamp][]OpenInput // by stamp, since only files with the same one can be the same
}

func newInspector[P comparable](kind solvers.Kind[P], inputs []OpenInput) inspector[P] {
	open := map[files.Stamp][]OpenInput{}
	for _, input := range inputs {
		stamp := files.StampOf(input.Path)
		open[stamp] = append(open[stamp], input)
	}
	return inspector[P]{kind: kind, open: open}
}

func (in inspector[P]) inspect(ctx context.Context, write Write[P]) finding {
	found := in.lossesOf(ctx, write)
	if write.AnswerTo != nil && files.IsOutputOf(write.Path, write.AnswerTo.Path) {
		found.mismatch = in.mismatch(ctx, *write.AnswerTo)
	}
	return found
}

func (in inspector[P]) lossesOf(ctx context.Context, write Write[P]) finding {
	if !files.Exists(write.Path) {
		return finding{}
	}
	if write.Input != nil && write.Input.IsWritable() && files.Same(write.Path, write.Input.Path) {
		return finding{losses: in.unseenParts(ctx, write.Input.Source), ofInput: true}
	}
	name := ui.FileName(write.Path)
	for _, input := range in.open[files.StampOf(write.Path)] {
		if files.Same(write.Path, input.Path) {
			loss := words.Say("{file} is the input of the {tab} tab. Its puzzles would be lost from the disk.", name, input.Tab)
			return finding{losses: []words.Message{loss}, ofInput: true}
		}
	}
	if write.confirmed {
		return finding{}
	}
	return finding{losses: []words.Message{words.Say("{file} already exists.", name)}}
}

// unseenParts lists what an open file holds on the disk that never came into the tab.
func (in inspector[P]) unseenParts(ctx context.Context, source document.Source) []words.Message {
	if source.HasChanged() {
		return []words.Message{hasChanged(source)}
	}
	_, skipped, err := in.read(ctx, source.Path, source.Guesses)
	if err != nil {
		return []words.Message{words.Say("{file}: {cause}", NameOf(source), words.Of(err))}
	}
	var parts []words.Message
	for _, line := range skipped {
		parts = append(parts, words.Say("{file} has text that would be lost, from {where}.", NameOf(source), line.Message()))
	}
	return parts
}

// mismatch says why the disk does not hold a file's puzzles, or is zero if it does.
func (in inspector[P]) mismatch(ctx context.Context, file document.File[P]) words.Message {
	// A judge stops at the end mark, even where the user has read on.
	guesses := slices.DeleteFunc(slices.Clone(file.Guesses), func(name string) bool { return name == solvers.ReadOn })
	onDisk, _, err := in.read(ctx, file.Path, guesses)
	switch {
	case err == nil && slices.Equal(onDisk.Puzzles(), file.Puzzles()):
		return words.Message{}
	case file.IsGone():
		return isGone(file.Source)
	case file.Modified:
		return words.Say("{file} has changes that are not saved.", NameOf(file.Source))
	}
	return hasChanged(file.Source)
}

func (in inspector[P]) read(ctx context.Context, path string, guesses []string) (file document.File[P], skipped []*solvers.LineError, err error) {
	input := files.At(path)
	input.Guesses = guesses
	err = input.ReadLines(ctx, func(int, int) {}, func(lines *solvers.Lines) error {
		file.Cases, err = solvers.ReadAll(in.kind, lines)
		skipped = lines.Skipped
		return err
	})
	return file, skipped, err
}

func hasChanged(source document.Source) words.Message {
	return words.Say("{file} has changed on disk since it was opened.", NameOf(source))
}

func isGone(source document.Source) words.Message {
	return words.Say("{file} is no longer on the disk.", NameOf(source))
}
