// Package taskpack writes a puzzle's test suite with its answers, as plain files
// or as a whole task package for a contest's judge.
package taskpack

import (
	"context"
	"fmt"
	"path"
	"strings"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Format is a way of laying a suite out in a folder.
type Format struct {
	Name  string // as commands spell it
	Title words.Message
	// NeedsCommands says that the package has a checker and a validator.
	NeedsCommands bool

	layOut func(*folder, task)
}

// Formats lists the formats, the default first.
func Formats() []Format {
	return []Format{
		{Name: "plain", Title: words.Say("Plain inputs and answers"), layOut: layOutPlain},
		{Name: "kattis", Title: words.Say("Kattis or DOMjudge"), NeedsCommands: true, layOut: layOutKattis},
		{Name: "cms", Title: words.Text("CMS"), NeedsCommands: true, layOut: layOutCMS},
	}
}

// An Order asks for a suite. The same order gives the same bytes.
type Order struct {
	Folder   string // empty, or not yet there
	Format   Format
	Seed     uint64
	Commands Commands // zero to leave them out
}

// A Receipt tells what was written.
type Receipt struct {
	Tests int
	// Remarks say what the user must still do before a judge takes the package.
	Remarks []words.Message
}

// Write writes all of a suite, or nothing.
func Write[P comparable](ctx context.Context, kind solvers.Kind[P], order Order) (Receipt, error) {
	if err := files.RequireEmpty(order.Folder); err != nil {
		return Receipt{}, err
	}
	task, err := newTask(ctx, kind, order.Seed)
	if err != nil {
		return Receipt{}, err
	}
	folder := &folder{path: order.Folder, commands: order.Commands}
	order.Format.layOut(folder, task)
	if folder.err != nil {
		return Receipt{}, folder.err
	}
	if err := files.SaveFolder(ctx, order.Folder, folder.entries); err != nil {
		return Receipt{}, err
	}
	return Receipt{Tests: len(task.tests), Remarks: folder.remarks}, nil
}

func layOutPlain(f *folder, t task) {
	for _, test := range t.tests {
		f.add(test.name+".in", test.input)
		f.add(test.name+".out", test.answer)
	}
}

// A folder gathers a package in memory, so that nothing is written until all of it is ready.
type folder struct {
	path     string
	commands Commands

	entries []files.Entry
	remarks []words.Message
	err     error
}

func (f *folder) add(name string, content []byte) {
	f.entries = append(f.entries, files.Entry{Path: name, Content: content})
}

func (f *folder) addLines(name string, lines ...string) { f.add(name, joinLines(lines)) }

func (f *folder) addScript(name string, lines ...string) {
	script := joinLines(append([]string{"#!/bin/sh"}, lines...))
	f.entries = append(f.entries, files.Entry{Path: name, Content: script, Executable: true})
}

func (f *folder) addPDF(name string, t task) {
	content, err := statementPDF(t)
	if err != nil {
		f.err = err
	}
	f.add(name, content)
}

// addCommands adds the static commands or, without them, a note in their place.
func (f *folder) addCommands(name string) {
	if !f.commands.IsZero() {
		f.entries = append(f.entries, files.Entry{Path: name, Content: f.commands.binary, Executable: true})
		return
	}
	remark := words.Say("Copy puzzlebench-commands, the static commands for Linux, to {path} and make it executable.", name)
	f.remarks = append(f.remarks, remark)
	f.addLines(name+"-is-missing.txt", "This package is not complete.", remark.String(), "Then delete this note.")
}

// addCommandScript adds a script that runs the commands, and the commands beside it.
func (f *folder) addCommandScript(name, arguments string) {
	f.addScript(name, fmt.Sprintf(`exec "$(dirname "$0")/%s" %s "$@"`, commandsName, arguments))
	f.addCommands(path.Join(path.Dir(name), commandsName))
}

func joinLines(lines []string) []byte { return []byte(strings.Join(lines, "\n") + "\n") }
