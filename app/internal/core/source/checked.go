package source

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"puzzlebench/app/internal/core/process"
	"puzzlebench/solvers/words"
)

const (
	sanitizers = "-fsanitize=address,undefined"
	fillUnset  = "-ftrivial-auto-var-init=pattern"
	// shortFrames leaves out the names of functions, so that a whole report fits
	// in the part of the error stream that is kept.
	shortFrames = `color=never:stack_trace_format="#%n %s:%l"`
)

var (
	// checkSets are tried in order, until the compiler and the system can do one.
	checkSets  = [][]string{{sanitizers, fillUnset}, {sanitizers}, {fillUnset}}
	checkedEnv = []string{
		"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:abort_on_error=0:alloc_dealloc_mismatch=0:malloc_context_size=0:print_legend=0:" + shortFrames,
		"UBSAN_OPTIONS=print_stacktrace=1:" + shortFrames,
	}
	trialLimits = process.Limits{Time: 5 * time.Second, Output: 1 << 10}
	errNoChecks = errors.New("there is no checked build")
)

// BuildChecked compiles C or C++ so that it ends at its first bad memory access
// or undefined behaviour. It gives nil for other languages, and where the
// compiler or the system has no such build.
func BuildChecked(ctx context.Context, path string) (*Built, error) {
	if !HasCheckedBuild(path) {
		return nil, nil
	}
	built, err := build(ctx, path, buildChecked)
	if errors.Is(err, errNoChecks) {
		return nil, nil
	}
	return built, err
}

func buildChecked(ctx context.Context, j *job) error {
	j.Program.Env = checkedEnv
	// An empty program shows what works here, whatever the user's does.
	empty := filepath.Join(j.Program.Dir, "empty")
	if err := os.WriteFile(empty, []byte("int main(void) { return 0; }\n"), 0o600); err != nil {
		return err
	}
	common := []string{"-O1", "-g", "-w", "-fno-omit-frame-pointer", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"}
	if runtime.GOOS == "linux" {
		common = append(common, "-no-pie") // older sanitizers crash now and then at a random address
	}
	for _, checks := range checkSets {
		flags := slices.Concat(common, checks)
		if !j.canRun(ctx, empty, flags) {
			continue
		}
		err := j.compileC(ctx, j.source, flags)
		// Some sources compile only without sanitizers, such as those with huge arrays.
		if _, refused := errors.AsType[*CompileError](err); !refused {
			return err
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return errNoChecks
}

func (j *job) canRun(ctx context.Context, path string, flags []string) bool {
	if j.compileC(ctx, path, flags) != nil {
		return false
	}
	run, err := process.Run(ctx, j.Program, nil, trialLimits)
	return err == nil && run.Ending == process.Exited && run.Status == 0
}

// reports find what was found, the most telling first.
var reports = []*regexp.Regexp{
	regexp.MustCompile(`(?m):\d+:(?:\d+:)? runtime error: (.+)$`),
	regexp.MustCompile(`(?m)(?:c\+\+|bits)[/\\].*: (Assertion '.+' failed)\.\r?$`),
	regexp.MustCompile(`ERROR: AddressSanitizer: (?:attempting )?([\w-]+)`),
}

// notFindings may come of the checked build's own need for memory.
var notFindings = []string{"stack-overflow", "out", "allocator", "failed"}

// Finding says what a run of the checked build found, and at which line of the
// source. It is zero if the run reported nothing.
func (b *Built) Finding(run process.Result) words.Message {
	if run.Ending == process.Exited && run.Status == 0 {
		return words.Message{}
	}
	stream := string(run.Errors)
	for _, report := range reports {
		at := report.FindStringSubmatchIndex(stream)
		if at == nil {
			continue
		}
		found := strings.TrimSpace(stream[at[2]:at[3]])
		if slices.Contains(notFindings, found) {
			break
		}
		lineStart := strings.LastIndexByte(stream[:at[0]], '\n') + 1
		name := filepath.Base(b.source)
		place := regexp.MustCompile(`(?m)(?:^|[/\\ ])` + regexp.QuoteMeta(name) + `:([1-9]\d*)`).FindStringSubmatch(stream[lineStart:])
		if place == nil {
			return words.Say("The checked build found {finding}.", describe(found))
		}
		return words.Say("The checked build found {finding}, at line {line} of {file}.", describe(found), place[1], name)
	}
	return words.Message{}
}

// describe puts the common reports in plain words.
func describe(found string) words.Message {
	switch {
	case strings.HasSuffix(found, "-buffer-overflow"), strings.HasSuffix(found, "-buffer-underflow"):
		return words.Say("an access outside an array ({report})", found)
	case strings.Contains(found, "-use-after-"):
		return words.Say("a use of memory that is no longer valid ({report})", found)
	case strings.HasPrefix(found, "Assertion") && strings.Contains(found, "size()"):
		return words.Say("an index outside a container ({report})", found)
	case strings.HasPrefix(found, "Assertion"):
		return words.Say("a wrong use of the standard library ({report})", found)
	case found == "ABRT":
		return words.Say("a failed assertion or an uncaught exception")
	case found == "SEGV":
		return words.Say("an access to an invalid address ({report})", found)
	}
	return words.Say("undefined behaviour ({report})", found)
}

// HasCheckedBuild reports whether a file's language is one for [BuildChecked].
func HasCheckedBuild(path string) bool {
	language := languageOf(path)
	return language != nil && language.variable != ""
}
