// Package taskpack writes a puzzle's test suite with its answers, as plain files
// or as a whole task package for a contest's judge.
package taskpack

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"path"
	"path/filepath"
	"strings"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
)

// A Format is a way of laying a suite out in a folder.
type Format struct {
	Name  string // as commands spell it
	Title words.Message
	// IsPackage says that it is for a judge: it needs the commands, and its tests are secret.
	IsPackage bool

	isZipped bool
	layOut   func(*folder, task)
}

// Formats lists the formats, the default first.
func Formats() []Format {
	return []Format{
		{Name: "plain", Title: words.Say("Plain inputs and answers"), layOut: layOutPlain},
		{Name: "kattis", Title: words.Text("Kattis"), IsPackage: true, layOut: layOutKattis},
		{Name: "cms", Title: words.Text("CMS"), IsPackage: true, layOut: layOutCMS},
		{Name: "domjudge", Title: words.Text("DOMjudge"), IsPackage: true, isZipped: true, layOut: layOutDOMjudge},
	}
}

// An Order asks for a suite. The same order gives the same bytes.
type Order struct {
	// Folder is empty, or not yet there. For a zipped format it may be a new file that ends in .zip.
	Folder   string
	Format   Format
	Seed     uint64
	Hard     bool     // a package keeps the tests that are far harder than the contest's
	Commands Commands // zero to leave them out
}

// SecretSeed returns one of too many seeds for a contestant to try.
func SecretSeed() uint64 { return rand.Uint64() }

func (o Order) namesZip() bool {
	return o.Format.isZipped && strings.EqualFold(filepath.Ext(o.Folder), ".zip")
}

func (o Order) requireRoom() error {
	switch {
	case !o.namesZip():
		return files.RequireEmpty(o.Folder)
	case files.Exists(o.Folder):
		return words.Say("the file is already there")
	}
	return nil
}

// save writes the entries, and returns the path of their folder or zip.
func (o Order) save(ctx context.Context, name string, entries []files.Entry) (string, error) {
	if !o.Format.isZipped {
		return o.Folder, files.SaveFolder(ctx, o.Folder, entries)
	}
	archive, err := zipped(entries)
	if err := cmp.Or(err, ctx.Err(), o.requireRoom()); err != nil {
		return "", err
	}
	if o.namesZip() {
		return o.Folder, files.Save(o.Folder, archive)
	}
	entry := files.Entry{Path: name + ".zip", Content: archive}
	return filepath.Join(o.Folder, entry.Path), files.SaveFolder(ctx, o.Folder, []files.Entry{entry})
}

// A Receipt tells what was written.
type Receipt struct {
	Path  string // of the folder or the zip
	Tests int
	// Remarks say what the user must still do before a judge takes the package.
	Remarks []words.Message
}

// Write writes all of a suite, or nothing.
func Write[P comparable](ctx context.Context, kind solvers.Kind[P], order Order) (Receipt, error) {
	if err := order.requireRoom(); err != nil {
		return Receipt{}, err
	}
	task, err := newTask(ctx, kind, order)
	if err != nil {
		return Receipt{}, err
	}
	folder := &folder{path: order.Folder, commands: order.Commands}
	order.Format.layOut(folder, task)
	if folder.err != nil {
		return Receipt{}, folder.err
	}
	written, err := order.save(ctx, task.name, folder.entries)
	if err != nil {
		return Receipt{}, err
	}
	return Receipt{Path: written, Tests: len(task.tests), Remarks: folder.remarks}, nil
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

// statement returns a task's statement. A failure is kept in the folder.
func (f *folder) statement(t task) []block {
	blocks, err := statementOf(t)
	if err != nil {
		f.err = err
	}
	return blocks
}

func (f *folder) addPDF(name string, t task, blocks []block) {
	content, err := statementPDF(t, blocks)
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
