package process

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers/words"
)

func (p Program) command() (*exec.Cmd, error) {
	path, err := p.find(p.Args[0])
	if err != nil {
		return nil, err
	}
	command := exec.Command(path, p.Args[1:]...)
	command.Dir = p.Dir
	command.Env = append(command.Environ(), p.Env...)
	return command, checkScript(path, p.Dir)
}

// find gives the full path of an executable. Windows needs it: its command
// interpreter would read ./run.bat as the command "." with a switch.
func (p Program) find(name string) (string, error) {
	if filepath.Base(name) != name {
		name = inFolder(p.Dir, name)
	}
	path, err := exec.LookPath(name)
	// With ErrDot, the user named it, and their system looks in this folder.
	if err != nil && !errors.Is(err, exec.ErrDot) {
		return "", errors.Unwrap(err)
	}
	return filepath.Abs(path)
}

// inFolder gives what a path means to a program that runs in a folder.
func inFolder(folder, path string) string {
	if folder == "" || filepath.IsAbs(path) || os.IsPathSeparator(path[0]) {
		return path
	}
	return folder + string(filepath.Separator) + path // Join would make "a" of "./a"
}

func (p Program) cannotStart(err error) error {
	name := p.Args[0]
	cause := words.Of(files.Explain(err))
	notFound := errors.Is(err, exec.ErrNotFound)
	_, statErr := os.Stat(inFolder(p.Dir, name))
	switch {
	case isNoExecutable(err), notFound && statErr == nil && filepath.Base(name) != name:
		cause = words.Say("it is not an executable; compile it, or put its interpreter before it")
	case notFound && statErr == nil:
		cause = words.Say("there is no such program; for the file in this folder, write {path}", "."+string(filepath.Separator)+name)
	case (notFound || errors.Is(err, fs.ErrNotExist)) && p.isQuotedWhole():
		cause = words.Say("the whole command is in quotes, so it is read as one name; write it without them")
	case notFound:
		cause = words.Say("there is no such program")
	}
	return words.Say("cannot start {program}: {cause}", name, cause)
}

// isQuotedWhole reports whether the executable's name is itself a command line.
func (p Program) isQuotedWhole() bool {
	parts := strings.Fields(p.Args[0])
	if len(parts) < 2 {
		return false
	}
	_, err := p.find(parts[0])
	return err == nil
}
