//go:build unix

package cli_test

import (
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
)

func namesUnder(t *testing.T, folder string) (names []string) {
	t.Helper()
	must(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, err error) error {
		if name != "." {
			names = append(names, name)
		}
		return err
	}))
	return names
}

func writePackage(t *testing.T, folder string) []string {
	t.Helper()
	if status := program.Run([]string{"suite", "mill", folder, "--for", "kattis", "--seed", "1"}, nil, io.Discard, io.Discard); status != 0 {
		t.Fatalf("%s: status %d", folder, status)
	}
	return namesUnder(t, folder)
}

func TestAnEmptyFolderIsFilledAndNotReplaced(t *testing.T) {
	whole := writePackage(t, filepath.Join(t.TempDir(), "new"))
	for _, spelling := range []string{".", "../empty/", "../link"} {
		t.Chdir(t.TempDir())
		must(t, os.Mkdir("empty", 0o710))
		must(t, os.Symlink("empty", "link"))
		t.Chdir("empty")
		before, err := os.Stat(".")
		must(t, err)
		names := writePackage(t, spelling)
		after, err := os.Stat("../empty")
		must(t, err)
		if !slices.Equal(names, whole) || !os.SameFile(before, after) || before.Mode() != after.Mode() {
			t.Errorf("%s: the mode went from %v to %v, and it holds %v", spelling, before.Mode(), after.Mode(), names)
		}
	}
}

// signalSuite sends a signal as soon as the command has put anything into root, and returns its status.
func signalSuite(t *testing.T, root, folder string, signal os.Signal) int {
	t.Helper()
	command := exec.Command("puzzlebench", "suite", "mill", filepath.Join(root, folder), "--for", "kattis", "--seed", "1")
	must(t, command.Start())
	ended := make(chan int, 1)
	go func() {
		_ = command.Wait() // the status tells
		ended <- command.ProcessState.ExitCode()
	}()
	for len(ended) == 0 {
		if made, _ := os.ReadDir(root); len(made) > 0 {
			_ = command.Process.Signal(signal) // it may have ended
			break
		}
	}
	return <-ended
}

func TestASignalLeavesAllOfASuiteOrNothing(t *testing.T) {
	for _, folder := range []string{".", "new/deeper"} {
		root := t.TempDir()
		writePackage(t, filepath.Join(root, folder))
		whole := namesUnder(t, root)
		for _, signal := range []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
			root, want := t.TempDir(), whole // if the signal comes too late
			status := signalSuite(t, root, folder, signal)
			if status == 130 {
				want = nil
			}
			if left := namesUnder(t, root); !slices.Equal(left, want) {
				t.Errorf("%s, %v: status %d, and left %v", folder, signal, status, left)
			}
		}
	}
}
