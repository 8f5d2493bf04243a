//go:build linux

package taskpack_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebench/app/internal/core/taskpack"
)

// The exit statuses of Kattis's validators.
const (
	accepted = 42
	rejected = 43
)

var junk = []string{"", "\x00", "\x80\xff\x1b\n", "1\n", "-1 0\n", strings.Repeat("x", 100_000)}

type result struct {
	status         int
	stdout, stderr string
}

// run runs a program from a folder that is not its own, as the judges do.
func run(t *testing.T, input, program string, args ...string) result {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var stdout, stderr strings.Builder
	command := exec.CommandContext(ctx, program, args...)
	command.Dir = os.TempDir()
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return result{command.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

func TestAsTheJudges(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the commands")
	}
	binary := filepath.Join(t.TempDir(), "puzzlebench-commands")
	t.Setenv("CGO_ENABLED", "0")
	if output, err := exec.Command("go", "build", "-o", binary, "puzzlebench").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	commands, err := taskpack.ReadCommands(binary)
	if err != nil {
		t.Fatal(err)
	}
	for kind := range writers {
		kattis := write(t, kind, "kattis", 1, commands)
		t.Run(kind+" in Kattis", func(t *testing.T) { judgeInKattis(t, kattis) })
		t.Run(kind+" solution", func(t *testing.T) { judgeSolution(t, kattis, kind) })
		t.Run(kind+" in CMS", func(t *testing.T) { judgeInCMS(t, write(t, kind, "cms", 1, commands), kind) })
	}
	checker := filepath.Join(write(t, "mill", "cms", 1, commands), "check/checker")
	packed := read(t, checker)
	if len(packed) >= 16<<20 {
		t.Errorf("the checker has %d bytes", len(packed))
	}
	t.Run("DOMjudge builds and runs the checker as another user", func(t *testing.T) {
		judgeAsNobody(t, unzip(t, filepath.Join(write(t, "slink", "domjudge", 1, commands), "slink.zip")))
	})
	t.Run("the commands pack themselves", func(t *testing.T) {
		stripped := filepath.Join(t.TempDir(), "puzzlebench")
		if err := os.Rename(checker, stripped); err != nil {
			t.Fatal(err)
		}
		for _, program := range []string{binary, stripped} {
			folder := t.TempDir()
			got := run(t, "", program, "suite", "mill", folder, "--for", "cms")
			if got.status != 0 || got.stderr != "" || read(t, folder, "check/checker") != packed {
				t.Errorf("%s: got %+v, or another checker", program, got)
			}
		}
	})
	t.Run("another build finds the commands beside it", func(t *testing.T) {
		if !taskpack.OwnCommands().IsZero() {
			t.Fatal("the test's own binary was taken")
		}
		installBesideTheTest(t, binary)
		folder := write(t, "mill", "cms", 1, taskpack.OwnCommands())
		if read(t, folder, "check/checker") != packed {
			t.Error("the package has another checker")
		}
	})
	t.Run("other programs are refused", func(t *testing.T) {
		for _, path := range []string{"/bin/sh", os.Args[0], "taskpack.go", "."} {
			if _, err := taskpack.ReadCommands(path); err == nil {
				t.Errorf("%s was taken", path)
			}
		}
	})
}

func installBesideTheTest(t *testing.T, binary string) {
	t.Helper()
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	link := filepath.Join(filepath.Dir(program), filepath.Base(binary))
	if err := os.Symlink(binary, link); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := os.Remove(link); err != nil {
			t.Error(err)
		}
	})
}

// install builds a copy of a validator with only the execute bits that DOMjudge keeps, and returns its run.
func install(t *testing.T, source string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(source)); err != nil {
		t.Fatal(err)
	}
	if err := os.Chmod(filepath.Join(folder, "puzzlebench"), 0o644); err != nil {
		t.Fatal(err)
	}
	if got := run(t, "", filepath.Join(folder, "build")); got.status != 0 {
		t.Fatalf("build: %+v", got)
	}
	return filepath.Join(folder, "run")
}

// judgeAsNobody builds and runs a checker that root owns, in folders that all may write.
func judgeAsNobody(t *testing.T, folder string) {
	if _, err := exec.LookPath("setpriv"); err != nil || os.Geteuid() != 0 {
		t.Skip("only root, with setpriv, can run as another user")
	}
	checker, feedback := filepath.Join(folder, "output_validators/checker"), t.TempDir()+"/"
	err := errors.Join(os.Chmod(filepath.Dir(folder), 0o755), os.Chmod(checker, 0o777), os.Chmod(feedback, 0o777),
		os.Chmod(filepath.Join(checker, "puzzlebench"), 0o644))
	if err != nil {
		t.Fatal(err)
	}
	asNobody := func(input string, command ...string) result {
		return run(t, input, "setpriv", append([]string{"--reuid=65534", "--regid=65534", "--clear-groups"}, command...)...)
	}
	if got := asNobody("", checker+"/build"); got.status != 0 {
		t.Fatalf("build: %+v", got)
	}
	sample := filepath.Join(folder, "data/sample/00-sample")
	for output, want := range map[string]int{read(t, sample+".ans"): accepted, "1\n": rejected} {
		if got := asNobody(output, checker+"/run", sample+".in", sample+".ans", feedback); got.status != want {
			t.Errorf("got %+v, want status %d", got, want)
		}
	}
}

// kattisTests returns the paths of a package's tests, without an extension.
func kattisTests(t *testing.T, folder string) (tests []string) {
	for name := range contents(t, filepath.Join(folder, "data")) {
		if test, isInput := strings.CutSuffix(name, ".in"); isInput {
			tests = append(tests, filepath.Join(folder, "data", test))
		}
	}
	if len(tests) < 2 {
		t.Fatalf("the tests are %q", tests)
	}
	return tests
}

func validatorFlags(group string) []string {
	settings, _ := os.ReadFile(filepath.Join(group, "testdata.yaml")) // a group need not have any
	_, flags, _ := strings.Cut(string(settings), "input_validator_flags:")
	return strings.Fields(flags)
}

// wrongOutputs are junk, and a right answer that is spoiled.
func wrongOutputs(answer string) []string {
	spoil := strings.NewReplacer("+", "|", " 0    ", " 1    ")
	return append([]string{spoil.Replace(answer), answer[:len(answer)/2], answer + answer}, junk...)
}

func judgeInKattis(t *testing.T, folder string) {
	validator := install(t, filepath.Join(folder, "input_validators/validator"))
	checker := install(t, filepath.Join(folder, "output_validators/checker"))
	for _, test := range kattisTests(t, folder) {
		if got := run(t, read(t, test+".in"), validator, validatorFlags(filepath.Dir(test))...); got.status != accepted {
			t.Errorf("%s is not valid: %+v", test, got)
		}
		if got := run(t, read(t, test+".ans"), checker, test+".in", test+".ans", t.TempDir()+"/"); got.status != accepted {
			t.Errorf("%s has a wrong answer: %+v", test, got)
		}
	}
	sample := filepath.Join(folder, "data/sample/00-sample")
	for _, output := range wrongOutputs(read(t, sample+".ans")) {
		feedback := t.TempDir() + "/"
		got := run(t, output, checker, sample+".in", sample+".ans", feedback)
		if got.status != rejected || read(t, feedback, "judgemessage.txt") == "" {
			t.Errorf("the output %.40q: %+v", output, got)
		}
	}
	input := read(t, sample+".in")
	for _, bad := range append([]string{" " + input, input + "\n", "0" + input, input + "junk\n"}, junk...) {
		if run(t, bad, validator).status == accepted {
			t.Errorf("the input %.40q is valid", bad)
		}
	}
	// Only Mill has groups, and its sample has a mill.
	if flags := validatorFlags(filepath.Join(folder, "data/secret/group1")); len(flags) > 0 && run(t, input, validator, flags...).status == accepted {
		t.Error("the first subtask takes the sample")
	}
}

func judgeSolution(t *testing.T, folder, kind string) {
	if _, err := exec.LookPath("g++"); err != nil {
		t.Skip("no g++")
	}
	solution := filepath.Join(t.TempDir(), "solution")
	source := filepath.Join(folder, "submissions/accepted", kind+".cpp")
	if got := run(t, "", "g++", "-O2", "-std=c++11", "-Wall", "-Werror", "-o", solution, source); got.status != 0 {
		t.Fatal(got.stderr)
	}
	checker := filepath.Join(folder, "output_validators/checker/run")
	for _, test := range kattisTests(t, folder) {
		// A limit on processor time holds on a busy machine too.
		output := run(t, read(t, test+".in"), "sh", "-c", `ulimit -t 1 && ulimit -v 65536 && exec "$0"`, solution)
		got := run(t, output.stdout, checker, test+".in", test+".ans", t.TempDir()+"/")
		if output.status != 0 || got.status != accepted {
			t.Errorf("%s: exit status %d, and the checker says %+v", test, output.status, got)
		}
	}
}

func judgeInCMS(t *testing.T, folder, kind string) {
	list := read(t, folder, "gen/GEN")
	count := strings.Count(list, "#COPY: ")
	settings := read(t, folder, "task.yaml")
	if !strings.Contains(settings, fmt.Sprintf("n_input: %d\n", count)) || len(contents(t, folder+"/input")) != count {
		t.Errorf("GEN lists %d tests, and task.yaml is\n%s", count, settings)
	}
	subtasks := regexp.MustCompile(`(?m)^# ST: \d+$`).FindAllString(list, -1)
	want := map[string][]string{"mill": {"# ST: 20", "# ST: 20", "# ST: 20", "# ST: 40"}}[kind]
	if !slices.Equal(subtasks, want) || len(want) > 0 && !strings.HasPrefix(list, want[0]) {
		t.Errorf("the subtasks are %q, want %q from the first line", subtasks, want)
	}
	checker := filepath.Join(folder, "check/checker")
	for i := range count {
		input, answer := fmt.Sprintf("%s/input/input%d.txt", folder, i), fmt.Sprintf("%s/output/output%d.txt", folder, i)
		if got := run(t, "", checker, input, answer, answer); got.status != 0 || got.stdout != "1.0\n" {
			t.Errorf("test %d: %+v", i, got)
		}
	}
	input, answer := filepath.Join(folder, "att/sample.in"), filepath.Join(folder, "att/sample.out")
	if got := run(t, "", filepath.Join(folder, "gen/validator"), input); got.status != 0 {
		t.Errorf("the sample is not valid: %+v", got)
	}
	outputFile := filepath.Join(t.TempDir(), "output.txt")
	for _, output := range wrongOutputs(read(t, answer)) {
		if err := os.WriteFile(outputFile, []byte(output), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := run(t, "", checker, input, answer, outputFile); got.status != 0 || got.stdout != "0.0\n" {
			t.Errorf("the output %.40q: %+v", output, got)
		}
	}
}
