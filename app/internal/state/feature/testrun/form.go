package testrun

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"puzzlebench/app/internal/core/process"
	"puzzlebench/app/internal/core/source"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// The range of a test's time limit, in seconds.
const leastSeconds, mostSeconds = 0.1, 3600.0

// What a program is run on, in the order of the form's options.
const (
	onSuite = iota
	onOpenFile
)

// A programForm holds the values of the dialog that asks for a program.
type programForm struct {
	command, folder, seconds string
	source                   string // the source file that was last chosen, if any
	tests                    int
}

func (f *programForm) fields() []ui.Field {
	return []ui.Field{
		{Label: words.Say("Source or command"), Text: &f.command, Placeholder: words.Say("such as solve.cpp, or ./solve"), Focused: true},
		{Label: words.Say("Folder"), Text: &f.folder},
		{Label: words.Say("Run on"), Chosen: &f.tests, Options: []words.Message{onSuite: words.Say("The test suite"), onOpenFile: words.Say("The open file")}},
		{Label: words.Say("Seconds for a test"), Text: &f.seconds},
	}
}

func (f *programForm) takeProgram(path string) {
	f.command = process.Quote(path)
	f.source = path
	f.folder = filepath.Dir(path)
}

func (f *programForm) takeFolder(path string) { f.folder = path }

// read returns what the form asks for, or its first fault.
func (f *programForm) read() (store.Program, error) {
	args, err := process.Split(f.command)
	if err != nil {
		return store.Program{}, err
	}
	folder, err := filepath.Abs(strings.TrimSpace(f.folder))
	if err != nil {
		return store.Program{}, err
	}
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return store.Program{}, words.Say("There is no folder {folder}.", folder)
	}
	seconds, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(f.seconds), ",", "."), 64)
	isInRange := seconds >= leastSeconds && seconds <= mostSeconds
	if err != nil || !isInRange {
		return store.Program{}, words.Say("The seconds must be a number from {least} to {most}.", leastSeconds, mostSeconds)
	}
	program := store.Program{Command: strings.TrimSpace(f.command), Folder: folder, Seconds: seconds, OnOpenFile: f.tests == onOpenFile}
	if program.Source = f.sourceIn(args, folder); program.Source != "" {
		program.Command = process.Quote(program.Source)
		program.Folder = filepath.Dir(program.Source)
	}
	return program, nil
}

// sourceIn returns the source file that a command consists of, if it does.
// A typed path of a script that can start by itself, such as ./solve.py, stays a command.
func (f *programForm) sourceIn(args []string, folder string) string {
	if len(args) > 1 || !source.IsSource(args[0]) {
		return ""
	}
	path := args[0]
	if !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	isTypedPath := path != f.source && filepath.Base(args[0]) != args[0]
	if _, err := exec.LookPath(path); err == nil && isTypedPath {
		return ""
	}
	return path
}
