package taskpack_test

import (
	"archive/zip"
	"context"
	"fmt"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzlebench/app/internal/core/taskpack"
	"puzzlebench/solvers"
	"puzzlebench/solvers/hexagon"
	"puzzlebench/solvers/mill"
	"puzzlebench/solvers/slink"
)

type writer func(context.Context, taskpack.Order) (taskpack.Receipt, error)

func writerOf[P comparable](kind solvers.Kind[P]) writer {
	return func(ctx context.Context, order taskpack.Order) (taskpack.Receipt, error) {
		return taskpack.Write(ctx, kind, order)
	}
}

var writers = map[string]writer{
	"hexagon": writerOf(hexagon.Kind{}),
	"slink":   writerOf(slink.Kind{}),
	"mill":    writerOf(mill.Kind{}),
}

// write returns the folder of a new package.
func write(t *testing.T, kind, format string, seed uint64, commands taskpack.Commands) string {
	t.Helper()
	return writeOrder(t, kind, format, taskpack.Order{Seed: seed, Commands: commands})
}

func writeOrder(t *testing.T, kind, format string, order taskpack.Order) string {
	t.Helper()
	order.Folder = filepath.Join(t.TempDir(), "with space", kind)
	for _, offered := range taskpack.Formats() {
		if offered.Name == format {
			order.Format = offered
		}
	}
	receipt, err := writers[kind](t.Context(), order)
	if err != nil {
		t.Fatal(err)
	}
	if incomplete := order.Format.IsPackage && order.Commands.IsZero(); incomplete != (len(receipt.Remarks) > 0) {
		t.Errorf("the remarks are %q", receipt.Remarks)
	}
	return order.Folder
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// contents returns every file of a folder by its path within it.
func contents(t *testing.T, folder string) map[string]string {
	t.Helper()
	found := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			found[path] = read(t, folder, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestPlainIsOnlyPairs(t *testing.T) {
	const mostPairs = 60
	plainName := regexp.MustCompile(`^(\d\d-[a-z0-9-]+)\.(in|out)$`)
	for kind := range writers {
		found := contents(t, write(t, kind, "plain", 1, taskpack.Commands{}))
		if len(found) == 0 || len(found) > 2*mostPairs {
			t.Errorf("%s has %d files", kind, len(found))
		}
		for name := range found {
			parts := plainName.FindStringSubmatch(name)
			if parts == nil || found[parts[1]+".in"] == "" || found[parts[1]+".out"] == "" {
				t.Errorf("%s: %s is not one of a pair", kind, name)
			}
		}
	}
}

func TestSeedDecidesEveryByte(t *testing.T) {
	for _, format := range taskpack.Formats() {
		from := func(seed uint64) map[string]string {
			return contents(t, write(t, "slink", format.Name, seed, taskpack.Commands{}))
		}
		first := from(1)
		if !maps.Equal(first, from(1)) {
			t.Errorf("%s: one seed gave two packages", format.Name)
		}
		if maps.Equal(first, from(2)) {
			t.Errorf("%s: two seeds gave one package", format.Name)
		}
	}
}

func TestPackagesLeaveOutTheHardTestsUnlessAsked(t *testing.T) {
	for _, c := range []struct {
		format     string
		hard, want bool
	}{{"plain", false, true}, {"kattis", false, false}, {"kattis", true, true}} {
		found := contents(t, writeOrder(t, "hexagon", c.format, taskpack.Order{Hard: c.hard}))
		names := strings.Join(slices.Collect(maps.Keys(found)), " ")
		if strings.Contains(names, "stall") != c.want {
			t.Errorf("%+v: the files are %s", c, names)
		}
	}
}

func TestOnlyTheSettingsTellTheSeed(t *testing.T) {
	const seed = 12345678901234567890
	for format, settings := range map[string]string{"kattis": "problem.yaml", "cms": "task.yaml"} {
		others := contents(t, write(t, "mill", format, 1, taskpack.Commands{}))
		for name, text := range contents(t, write(t, "mill", format, seed, taskpack.Commands{})) {
			if strings.Contains(text, strconv.FormatUint(seed, 10)) != (name == settings) {
				t.Errorf("%s: the seed belongs in %s alone, but see %s", format, settings, name)
			}
			if isPublic := strings.Contains(name, "statement") || strings.Contains(name, "sample"); isPublic && text != others[name] {
				t.Errorf("%s: %s depends on the seed", format, name)
			}
		}
	}
}

// unzip returns a folder with the files of a DOMjudge package.
func unzip(t *testing.T, path string) string {
	t.Helper()
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	folder := t.TempDir()
	if err := os.CopyFS(folder, archive); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestDOMjudgeGetsOneZipWithNoSubtasks(t *testing.T) {
	folder := write(t, "mill", "domjudge", 1, taskpack.Commands{})
	if count := len(contents(t, folder)); count != 1 {
		t.Errorf("%d files", count)
	}
	found := contents(t, unzip(t, filepath.Join(folder, "mill.zip")))
	settings := found["problem.yaml"]
	if !strings.Contains(settings, "memory: 256") || strings.Contains(settings, "scoring") || found["problem.pdf"] == "" {
		t.Errorf("there is no statement, or the settings are\n%s", settings)
	}
	for name := range found {
		if strings.Contains(name, "group") || strings.Contains(name, "testdata.yaml") {
			t.Errorf("%s is for subtasks", name)
		}
	}
}

func TestSlinksStatementPicturesEachRule(t *testing.T) {
	const rules = 15
	found := contents(t, write(t, "slink", "kattis", 1, taskpack.Commands{}))
	for rule := 1; rule <= rules; rule++ {
		name := fmt.Sprintf("rule-%d.png", rule)
		_, err := png.Decode(strings.NewReader(found["problem_statement/"+name]))
		if err != nil || !strings.Contains(found["problem_statement/problem.en.tex"], "{"+name+"}") {
			t.Errorf("%s is not shown: %v", name, err)
		}
	}
	if count := strings.Count(found["problem_statement/problem.pdf"], "/Subtype /Image"); count != rules {
		t.Errorf("the PDF has %d pictures", count)
	}
}

func TestCancelledSuiteLeavesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	order := taskpack.Order{Folder: filepath.Join(t.TempDir(), "tests"), Format: taskpack.Formats()[0]}
	if _, err := writers["mill"](ctx, order); err == nil {
		t.Error("no error")
	}
	if _, err := os.Stat(order.Folder); err == nil {
		t.Error("the folder was made")
	}
}

func TestKattisNamesAndTexts(t *testing.T) {
	allowedPath := regexp.MustCompile(`^(\w[\w.-]*/)*\w[\w.-]*$`)
	for kind := range writers {
		found := contents(t, write(t, kind, "kattis", 1, taskpack.Commands{}))
		for _, name := range []string{"problem.yaml", "problem_statement/problem.pdf", "data/sample/00-sample.ans"} {
			if found[name] == "" {
				t.Errorf("%s has no %s", kind, name)
			}
		}
		latex := found["problem_statement/problem.en.tex"]
		if !strings.HasPrefix(latex, `\problemname{`) || strings.Contains(latex, "`") || regexp.MustCompile(`[^\\]#`).MatchString(latex) {
			t.Errorf("%s has the statement\n%s", kind, latex)
		}
		inputs := map[string]string{}
		for name, text := range found {
			if !allowedPath.MatchString(name) || !strings.HasSuffix(text, "\n") && filepath.Ext(name) != ".png" {
				t.Errorf("%s: %s has a bad name or no last newline", kind, name)
			}
			if !strings.HasSuffix(name, ".in") {
				continue
			}
			if twin, repeated := inputs[text]; repeated {
				t.Errorf("%s: %s is the same as %s", kind, name, twin)
			}
			inputs[text] = name
		}
	}
}
