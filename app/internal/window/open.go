package window

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/app/internal/document"
	"puzzlebench/app/internal/files"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets"
)

// An arrival is cases that have been read for a page, and not yet given to it.
type arrival struct {
	page     page
	count    int
	foreign  string
	warnings []*solvers.LineError
	load     func(document.Source) // in place of the page's cases
	take     func()                // beside them
}

// readAny reads an input as whichever puzzle it is. If it is none, the error
// is that of the page that recognizes its head, or else of the current one.
func (w *Window) readAny(in input) func(context.Context, progress) (arrival, error) {
	current := w.current()
	pages := slices.Insert(slices.DeleteFunc(slices.Clone(w.pages), w.isCurrent), 0, current)
	return func(ctx context.Context, report progress) (arrived arrival, firstErr error) {
		err := in.readLines(ctx, report, func(lines *solvers.Lines) error {
			recognizer := func(line solvers.Line) int {
				return slices.IndexFunc(pages, func(p page) bool { return p.recognizes(line) })
			}
			err := lines.SkipTitle(func(line solvers.Line) bool { return recognizer(line) >= 0 })
			head, _ := lines.Next()
			if i := recognizer(head); i > 0 {
				pages[0], pages[i] = pages[i], pages[0]
			}
			return err
		})
		if err != nil {
			return arrived, err
		}
		for _, page := range pages {
			err := in.readLines(ctx, report, func(lines *solvers.Lines) (err error) {
				arrived, err = page.read(lines)
				return err
			})
			if err == nil {
				return arrived, nil
			} else if firstErr == nil {
				firstErr = err
			}
		}
		if fault, ok := errors.AsType[*solvers.LineError](firstErr); ok && pages[0] != current {
			fault.Cause = words.Say("{cause} (read as {puzzle})", fault.Cause, pages[0].traits().Title)
		}
		return arrived, firstErr
	}
}

// chooseFile asks for a file to open or, given a suggested name, to save.
func (w *Window) chooseFile(title, suggestion string, then func(path string)) {
	folder := w.settings.Folder
	await(w, task[string]{
		title:   words.Text(title),
		text:    words.Say("Choose the file in the dialog, which may be behind this window."),
		failure: words.Say("The file dialog did not open"),
		work:    func(ctx context.Context, _ progress) (string, error) { return w.Choose(ctx, title, folder, suggestion) },
	}, func(path string) {
		if path != "" {
			w.rememberFolder(path)
			then(path)
		}
	})
}

func (w *Window) chooseAndOpen() {
	w.chooseFile(translate.Say("Open"), "", func(path string) { w.open([]string{path}) })
}

func (w *Window) dropped(_ fyne.Position, items []fyne.URI) {
	var paths []string
	for _, item := range items {
		paths = append(paths, item.Path())
	}
	if !w.isBlocked() {
		w.open(paths)
	}
}

// open opens files one after another, each in its puzzle's tab.
func (w *Window) open(paths []string) {
	if len(paths) == 0 {
		return
	}
	path, rest := paths[0], func() { w.open(paths[1:]) }
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	name, stamp := shorten(filepath.Base(path)), files.StampOf(path)
	await(w, task[arrival]{
		title:  words.Say("Opening {file}", name),
		work:   w.readAny(fileInput(path)),
		failed: func(err error) { w.refuse(fileInput(path), words.Say("{file} did not open", name), err, rest) },
	}, func(arrived arrival) {
		arrived.page.whenDiscardable(func() {
			w.rememberFile(path)
			w.receive(arrived)
			arrived.load(document.Source{Path: path, Stamp: stamp, Foreign: arrived.foreign})
			w.announce(arrived, words.Count(arrived.count, "Opened {file}, with {n} case.", "Opened {file}, with {n} cases.", name))
			rest()
		})
	})
}

func (w *Window) paste() { w.pasteCases(w.app.Clipboard().Content()) }

func (w *Window) pasteCases(text string) {
	await(w, task[arrival]{
		title:  words.Say("Pasting"),
		work:   w.readAny(textInput(text)),
		failed: func(err error) { w.refuse(textInput(text), words.Say("Nothing was pasted"), err, func() {}) },
	}, func(arrived arrival) {
		w.receive(arrived)
		arrived.take()
		w.announce(arrived, words.Count(arrived.count, "Pasted {n} case.", "Pasted {n} cases."))
	})
}

// receive brings up an arrival's page. A puzzle from a player's site is likely
// to be meant for playing, and an answer once seen cannot be covered again.
func (w *Window) receive(arrived arrival) {
	if w.bringToFront(arrived.page); arrived.foreign != "" {
		arrived.page.SetMode(widgets.Play)
	}
}

// refuse says why an input is no puzzle, and offers to check it as a program's
// output. If the Check pane is in front and it looks like one, that is done at once.
func (w *Window) refuse(in input, title words.Message, err error, then func()) {
	take, expected := w.current().outputTaker(in)
	check := func() {
		take(in)
		then()
	}
	switch _, isText := errors.AsType[*solvers.LineError](err); {
	case expected:
		check()
	case take != nil && isText:
		w.report(title, err, okChoice(then), choice{label: translate.Say("Check it as an output"), then: check, aside: true})
	default:
		w.report(title, err, okChoice(then))
	}
}

// announce tells of an arrival, and of its last warning, which is the gravest.
func (w *Window) announce(arrived arrival, news words.Message) {
	if len(arrived.warnings) == 0 {
		w.status.notify(good, news)
	} else {
		w.status.notify(doubt, words.Join(news, words.Say("Warning: {warning}.", arrived.warnings[len(arrived.warnings)-1].Message())))
	}
}
