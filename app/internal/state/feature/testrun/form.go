package testrun

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"puzzlebench/app/internal/core/process"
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
	tests                    int
}

func (f *programForm) fields() []ui.Field {
	return []ui.Field{
		{Label: words.Say("Command"), Text: &f.command, Placeholder: words.Say("such as python3 solve.py"), Focused: true},
		{Label: words.Say("Folder"), Text: &f.folder},
		{Label: words.Say("Run on"), Chosen: &f.tests, Options: []words.Message{onSuite: words.Say("The test suite"), onOpenFile: words.Say("The open file")}},
		{Label: words.Say("Seconds for a test"), Text: &f.seconds},
	}
}

func (f *programForm) takeProgram(path string) {
	f.command = process.Quote(path)
	f.folder = filepath.Dir(path)
}

func (f *programForm) takeFolder(path string) { f.folder = path }

// read returns what the form asks for, or its first fault.
func (f *programForm) read() (store.Program, error) {
	if _, err := process.Split(f.command); err != nil {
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
	return store.Program{Command: strings.TrimSpace(f.command), Folder: folder, Seconds: seconds, OnOpenFile: f.tests == onOpenFile}, nil
}
