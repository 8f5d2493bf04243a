//go:build unix

package process

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"puzzlebench/solvers/words"
)

const (
	shell = "/bin/sh"
	// raiseStack has the shell raise its own limit and then become the program.
	// Go can set a limit only for all of our process.
	raiseStack = `ulimit -S -s "$(ulimit -H -s)" 2>/dev/null; exec "$@"`
	headSize   = 256
)

// withLargeStack makes a command start with the largest stack that is allowed.
func withLargeStack(command *exec.Cmd) error {
	if err := checkExecutable(command.Path, command.Dir); err != nil {
		return err
	}
	command.Args = append([]string{shell, "-c", raiseStack, "sh"}, command.Args...)
	command.Path = shell
	return nil
}

// checkExecutable finds why a file will not start. The shell would tell it only
// by an exit status, which would pass for the program's.
func checkExecutable(path, folder string) error {
	file, err := os.Open(path)
	if err != nil {
		return nil //nolint:nilerr // a program may be executable and not readable
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, headSize))
	if err != nil {
		return err
	}
	if script, ok := strings.CutPrefix(string(head), "#!"); ok {
		line, _, _ := strings.Cut(script, "\n")
		return checkInterpreter(line, folder)
	}
	if !bytes.Contains(head, []byte{0}) { // every binary format has one in its header
		return syscall.ENOEXEC
	}
	return nil
}

// checkInterpreter checks what follows a script's #!.
func checkInterpreter(line, folder string) error {
	parts := strings.Fields(line)
	if len(parts) == 0 {
		return syscall.ENOEXEC
	}
	name, last := parts[0], len(parts) == 1
	if filepath.Base(name) == "env" && !last && !strings.HasPrefix(parts[1], "-") && !strings.Contains(parts[1], "=") {
		name, last = parts[1], len(parts) == 2
	}
	if last && strings.HasSuffix(line, "\r") {
		return words.Say("its interpreter {name} is not found, because the #! line has a Windows line ending; save the file with LF line endings", name)
	}
	if _, err := (Program{Dir: folder}).find(name); err != nil {
		return words.Say("its #! line names the interpreter {name}, which is not installed", name)
	}
	return nil
}
