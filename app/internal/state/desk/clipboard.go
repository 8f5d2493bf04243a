package desk

import (
	"context"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/core/photo"
	"puzzlebench/app/internal/state/feature/scan"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// A Clipboard is the system's, beyond the text that the screen reads.
type Clipboard struct {
	// HasText reports whether the screen can read a text at once.
	HasText func() bool
	// Read returns a picture as a file's bytes, or copied files one to a line, or a text, or nothing.
	Read func(ctx context.Context) ([]byte, error)
}

// clipboardPatience is how long the program that owns the clipboard may take to hand it over.
const clipboardPatience = 10 * time.Second

// pasteClipboard implements [ui.User.Paste].
func (o *Opener) pasteClipboard(takeText func(text string)) {
	user := o.desk.User
	inDialog := user.IsBlocked()
	take := takeText
	if !inDialog {
		take = func(text string) { o.takeCopiedText(text, takeText) }
	}
	if o.desk.clipboard.HasText() {
		take(user.Clipboard())
		return
	}
	task := ui.Task[[]byte]{Title: words.Say("Pasting"), Failure: words.Say("Nothing was pasted"), Work: o.readClipboard}
	ui.Await(user, task, func(content []byte) {
		if !photo.IsPicture(content) {
			take(string(content))
		} else if inDialog || !o.reviewPicture(scan.Pasted(content), func() {}) {
			user.Report(task.Failure, words.Say("a picture cannot be pasted here"))
		}
	})
}

func (o *Opener) readClipboard(ctx context.Context, _ ui.Progress) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, clipboardPatience)
	defer cancel()
	content, err := o.desk.clipboard.Read(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, words.Say("the program that you copied from does not answer; copy again")
	}
	return content, err
}

// takeCopiedText opens the pictures that a text names. Any other text goes to takeText.
func (o *Opener) takeCopiedText(text string, takeText func(text string)) {
	user := o.desk.User
	if text == "" {
		user.Report(words.Say("Nothing was pasted"), words.Say("the clipboard holds neither text nor a picture"))
		return
	}
	paths := copiedPaths(text)
	if paths == nil {
		takeText(text)
		return
	}
	ui.Await(user, ui.Task[[]string]{
		Title: words.Say("Pasting"), Failure: words.Say("Nothing was pasted"),
		Work: func(context.Context, ui.Progress) ([]string, error) {
			return slices.DeleteFunc(paths, func(path string) bool { return !isPictureFile(path) }), nil
		},
	}, func(pictures []string) {
		if len(pictures) == 0 {
			takeText(text)
		} else {
			o.openEach(pictures)
		}
	})
}

// copiedPaths returns nil unless each line is a whole path or a file's URL.
func copiedPaths(text string) (paths []string) {
	for line := range strings.Lines(strings.TrimSpace(text)) {
		path := strings.Trim(line, "\"\r\n") // Windows puts a copied path in quotes
		if address, err := url.Parse(path); err == nil && address.Scheme == "file" {
			path = address.Path
		}
		if !filepath.IsAbs(path) {
			return nil
		}
		paths = append(paths, path)
	}
	return paths
}

func isPictureFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && files.At(path).IsPicture()
}
