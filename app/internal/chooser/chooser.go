//go:build cgo

// Package chooser shows the system's own file dialogs, each in a child process.
//
// In the window's process, GTK would keep owning the clipboard after a copy in
// its dialog and never answer again, which hangs the next paste; and on
// Windows the dialog would change the working directory. A child takes all
// that with it when it exits.
package chooser

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"

	"github.com/sqweek/dialog"
)

// childFlag is the first argument of the child.
const childFlag = "--file-dialog"

// Choose asks for a file, starting in a folder: one to open, or one to save if
// a name is suggested. It returns "" if the user cancels.
func Choose(ctx context.Context, title, folder, suggestion string) (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	child := exec.CommandContext(ctx, self, childFlag, title, folder, suggestion)
	// The child watches this pipe, so that it cannot outlive the window.
	if _, err := child.StdinPipe(); err != nil {
		return "", err
	}
	path, err := child.Output()
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	return string(path), err
}

// Serve shows the dialog if args are those of a child, and reports whether they were.
func Serve(args []string) (status int, served bool) {
	if len(args) != 4 || args[0] != childFlag {
		return 0, false
	}
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // however it ends, the window is gone
		os.Exit(1)
	}()
	// No filters: judge files have names like 734.IN and mlin.in.3.
	builder := dialog.File().Title(args[1]).SetStartDir(args[2])
	show := builder.Load
	if args[3] != "" {
		show = builder.SetStartFile(args[3]).Save
	}
	path, err := show()
	if err != nil && !errors.Is(err, dialog.ErrCancelled) {
		return 1, true
	}
	fmt.Print(path)
	return 0, true
}
