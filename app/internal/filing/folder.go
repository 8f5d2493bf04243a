package filing

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/app/internal/files"
	"puzzlebench/app/internal/ui"
	"puzzlebench/solvers/words"
)

// MostFiles is how many files can be looked through at once.
const MostFiles = 2000

// A Found is a file that the user named, or one in a folder that they named.
type Found struct {
	Path     string
	InFolder bool
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// Find returns the files that some paths stand for, each once and in natural order.
func Find(paths []string) ([]Found, error) {
	found := map[string]Found{}
	for _, path := range paths {
		if !IsFolder(path) {
			found[path] = Found{Path: path}
		} else if err := findInFolder(path, found); err != nil {
			return nil, err
		}
		if len(found) > MostFiles {
			return nil, tooManyFiles()
		}
	}
	keys := map[string]string{}
	for path := range found {
		keys[path] = naturalKey(path)
	}
	return slices.SortedFunc(maps.Values(found), func(a, b Found) int {
		return cmp.Or(cmp.Compare(keys[a.Path], keys[b.Path]), cmp.Compare(a.Path, b.Path))
	}), nil
}

func tooManyFiles() error { return words.Say("there are more than {most} files", MostFiles) }

// findInFolder leaves out hidden files, backups, and whatever is not a plain file.
func findInFolder(path string, found map[string]Found) error {
	folder, err := os.Open(path)
	if err != nil {
		return files.Explain(err)
	}
	defer folder.Close()
	names, err := folder.Readdirnames(MostFiles + 1)
	if err != nil && !errors.Is(err, io.EOF) {
		return files.Explain(err)
	}
	if len(names) > MostFiles {
		return tooManyFiles()
	}
	for _, name := range names {
		file := filepath.Join(path, name)
		info, err := os.Stat(file)
		isSpecial := err == nil && !info.Mode().IsRegular() // reading will tell of an error
		if !isSpecial && !strings.HasPrefix(name, ".") && !strings.HasSuffix(name, "~") {
			found[file] = Found{Path: file, InFolder: true}
		}
	}
	return nil
}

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
