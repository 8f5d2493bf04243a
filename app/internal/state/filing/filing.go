// Package filing asks the user for files, and reads them.
package filing

import (
	"context"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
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
	Preferences  *store.Preferences
	Choose       Chooser
	ChooseFolder FolderChooser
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

// AskToSave asks where to save, and gives a new name with no extension that of the
// suggestion. Confirmed says that the dialog has asked before choosing a file that exists.
func (f *Files) AskToSave(title words.Message, suggestion string, then func(path string, confirmed bool)) {
	f.ask(title, suggestion, func(chosen string) {
		if files.Exists(chosen) {
			then(chosen, true)
		} else {
			then(withExtensionOf(suggestion, chosen), false)
		}
	})
}
