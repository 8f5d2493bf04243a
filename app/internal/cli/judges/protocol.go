// Package judges checks outputs and validates inputs in the ways that contest
// judges ask for: their arguments, streams, report files and exit statuses.
package judges

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers"
)

// A Call is one run by a judge: its arguments and its streams.
type Call struct {
	Args           []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// A Judge is one judge's protocol. Each method answers a call, and returns the exit status.
type Judge interface {
	// Check judges a contestant's output, which must have the layout if one is named.
	Check(call Call, referee Referee, layout solvers.Layout) int
	// Validate judges an input, which must be in the subtask if one is named.
	Validate(call Call, referee Referee, subtask string) int
	// Fail tells of a fault that is the jury's.
	Fail(call Call, cause error) int
}

var judges = map[string]Judge{
	"testlib": testlib{crlf: runtime.GOOS == "windows"},
	"kattis":  kattis{},
	"cms":     cms{},
}

// Names lists the judges.
func Names() []string { return slices.Sorted(maps.Keys(judges)) }

// Named returns one of the judges.
func Named(name string) (judge Judge, known bool) {
	judge, known = judges[name]
	return judge, known
}

// StatusFailed is testlib's status for a fault of the jury's. The other judges take it so too.
const StatusFailed = 3

// plainFailure is the Fail of judges that have no form for it.
type plainFailure struct{}

func (plainFailure) Fail(call Call, cause error) int {
	fmt.Fprintln(call.Stderr, "puzzlebench:", cause)
	return StatusFailed
}

// longestMessage is testlib's limit in bytes, and far within the others'.
const longestMessage = 32_000

var asciiSigns = strings.NewReplacer("·", "_", "»", ">", "…", "...")

// plain makes a message one line of printable ASCII. CMS gives no verdict if it
// meets a sign such as the middle dot, and testlib's XML is not in UTF-8.
func plain(message string) string {
	message = strings.Map(func(r rune) rune {
		switch {
		case r < ' ':
			return '.'
		case r >= unicode.MaxASCII:
			return '?'
		}
		return r
	}, asciiSigns.Replace(message))
	return message[:min(len(message), longestMessage)]
}

// A source is a file or a stream, which is read when it is needed.
type source struct {
	name string
	open func() (io.ReadCloser, error)
	// isAt reports whether writing to a path would destroy the source.
	isAt func(path string) bool
}

func fileAt(path string) source {
	return source{
		name: path,
		open: func() (io.ReadCloser, error) { return files.Open(path) },
		isAt: func(other string) bool { return files.Replaces(other, path) },
	}
}

func (c Call) standardInput() source {
	return source{
		name: "standard input",
		open: func() (io.ReadCloser, error) { return io.NopCloser(c.Stdin), files.CheckSize(c.Stdin) },
		isAt: func(path string) bool { return files.ReplacesStream(path, c.Stdin) },
	}
}

// inputToValidate is standard input, as judges have it, unless a person has put a file first among the arguments.
func (c Call) inputToValidate() source {
	if len(c.Args) > 0 {
		if info, err := os.Stat(c.Args[0]); err == nil && !info.IsDir() {
			return fileAt(c.Args[0])
		}
	}
	return c.standardInput()
}

// read hands a source to a reader. An error gets the source's name.
func read[T any](from source, reader func(io.Reader) (T, error)) (content T, err error) {
	file, err := from.open()
	if err == nil {
		defer file.Close()
		content, err = reader(file)
	}
	return content, named(from.name, err)
}

func mustExist(path string) error {
	_, err := os.Stat(path)
	return named(path, files.Explain(err))
}

// checkReportPath refuses to write a report over one of the files that it is about.
func checkReportPath(path string, sources ...source) error {
	if path == "-" {
		return errors.New("cannot write to -, expected a file's name")
	}
	for _, from := range sources {
		if from.isAt(path) {
			return fmt.Errorf("%s: writing it would replace what is read from %s", path, from.name)
		}
	}
	return nil
}

// writeReport writes in place, since a judge may have made the file already, or may name a device.
func writeReport(path, text string) error {
	const anyoneReadsAndWrites = 0o666
	return named(path, files.Explain(os.WriteFile(path, []byte(text), anyoneReadsAndWrites)))
}

func named(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", name, err)
}
