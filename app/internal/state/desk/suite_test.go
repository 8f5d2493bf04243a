package desk_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestExportSuite(t *testing.T) {
	r := newRig(t)
	r.mill.BringToFront()
	r.choose("File", "Export", "Test suite or task package…")
	*r.top().field("Seed").Text = "seven"
	r.tap("Export")
	r.sees("The seed must be a whole number")

	*r.top().field("Seed").Text = "7"
	r.put("notes.txt", "")
	r.chosen <- "."
	r.tap("Export")
	r.sees("the folder is not empty")

	r.chosen <- "tests"
	r.tap("Choose another folder")
	r.sees("tests from seed 7 to tests.")
	if inputs, _ := filepath.Glob(r.path("tests/01-*.in")); len(inputs) != 1 || r.IsBlocked() {
		t.Errorf("the first tests are %q; the window says:\n%s", inputs, r.text())
	}
}

func TestExportPackageAsksForItsChecker(t *testing.T) {
	const cms = 2
	r := newRig(t)
	r.mill.BringToFront()
	r.choose("File", "Export", "Test suite or task package…")
	*r.top().field("Write as").Chosen = cms
	r.tap("Export")
	r.sees("The package needs a checker")

	r.put("notes.txt", "no program")
	r.chosen <- "notes.txt"
	r.tap("Choose the file")
	r.sees("it is not a program for Linux")

	if err := os.Mkdir(r.path("task"), 0o700); err != nil {
		t.Fatal(err)
	}
	r.chosen <- "task"
	r.tap("Copy it later")
	r.sees("to check/checker and make it executable")
	if settings := r.get("task/task.yaml"); !strings.Contains(settings, "name: mill") {
		t.Errorf("task.yaml is %q", settings)
	}
}
