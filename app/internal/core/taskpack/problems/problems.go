// Package problems holds each puzzle as a contest problem: its statement, a
// sample and a plain solution.
package problems

import (
	"embed"
	"path"
)

//go:embed hexagon slink mill
var texts embed.FS

// A Problem is what a task package needs besides the tests.
type Problem struct {
	// Statement is ASCII, in blocks with an empty line between them. A block is a
	// "# " heading, lines indented by four spaces, or a paragraph with `code` in it.
	Statement string
	Sample    string // an input file
	Solution  string // in C++
	Limits
}

// Limits are what a contestant's program may use on one test.
type Limits struct{ Seconds, MiB int }

var limitsByKind = map[string]Limits{
	"hexagon": {Seconds: 1, MiB: 256},
	"slink":   {Seconds: 1, MiB: 64},
	"mill":    {Seconds: 1, MiB: 256},
}

// Of returns the problem for a kind of puzzle, if it has one.
func Of(kind string) (Problem, bool) {
	limits, found := limitsByKind[kind]
	if !found {
		return Problem{}, false
	}
	return Problem{
		Statement: read(kind, "statement.txt"),
		Sample:    read(kind, "sample.in"),
		Solution:  read(kind, "solution.cpp"),
		Limits:    limits,
	}, true
}

func read(kind, name string) string {
	text, err := texts.ReadFile(path.Join(kind, name))
	if err != nil {
		panic(err) // the files are built in
	}
	return string(text)
}
