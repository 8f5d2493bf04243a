package filing

import (
	"context"

	"puzzlebench/app/internal/files"
	"puzzlebench/app/internal/ui"
	"puzzlebench/solvers/words"
)

// A Content is what one file is to hold.
type Content struct {
	Path string
	Text []byte
}

// WriteAll saves files in order, and stops at a failure, of which it tells.
// Either way, then hears how many were saved.
func (f *Files) WriteAll(contents []Content, then func(saved int)) {
	saved := 0
	ui.Await(f.User, ui.Task[struct{}]{
		Title:         words.Count(len(contents), "Saving {n} file", "Saving {n} files"),
		Uncancellable: true,
		Work: func(_ context.Context, report ui.Progress) (struct{}, error) {
			for _, content := range contents {
				if err := files.Save(content.Path, content.Text); err != nil {
					return struct{}{}, err
				}
				saved++
				report(saved, len(contents))
			}
			return struct{}{}, nil
		},
		Failed: func(err error) {
			f.User.Show(ui.Dialog{
				Title:   words.Say("{file} was not saved", ui.FileName(contents[saved].Path)),
				Text:    words.Say("Files saved before it: {saved} of {all}.", saved, len(contents)),
				Cause:   err,
				Choices: []ui.Choice{ui.OK(nil)},
			})
			then(saved)
		},
	}, func(struct{}) { then(saved) })
}

// AskToOverwrite asks once about all the named files, or not at all if there are none.
func (f *Files) AskToOverwrite(title words.Message, paths []string, then func()) {
	if len(paths) == 0 {
		then()
		return
	}
	var names []words.Message
	for _, path := range paths {
		names = append(names, words.Text(ui.FileName(path)))
	}
	f.User.Show(ui.Dialog{Title: title, List: names, Choices: []ui.Choice{ui.Cancel(), {Label: words.Say("Overwrite"), Then: then}}})
}
