package guard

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

// Dialogs are the system's file dialogs, which all tabs share.
type Dialogs struct {
	User         *ui.User
	Preferences  *store.Preferences
	Choose       Chooser
	ChooseFolder FolderChooser
}

// AskToOpen asks for a file that exists.
func (d *Dialogs) AskToOpen(title words.Message, then func(path string)) { d.ask(title, "", then) }

// AskForFolder asks for a folder that exists.
func (d *Dialogs) AskForFolder(title words.Message, then func(path string)) {
	d.showDialog(title, words.Say("Choose the folder in the dialog, which may be behind this window."), d.ChooseFolder, then)
}

func (d *Dialogs) ask(title words.Message, suggestion string, then func(path string)) {
	choose := func(ctx context.Context, heading, folder string) (string, error) {
		return d.Choose(ctx, heading, folder, suggestion)
	}
	d.showDialog(title, words.Say("Choose the file in the dialog, which may be behind this window."), choose, then)
}

func (d *Dialogs) showDialog(title, text words.Message, choose func(ctx context.Context, heading, folder string) (string, error), then func(path string)) {
	heading := d.User.Translate(title)
	folder := d.Preferences.Get().Folder
	ui.Await(d.User, ui.Task[string]{
		Title:   title,
		Text:    text,
		Failure: words.Say("The file dialog did not open"),
		Work: func(ctx context.Context, _ ui.Progress) (string, error) {
			return choose(ctx, heading, folder)
		},
	}, func(path string) {
		if path != "" {
			d.Preferences.RememberFolder(path)
			then(path)
		}
	})
}

// askToSave asks where to save, and gives a new name with no extension that of the
// suggestion. Confirmed says that the dialog has asked before choosing a file that exists.
func (d *Dialogs) askToSave(title words.Message, suggestion string, then func(path string, confirmed bool)) {
	d.ask(title, suggestion, func(chosen string) {
		if files.Exists(chosen) {
			then(chosen, true)
		} else {
			then(files.WithExtensionOf(suggestion, chosen), false)
		}
	})
}
