//go:build unix

package process

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"puzzlebench/solvers/words"
)

const headSize = 256

// checkScript finds why a script will not start. The system would blame the script
// itself, or with env give an exit status that would pass for the program's.
func checkScript(path, folder string) error {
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
