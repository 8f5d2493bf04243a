package desk

import (
	"path/filepath"
	"slices"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/document"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

func (d *Desk) openAction() ui.Action {
	ask := func() { d.shared.Dialogs.AskToOpen(words.Say("Open"), func(path string) { d.Open(path) }) }
	return ui.Action{Label: words.Say("Open…"), Icon: ui.IconOpen, Keys: ui.Ctrl("O"), Run: ask}
}

// Open opens files and folders. Several files that hold one case each become a list.
func (d *Desk) Open(paths ...string) {
	paths = slices.Clone(paths)
	for i, path := range paths {
		if absolute, err := filepath.Abs(path); err == nil {
			paths[i] = absolute
		}
	}
	if len(paths) > 1 || slices.ContainsFunc(paths, files.IsFolder) {
		d.openSeveral(paths, nil)
	} else {
		d.openEach(paths)
	}
}

// openEach opens files one after another, each in its puzzle's tab.
func (d *Desk) openEach(paths []string) { d.openNext(paths, nil) }

func (d *Desk) openNext(waiting, opened []string) {
	if len(waiting) == 0 {
		if slices.ContainsFunc(opened, func(path string) bool { return !d.isOpen(path) }) {
			d.User.Notify(ui.Doubtful, words.Say("A tab holds one file. Of those for the same puzzle, only the last is open."))
		}
		return
	}
	path := waiting[0]
	d.openFile(files.At(path), nil, func() {
		if d.isOpen(path) {
			opened = append(opened, path)
		}
		d.openNext(waiting[1:], opened)
	})
}

func (d *Desk) isOpen(path string) bool {
	for _, t := range d.tabs {
		for _, source := range t.sources() {
			if source.Path == path {
				return true
			}
		}
	}
	return false
}

func (d *Desk) openFile(in files.Input, agreed consent, openRest func()) {
	path := in.Path
	name := ui.FileName(path)
	stamp := files.StampOf(path)
	ui.Await(d.User, ui.Task[reading]{
		Title: words.Say("Opening {file}", name),
		Work:  d.readAny(in),
		Failed: func(err error) {
			if !d.openPicture(path, err, openRest) {
				d.refuse(in, words.Say("{file} did not open", name), err, openRest)
			}
		},
	}, func(read reading) {
		open := func() {
			d.Preferences.RememberFile(path)
			read.open(document.Source{Path: path, Stamp: stamp, Foreign: read.foreign, Guesses: in.Guesses})
			d.announce(read, words.Count(read.count, "Opened {file}, with {n} case.", "Opened {file}, with {n} cases.", name))
			openRest()
		}
		readOn := func() { d.openFile(in.With(solvers.ReadOn), append(agreed, read.tab), openRest) }
		readAgain := func(agreed consent) { d.openFile(in, agreed, openRest) }
		agreed.whenReplaceable(read.tab, func() { d.offerToReadOn(read, open, readOn, openRest) }, readAgain)
	})
}

func (d *Desk) paste(text string) { d.pasteInput(files.Pasted(text)) }

func (d *Desk) pasteInput(in files.Input) {
	ui.Await(d.User, ui.Task[reading]{
		Title:  words.Say("Pasting"),
		Work:   d.readAny(in),
		Failed: func(err error) { d.refuse(in, words.Say("Nothing was pasted"), err, func() {}) },
	}, func(read reading) {
		paste := func() {
			read.paste()
			d.announce(read, words.Count(read.count, "Pasted {n} case.", "Pasted {n} cases."))
		}
		d.offerToReadOn(read, paste, func() { d.pasteInput(in.With(solvers.ReadOn)) }, nil)
	})
}

// offerToReadOn takes a reading as it is, unless cases go on after its end mark.
func (d *Desk) offerToReadOn(read reading, take, readOn, cancelled func()) {
	if read.more == nil {
		take()
		return
	}
	cancel := ui.Cancel()
	cancel.Then = cancelled
	d.User.Report(words.Say("There are more puzzles after the end"), read.more, cancel,
		ui.Choice{Label: words.Say("Stop there"), Then: take},
		ui.Choice{Label: words.Say("Read on"), Then: readOn})
}

// announce tells of a reading, and of its last warning, which is the gravest.
func (d *Desk) announce(read reading, news words.Message) {
	if len(read.warnings) == 0 {
		d.User.Notify(ui.Good, news)
		return
	}
	gravest := read.warnings[len(read.warnings)-1]
	d.User.Notify(ui.Doubtful, words.Join(news, words.Say("Warning: {warning}.", gravest.Message())))
}
