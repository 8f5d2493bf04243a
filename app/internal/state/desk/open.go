package desk

import (
	"path/filepath"
	"slices"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/core/source"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// An Opener takes files, folders and pasted texts, each to its puzzle's tab.
type Opener struct{ desk *Desk }

func (o *Opener) openAction() ui.Action {
	ask := func() { o.desk.shared.Dialogs.AskToOpen(words.Say("Open"), func(path string) { o.Open(path) }) }
	return ui.Action{Label: words.Say("Open…"), Icon: ui.IconOpen, Keys: ui.Ctrl("O"), Run: ask}
}

// Open opens files and folders. Several files that hold one case each become a list.
// A source file on its own is tested on the puzzle in front.
func (o *Opener) Open(paths ...string) { o.open(paths, o.desk.frontTab().runSource) }

// OpenAtStart is [Opener.Open] for the command line. It runs no source file without asking.
func (o *Opener) OpenAtStart(paths ...string) { o.open(paths, o.desk.frontTab().offerSource) }

func (o *Opener) open(paths []string, takeSource func(path string)) {
	paths = slices.Clone(paths)
	for i, path := range paths {
		if absolute, err := filepath.Abs(path); err == nil {
			paths[i] = absolute
		}
	}
	switch {
	case len(paths) > 1 || slices.ContainsFunc(paths, files.IsFolder):
		o.openSeveral(paths, nil)
	case slices.ContainsFunc(paths, source.IsSource):
		takeSource(paths[0])
	default:
		o.openEach(paths)
	}
}

// openEach opens files one after another, each in its puzzle's tab.
func (o *Opener) openEach(paths []string) { o.openNext(paths, nil) }

func (o *Opener) openNext(waiting, opened []string) {
	if len(waiting) == 0 {
		if slices.ContainsFunc(opened, func(path string) bool { return !o.isOpen(path) }) {
			o.desk.User.Notify(ui.Doubtful, words.Say("A tab holds one file. Of those for the same puzzle, only the last is open."))
		}
		return
	}
	path := waiting[0]
	o.openFile(files.At(path), nil, func() {
		if o.isOpen(path) {
			opened = append(opened, path)
		}
		o.openNext(waiting[1:], opened)
	})
}

func (o *Opener) isOpen(path string) bool {
	for _, t := range o.desk.tabs {
		for _, source := range t.sources() {
			if source.Path == path {
				return true
			}
		}
	}
	return false
}

func (o *Opener) openFile(in files.Input, agreed consent, openRest func()) {
	path := in.Path
	name := ui.FileName(path)
	stamp := files.StampOf(path)
	ui.Await(o.desk.User, ui.Task[reading]{
		Title: words.Say("Opening {file}", name),
		Work:  o.readAny(in),
		Failed: func(err error) {
			if !o.openPicture(path, err, openRest) {
				o.refuse(in, words.Say("{file} did not open", name), err, openRest)
			}
		},
	}, func(read reading) {
		open := func() {
			o.desk.Preferences.RememberFile(path)
			read.open(document.Source{Path: path, Stamp: stamp, Foreign: read.foreign, Guesses: in.Guesses})
			o.announce(read, words.Count(read.count, "Opened {file}, with {n} case.", "Opened {file}, with {n} cases.", name))
			openRest()
		}
		readOn := func() { o.openFile(in.With(solvers.ReadOn), append(agreed, read.tab), openRest) }
		readAgain := func(agreed consent) { o.openFile(in, agreed, openRest) }
		agreed.whenReplaceable(read.tab, func() { o.offerToReadOn(read, open, readOn, openRest) }, readAgain)
	})
}

func (o *Opener) paste(text string) { o.pasteInput(files.Pasted(text)) }

func (o *Opener) pasteInput(in files.Input) {
	ui.Await(o.desk.User, ui.Task[reading]{
		Title:  words.Say("Pasting"),
		Work:   o.readAny(in),
		Failed: func(err error) { o.refuse(in, words.Say("Nothing was pasted"), err, func() {}) },
	}, func(read reading) {
		paste := func() {
			read.paste()
			o.announce(read, words.Count(read.count, "Pasted {n} case.", "Pasted {n} cases."))
		}
		o.offerToReadOn(read, paste, func() { o.pasteInput(in.With(solvers.ReadOn)) }, nil)
	})
}

// offerToReadOn takes a reading as it is, unless cases go on after its end mark.
func (o *Opener) offerToReadOn(read reading, take, readOn, cancelled func()) {
	if read.more == nil {
		take()
		return
	}
	o.desk.User.Report(words.Say("There are more puzzles after the end"), read.more, ui.CancelThen(cancelled),
		ui.Choice{Label: words.Say("Stop there"), Then: take},
		ui.Choice{Label: words.Say("Read on"), Then: readOn})
}

// announce tells of a reading, and of its last warning, which is the gravest.
func (o *Opener) announce(read reading, news words.Message) {
	if len(read.warnings) == 0 {
		o.desk.User.Notify(ui.Good, news)
		return
	}
	gravest := read.warnings[len(read.warnings)-1]
	o.desk.User.Notify(ui.Doubtful, words.Join(news, words.Say("Warning: {warning}.", gravest.Message())))
}
