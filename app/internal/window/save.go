package window

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/app/internal/document"
	"puzzlebench/app/internal/files"
	"puzzlebench/resources/translate"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// suggest returns the name of the open file with another extension.
func (t *tab[P]) suggest(extension string) string {
	if t.source().Path == "" {
		return t.traits().Name + extension
	}
	name := filepath.Base(t.source().Path)
	return strings.TrimSuffix(name, filepath.Ext(name)) + extension
}

// save saves the input, and then calls then, unless that is nil.
func (t *tab[P]) save(then func()) {
	source := t.source()
	switch {
	case source.Path == "" || source.Foreign != "":
		t.saveAs(then)
	case !t.requireComplete(0, t.doc.Len()):
	case t.hasChangedOnDisk():
		t.w.ask(words.Say("{file} has changed on disk", t.fileName()),
			words.Say("Something else has written to it since it was opened. Saving over it would lose that."),
			cancelChoice(),
			choice{label: translate.Say("Overwrite"), then: func() { t.saveTo(source.Path, then) }},
			choice{label: translate.Say("Save as…"), then: func() { t.saveAs(then) }})
	default:
		t.saveTo(source.Path, then)
	}
}

func (t *tab[P]) saveAs(then func()) {
	if !t.requireComplete(0, t.doc.Len()) {
		return
	}
	own := t.source().Path
	suggestion := filepath.Base(own)
	if own == "" || t.source().Foreign != "" {
		own, suggestion = "", t.suggest(".in")
	}
	t.w.chooseTarget(translate.Say("Save input"), suggestion, own, func(path string) { t.saveTo(path, then) })
}

func (t *tab[P]) saveTo(path string, then func()) {
	cases := t.doc.Cases()
	t.w.write(path, func() []byte { return solvers.InputFile(t.kind, cases) }, t.shortfall(), func() {
		t.w.rememberFile(path)
		t.doc.MarkSaved(document.Source{Path: path, Stamp: files.StampOf(path)})
		if then != nil {
			then()
		}
	})
}

func (t *tab[P]) whenDiscardable(then func()) {
	discard := choice{label: translate.Say("Discard"), then: then, aside: true}
	switch {
	case t.doc.IsModified():
		t.w.bringToFront(t)
		t.w.ask(words.Say("Save the changes to {file}?", t.fileName()),
			words.Say("The {tab} tab has changes that are not saved.", t.traits().Title),
			cancelChoice(), discard, choice{label: translate.Say("Save"), then: func() { t.save(then) }})
	case t.doc.HasMarks():
		t.w.bringToFront(t)
		t.w.ask(words.Say("Discard your moves?"),
			words.Say("The {tab} tab has a board that you have played on.", t.traits().Title), cancelChoice(), discard)
	default:
		then()
	}
}

// chooseTarget asks where to save, and warns of an open input other than own.
func (w *Window) chooseTarget(title, suggestion, own string, then func(path string)) {
	w.chooseFile(title, suggestion, func(path string) {
		i := slices.IndexFunc(w.pages, func(p page) bool { return files.Same(path, p.source().Path) })
		if i < 0 || files.Same(path, own) {
			then(path)
			return
		}
		w.ask(words.Say("Overwrite an open input file?"),
			words.Say("{file} is the input of the {tab} tab. Its puzzles would be lost from the disk.", shorten(filepath.Base(path)), w.pages[i].traits().Title),
			cancelChoice(), choice{label: translate.Say("Overwrite"), then: func() { then(path) }},
			choice{label: translate.Say("Choose another file"), then: func() { w.chooseTarget(title, suggestion, own, then) }})
	})
}

// export saves something that is not the input, wherever the user chooses.
func (w *Window) export(title, suggestion string, content []byte) {
	w.chooseTarget(title, suggestion, "", func(path string) {
		w.write(path, func() []byte { return content }, words.Message{}, func() {})
	})
}

func (w *Window) write(path string, content func() []byte, remark words.Message, then func()) {
	name := shorten(filepath.Base(path))
	await(w, task[struct{}]{
		title:   words.Say("Saving {file}", name),
		failure: words.Say("{file} was not saved", name),
		lasting: true,
		work:    func(context.Context, progress) (struct{}, error) { return struct{}{}, files.Save(path, content()) },
	}, func(struct{}) {
		w.status.notify(good, words.Join(words.Say("Saved {file}.", name), remark))
		then()
	})
}
