package files_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"puzzlebench/app/internal/core/files"
	"puzzlebench/solvers"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func expectOnly(t *testing.T, name, content string) {
	t.Helper()
	left, errFolder := os.ReadDir(".")
	text, errFile := os.ReadFile(name)
	must(t, errFolder, errFile)
	if string(text) != content || len(left) != 1 {
		t.Errorf("%s holds %q, and the folder %v", name, text, left)
	}
}

func expectRefusal(t *testing.T, err error, says string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), says) {
		t.Errorf("got %v, want %q", err, says)
	}
}

func TestSaveMakesAndReplacesAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	const name = "moj čaj ə.in"
	for _, content := range []string{"the first\r\n", "next\n"} {
		must(t, files.Save(name, []byte(content)))
		expectOnly(t, name, content)
	}
}

func TestSaveSaysWhyItRefuses(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("kept", []byte("old"), 0o400))
	for path, says := range map[string]string{"kept": "read-only", "gone/new": "does not exist", ".": "folder"} {
		expectRefusal(t, files.Save(path, []byte("new")), says)
	}
	expectOnly(t, "kept", "old")
}

func TestOpenRefusesAHugeFileUnread(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("huge", nil, 0o600), os.Truncate("huge", solvers.MaxFileSize+1))
	if _, err := files.Open("huge"); !errors.Is(err, solvers.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
