// Package source turns a user's source file into a program, with the user's own
// compilers and a judge's flags. It writes nothing in the user's folder.
package source

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/app/internal/core/process"
	"puzzlebench/solvers/words"
)

var compilerLimits = process.Limits{Time: 2 * time.Minute, Output: 4 << 20, Memory: 4 << 30}

// Built is a program in a temporary folder, where it also runs.
type Built struct {
	Program process.Program
	source  string // the full path of the user's file
}

// Close removes the program and its folder.
func (b *Built) Close() error { return os.RemoveAll(b.Program.Dir) }

// A CompileError is a compiler's refusal of the source.
type CompileError struct {
	Output string // as the compiler gave it, with the user's file name
}

func (e *CompileError) Error() string { return e.Output }

// Build compiles a source file. If the file is at fault, the error is a [*CompileError].
func Build(ctx context.Context, path string) (*Built, error) {
	language := languageOf(path)
	if language == nil {
		return nil, words.Say("{file} is not a source file; its name must end in one of {extensions}", path, strings.Join(Extensions(), " "))
	}
	return build(ctx, path, language.build)
}

// A job is one build in progress.
type job struct {
	Built
	text     []byte   // of the source
	compiler []string // the compiler and the user's words after it
}

// build runs a recipe in a new temporary folder, which it removes on failure.
func build(ctx context.Context, path string, recipe func(context.Context, *job) error) (*Built, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	j := &job{text: text}
	if j.source, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	if j.compiler, err = languageOf(path).findCompiler(); err != nil {
		return nil, err
	}
	temporary, err := filepath.Abs(os.TempDir())
	if err != nil {
		return nil, err
	}
	if j.Program.Dir, err = os.MkdirTemp(temporary, "puzzlebench-build-"); err != nil {
		return nil, files.ExplainTemporary(err)
	}
	if err := recipe(ctx, j); err != nil {
		_ = j.Close() // the build's error matters more
		return nil, err
	}
	return &j.Built, nil
}

func cannotRead(path string, err error) error {
	return words.Say("cannot read {file}: {cause}", path, words.Of(files.Explain(err)))
}

// findCompiler gives the compiler that the user has chosen, or else the first that is installed.
func (l *language) findCompiler() ([]string, error) {
	if chosen := strings.TrimSpace(os.Getenv(l.variable)); chosen != "" {
		if _, err := exec.LookPath(chosen); err == nil {
			return []string{chosen}, nil // it may be a path with spaces
		}
		return splitVariable(l.variable)
	}
	for _, name := range l.compilers {
		if _, err := exec.LookPath(name); err == nil {
			return []string{name}, nil
		}
	}
	return nil, words.Say("{language} needs {compiler}, which is not installed or not on the PATH", l.name, l.compilers[0])
}

func splitVariable(name string) ([]string, error) {
	value := strings.TrimSpace(os.Getenv(name))
	if value == "" {
		return nil, nil
	}
	args, err := process.Split(value)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return args, nil
}

// compile runs a compiler, and gives what it printed.
func compile(ctx context.Context, compiler process.Program) (string, error) {
	compiler.MergeErrors = true // the first error matters most
	run, err := process.Run(ctx, compiler, nil, compilerLimits)
	switch {
	case err != nil:
		return "", err
	case run.Ending == process.Exited && run.Status == 0:
		return string(run.Output), nil
	case run.Ending != process.Exited && run.Ending != process.Flooded, len(run.Output) == 0:
		return "", words.Say("the compiler {compiler} did not finish its work", compiler.Args[0])
	}
	return "", &CompileError{Output: string(run.Output)}
}
