package cli

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"

	"puzzlebench/app/internal/cli/invoke"
	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/core/process"
)

// checkSave refuses a --save that would fail after the run, or replace a file that the run uses.
func (o testOptions) checkSave(call invoke.Call) error {
	if o.save == "" || o.save == "-" {
		return errors.New("expected a file's name; the shrunk input is printed anyway")
	}
	for _, input := range o.inputs {
		if input == "-" && files.ReplacesStream(o.save, call.InOrStdin()) || files.Replaces(o.save, input) {
			return fmt.Errorf("it would replace the --input %s", input)
		}
	}
	if o.source != "" {
		if files.Replaces(o.save, o.source) {
			return fmt.Errorf("it would replace the source file %s", o.source)
		}
		return files.CheckSave(o.save)
	}
	if program, _ := exec.LookPath(o.program[0]); files.Replaces(o.save, program) { // the run tells of a missing program
		return fmt.Errorf("it would replace the program %s", program)
	}
	for _, path := range possiblePaths(o.program) {
		if files.Replaces(o.save, path) {
			return fmt.Errorf("it would replace %s, which the program's command names", path)
		}
	}
	return files.CheckSave(o.save)
}

// possiblePaths returns a command's arguments and the words inside them, as in
// --script=mine.py and sh -c "python3 mine.py".
func possiblePaths(args []string) (paths []string) {
	endsWord := func(char rune) bool { return strings.ContainsRune(" \t\n=<>|&;()'\"", char) }
	for _, arg := range args {
		_, value, _ := strings.Cut(arg, "=")
		quoted, _ := process.Split(arg) // an argument need not be a command line
		paths = append(paths, arg, value)
		paths = append(paths, quoted...)
		paths = append(paths, strings.FieldsFunc(arg, endsWord)...)
	}
	return paths
}
