// Package filing asks the user for files, and reads and writes them while the user waits.
package filing

import (
	"context"

	"puzzlebench/app/internal/files"
	"puzzlebench/app/internal/session"
	"puzzlebench/app/internal/ui"
	"puzzlebench/solvers/words"
)

// A Chooser shows a dialog to open a file or, given a suggested name, to save
// one. It returns "" if the user cancels.
type Chooser func(ctx context.Context, title, folder, suggestion string) (string, error)

// A FolderChooser shows a dialog to choose a folder. It returns "" if the user cancels.
type FolderChooser func(ctx context.Context, title, folder string) (string, error)

// Files are the user's files, as all tabs reach them.
type Files struct {
	User         *ui.User
	Preferences  *session.Preferences
	Choose       Chooser
	ChooseFolder FolderChooser
	// TabOf returns the title of the tab that has a file open, if one has.
	TabOf func(path string) (title words.Message, open bool)
}

// AskToOpen asks for a file that exists.
func (f *Files) AskToOpen(title words.Message, then func(path string)) { f.ask(title, "", then) }

// AskForFolder asks for a folder that exists.
func (f *Files) AskForFolder(title words.Message, then func(path string)) {
	f.showDialog(title, words.Say("Choose the folder in the dialog, which may be behind this window."), f.ChooseFolder, then)
}

func (f *Files) ask(title words.Message, suggestion string, then func(path string)) {
	choose := func(ctx context.Context, heading, folder string) (string, error) {
		return f.Choose(ctx, heading, folder, suggestion)
	}
	f.showDialog(title, words.Say("Choose the file in the dialog, which may be behind this window."), choose, then)
}

func (f *Files) showDialog(title, text words.Message, choose func(ctx context.Context, heading, folder string) (string, error), then func(path string)) {
	heading := f.User.Translate(title)
	folder := f.Preferences.Get().Folder
	ui.Await(f.User, ui.Task[string]{
		Title:   title,
		Text:    text,
		Failure: words.Say("The file dialog did not open"),
		Work: func(ctx context.Context, _ ui.Progress) (string, error) {
			return choose(ctx, heading, folder)
		},
	}, func(path string) {
		if path != "" {
			f.Preferences.RememberFolder(path)
			then(path)
		}
	})
}

// A Target describes the file that is about to be saved.
type Target struct {
	Title      words.Message // of the dialog
	Suggestion string
	// Own is the one open input that may be overwritten without a warning.
	Own string
}

// AskToSave asks where to save, and gives a new name with no extension that of
// the suggestion. It warns of overwriting an open input, or a file that the
// dialog has not asked about.
func (f *Files) AskToSave(target Target, then func(path string)) {
	f.ask(target.Title, target.Suggestion, func(chosen string) {
		path := chosen
		if !files.Exists(chosen) {
			path = withExtensionOf(target.Suggestion, chosen)
		}
		choices := []ui.Choice{
			ui.Cancel(),
			{Label: words.Say("Overwrite"), Then: func() { then(path) }},
			{Label: words.Say("Choose another file"), Then: func() { f.AskToSave(target, then) }},
		}
		switch tab, open := f.TabOf(path); {
		case open && !files.Same(path, target.Own):
			f.User.Ask(words.Say("Overwrite an open input file?"),
				words.Say("{file} is the input of the {tab} tab. Its puzzles would be lost from the disk.", ui.FileName(path), tab), choices...)
		case path != chosen && files.Exists(path):
			f.User.Ask(words.Say("Overwrite {file}?", ui.FileName(path)), words.Say("A file of that name already exists."), choices...)
		default:
			then(path)
		}
	})
}

// Export saves something that is not an input, wherever the user chooses.
func (f *Files) Export(target Target, content []byte) {
	f.AskToSave(target, func(path string) {
		f.Write(path, func() []byte { return content }, func(news words.Message) { f.User.Notify(ui.Good, news) })
	})
}

// Write saves a file, and hands then the news to tell. Content is called off the window's goroutine.
func (f *Files) Write(path string, content func() []byte, then func(news words.Message)) {
	ui.Await(f.User, ui.Task[struct{}]{
		Title:         words.Say("Saving {file}", ui.FileName(path)),
		Failure:       words.Say("{file} was not saved", ui.FileName(path)),
		Uncancellable: true,
		Work: func(context.Context, ui.Progress) (struct{}, error) {
			return struct{}{}, files.Save(path, content())
		},
	}, func(struct{}) { then(words.Say("Saved {file}.", ui.FileName(path))) })
}
