package export_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/app/internal/state/desktest"
)

func TestExportSuite(t *testing.T) {
	r := desktest.New(t)
	r.Mill.BringToFront()
	r.Choose("File", "Export", "Test suite or task package…")
	*r.Top().Field("Seed").Text = "seven"
	r.Tap("Export")
	r.Sees("The seed must be a whole number")

	*r.Top().Field("Seed").Text = "7"
	r.Put("notes.txt", "")
	r.Chosen <- "."
	r.Tap("Export")
	r.Sees("the folder is not empty")

	r.Chosen <- "tests"
	r.Tap("Choose another folder")
	r.Sees("tests from seed 7 to tests.")
	if inputs, _ := filepath.Glob(r.Path("tests/01-*.in")); len(inputs) != 1 || r.IsBlocked() {
		t.Errorf("the first tests are %q; the window says:\n%s", inputs, r.Text())
	}
}

func TestExportPackageAsksForItsChecker(t *testing.T) {
	const cms = 2
	r := desktest.New(t)
	r.Mill.BringToFront()
	r.Choose("File", "Export", "Test suite or task package…")
	*r.Top().Field("Write as").Chosen = cms
	r.Tap("Export")
	r.Sees("The package needs a checker")

	r.Put("notes.txt", "no program")
	r.Chosen <- "notes.txt"
	r.Tap("Choose the file")
	r.Sees("it is not a program for Linux")

	if err := os.Mkdir(r.Path("task"), 0o700); err != nil {
		t.Fatal(err)
	}
	r.Chosen <- "task"
	r.Tap("Copy it later")
	r.Sees("to check/checker and make it executable")
	if settings := r.Get("task/task.yaml"); !strings.Contains(settings, "name: mill") {
		t.Errorf("task.yaml is %q", settings)
	}
}
