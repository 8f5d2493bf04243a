//go:build cgo

// Package chooser shows the system's own dialogs, each in a child process, and
// reads the clipboard there. It also finds out what the display can do.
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
	"runtime"

	"github.com/sqweek/dialog"

	"puzzlebench/app/internal/gui/clipboard"
)

// childMark is set in the environment of the child. gtk.go looks for it too.
const childMark = "PUZZLEBENCH_FILE_DIALOG"

// The values of childMark.
const (
	fileDialog    = "file"
	folderDialog  = "folder"
	errorDialog   = "error"
	readClipboard = "clipboard"
)

const (
	childArgs    = 3 // the title, the folder or an error's text, and the suggested name
	statusFailed = 1
)

// Choose asks for a file, starting in a folder: one to open, or one to save if
// a name is suggested. It returns "" if the user cancels.
func Choose(ctx context.Context, title, folder, suggestion string) (string, error) {
	return runChild(ctx, fileDialog, title, existingFolder(folder), suggestion)
}

// ChooseFolder asks for a folder, starting in another. It returns "" if the user cancels.
func ChooseFolder(ctx context.Context, title, folder string) (string, error) {
	return runChild(ctx, folderDialog, title, existingFolder(folder), "")
}

// ShowError shows a message that needs no OpenGL, until the user closes it.
func ShowError(ctx context.Context, title, text string) error {
	_, err := runChild(ctx, errorDialog, title, text, "")
	return err
}

// ReadClipboard returns what [clipboard.Read] does, and gives up when ctx ends.
func ReadClipboard(ctx context.Context) ([]byte, error) {
	content, err := runChild(ctx, readClipboard, "", "", "")
	return []byte(content), err
}

func runChild(ctx context.Context, which string, args ...string) (string, error) {
	self, err := os.Executable()
	if err != nil {
		return "", err
	}
	child := exec.CommandContext(ctx, self, args...)
	child.Env = append(os.Environ(), childMark+"="+which)
	if which == readClipboard {
		child.Env = append(child.Env, "GDK_BACKEND=x11") // Wayland shows its own clipboard only to a focused window
	}
	// The child watches this pipe, so that it cannot outlive the window.
	if _, err := child.StdinPipe(); err != nil {
		return "", err
	}
	output, err := child.Output()
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	return readReply(output, err)
}

// Serve shows the dialog if this process is a child, and reports whether it is.
func Serve(args []string) (status int, served bool) {
	if os.Getenv(childMark) == "" || len(args) != childArgs {
		return 0, false
	}
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // however it ends, the window is gone
		os.Exit(statusFailed)
	}()
	if os.Getenv(childMark) == readClipboard {
		if _, err := os.Stdout.Write(clipboard.Read()); err != nil {
			return statusFailed, true
		}
		return 0, true
	}
	if os.Getenv(childMark) == errorDialog {
		dialog.Message("%s", args[1]).Title(args[0]).Error()
		return 0, true
	}
	title, folder, suggestion := args[0], startFolder(runtime.GOOS, args[1]), args[2]
	// No filters: judge files have names like 734.IN and mlin.in.3.
	builder := dialog.File().Title(title).SetStartDir(folder)
	show := builder.Load
	if suggestion != "" {
		show = builder.SetStartFile(suggestion).Save
	}
	if os.Getenv(childMark) == folderDialog {
		steerFolderDialog(folder)
		show = dialog.Directory().Title(title).SetStartDir(folder).Browse
	}
	path, err := show()
	if err != nil && !errors.Is(err, dialog.ErrCancelled) {
		fmt.Print(err) // not on standard error, where GTK's warnings would bury it
		return statusFailed, true
	}
	if _, err := fmt.Print(path); err != nil {
		return statusFailed, true
	}
	return 0, true
}
