package source

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"puzzlebench/app/internal/core/process"
)

type language struct {
	name       string
	extensions []string
	compilers  []string // the first that is installed is used
	variable   string   // names another compiler; only C and C++ have one
	build      func(context.Context, *job) error
}

var languages = []language{
	{"C", []string{".c"}, []string{"gcc", "clang", "cc"}, "CC", buildC},
	{"C++", []string{".cpp", ".cc", ".cxx", ".c++"}, []string{"g++", "clang++", "c++"}, "CXX", buildC},
	{"Python", []string{".py"}, pythons(), "", buildPython},
	{"Java", []string{".java"}, []string{"javac"}, "", buildJava},
	{"Go", []string{".go"}, []string{"go"}, "", buildGo},
	{"Rust", []string{".rs"}, []string{"rustc"}, "", buildRust},
}

// IsSource reports whether a file's extension is that of a language that [Build] knows.
func IsSource(path string) bool { return languageOf(path) != nil }

// Extensions lists the extensions of source files, each with its dot.
func Extensions() []string {
	var all []string
	for _, language := range languages {
		all = append(all, language.extensions...)
	}
	return all
}

func languageOf(path string) *language {
	for i, language := range languages {
		if slices.Contains(language.extensions, extensionOf(path)) {
			return &languages[i]
		}
	}
	return nil
}

func extensionOf(path string) string {
	if filepath.Ext(path) == ".C" {
		return ".cpp" // as compilers read it
	}
	return strings.ToLower(filepath.Ext(path))
}

// executable gives the path to compile to, and makes it the program.
func (j *job) executable() string {
	path := filepath.Join(j.Program.Dir, "program")
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	j.Program.Args = []string{path}
	return path
}

// command is the compiler with arguments. It runs in our folder, from which the
// paths in the user's flags start.
func (j *job) command(args ...string) process.Program {
	return process.Program{Args: slices.Concat(j.compiler, args)}
}

// copyAs writes the source to the build's folder, for a compiler that minds its name or place.
func (j *job) copyAs(name, prefix string) (string, error) {
	path := filepath.Join(j.Program.Dir, name)
	text := bytes.TrimPrefix(j.text, []byte("\uFEFF"))
	return path, os.WriteFile(path, append([]byte(prefix), text...), 0o600)
}

func buildC(ctx context.Context, j *job) error { return j.compileC(ctx, j.source, nil) }

// compileC compiles C or C++. The user's flags override the judge's, and extra flags both.
func (j *job) compileC(ctx context.Context, path string, extra []string) error {
	// Each standard refuses some programs that the other takes, and judges offer both.
	dialect, variable, standards := "c++", "CXXFLAGS", []string{"-std=gnu++17", "-std=gnu++2a"}
	if extensionOf(j.source) == ".c" {
		dialect, variable, standards = "c", "CFLAGS", []string{"-std=gnu11"}
	}
	users, err := splitVariable(variable)
	if err != nil {
		return err
	}
	judges := []string{"-O2", "-DONLINE_JUDGE"}
	if runtime.GOOS == "windows" {
		judges = append(judges, "-Wl,--stack=268435456")
	}
	for _, standard := range standards {
		input := []string{standard, "-x", dialect, path, "-x", "none", "-o", j.executable()}
		_, err = compile(ctx, j.command(slices.Concat(judges, input, users, extra, []string{"-lm"})...))
		if _, refused := errors.AsType[*CompileError](err); !refused {
			break
		}
	}
	return err
}

func pythons() []string {
	if runtime.GOOS == "windows" {
		return []string{"py", "python"}
	}
	return []string{"python3"}
}

// checkPython checks the syntax, and prints the interpreter's own path after
// any warnings: a launcher before it would add its time to every test.
const checkPython = `import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
sys.stdout.buffer.write(b"\0" + sys.executable.encode())`

func buildPython(ctx context.Context, j *job) error {
	printed, err := compile(ctx, j.command("-I", "-B", "-c", checkPython, j.source))
	_, interpreter, _ := strings.Cut(printed, "\x00")
	j.Program.Args = []string{interpreter, "-B", j.source} // -B writes no __pycache__
	return err
}

// buildGo compiles a copy, so that no module around the file has a say.
func buildGo(ctx context.Context, j *job) error {
	path, err := j.copyAs("main.go", "//line "+j.source+":1:1\n")
	if err != nil {
		return err
	}
	command := j.command("build", "-buildmode=exe", "-o", j.executable(), path)
	command.Dir = j.Program.Dir
	command.Env = []string{"GOTOOLCHAIN=local", "GOPROXY=off", "GOWORK=off", "GO111MODULE=on", "GOFLAGS=-buildvcs=false",
		"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}
	_, err = compile(ctx, command)
	if fromFolder, relErr := filepath.Rel(j.Program.Dir, j.source); relErr == nil {
		j.nameSource(err, fromFolder) // go shortens paths
	}
	j.nameSource(err, "."+string(filepath.Separator)+"main.go")
	return err
}

func buildRust(ctx context.Context, j *job) error {
	_, err := compile(ctx, j.command("-O", "--edition=2021", "--cfg", "ONLINE_JUDGE", "--crate-name", "program", "-o", j.executable(), j.source))
	return err
}

// nameSource puts the user's file in place of another path in a compile error.
func (j *job) nameSource(err error, path string) {
	if refusal, ok := errors.AsType[*CompileError](err); ok {
		refusal.Output = strings.ReplaceAll(refusal.Output, path, j.source)
	}
}
