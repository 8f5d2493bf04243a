package taskpack

import (
	"embed"
	"path"
)

//go:embed problems
var problemFiles embed.FS

// A problem is a puzzle as a contest sets it: what a package needs besides the tests.
type problem struct {
	// Statement is ASCII, in blocks with an empty line between them. A block is a
	// "# " heading, lines indented by four spaces, or a paragraph with `code` in it.
	Statement string
	Sample    string // an input file
	Solution  string // in C++
	limits
}

// limits are what a contestant's program may use on one test.
type limits struct{ Seconds, MiB int }

var limitsByKind = map[string]limits{
	"hexagon": {Seconds: 1, MiB: 256},
	"slink":   {Seconds: 1, MiB: 64},
	"mill":    {Seconds: 1, MiB: 256},
}

// problemOf returns the problem for a kind of puzzle, if it has one.
func problemOf(kind string) (problem, bool) {
	limits, found := limitsByKind[kind]
	if !found {
		return problem{}, false
	}
	return problem{
		Statement: readProblemFile(kind, "statement.txt"),
		Sample:    readProblemFile(kind, "sample.in"),
		Solution:  readProblemFile(kind, "solution.cpp"),
		limits:    limits,
	}, true
}

func readProblemFile(kind, name string) string {
	text, err := problemFiles.ReadFile(path.Join("problems", kind, name))
	if err != nil {
		panic(err) // the files are built in
	}
	return string(text)
}
