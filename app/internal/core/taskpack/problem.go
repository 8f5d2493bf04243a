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
	// A paragraph's last line may be "@ " and the forms of a diagram.
	Statement string
	Sample    string // an input file
	Solution  string // in C++
}

// What a contestant's program may use on one test.
const (
	limitSeconds = 1
	// With less than 128, one Java submission switches Java off for a whole DOMjudge contest.
	limitMiB = 256
)

// problemOf returns the problem for a kind of puzzle, if it has one.
func problemOf(kind string) (problem, bool) {
	if _, err := problemFiles.ReadDir(path.Join("problems", kind)); err != nil {
		return problem{}, false
	}
	return problem{
		Statement: readProblemFile(kind, "statement.txt"),
		Sample:    readProblemFile(kind, "sample.in"),
		Solution:  readProblemFile(kind, "solution.cpp"),
	}, true
}

func readProblemFile(kind, name string) string {
	text, err := problemFiles.ReadFile(path.Join("problems", kind, name))
	if err != nil {
		panic(err) // the files are built in
	}
	return string(text)
}
