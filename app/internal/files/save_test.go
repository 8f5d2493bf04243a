//go:build unix

package files_test

import (
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"puzzlebench/app/internal/files"
	"puzzlebench/solvers"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestSaveKeepsPermissionsAndFollowsLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("real", nil, 0o600), os.Chmod("real", 0o664), os.Symlink("real", "link"), os.Symlink("later", "dangling"))
	must(t, files.Save("link", []byte("new")), files.Save("dangling", []byte("new")))
	for link, target := range map[string]string{"link": "real", "dangling": "later"} {
		text, _ := os.ReadFile(target)
		if leadsTo, _ := os.Readlink(link); leadsTo != target || string(text) != "new" {
			t.Errorf("%s leads to %q, which holds %q", link, leadsTo, text)
		}
	}
	if info, _ := os.Stat("real"); info.Mode().Perm() != 0o664 {
		t.Errorf("the permissions became %v", info.Mode())
	}
}

func TestAFailedSaveLeavesTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("old", []byte("old"), 0o600), os.WriteFile("locked", []byte("old"), 0o400))

	// A limit on file size fails a write part-way, as a full disk does.
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	signal.Ignore(syscall.SIGXFSZ)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	defer func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)) }()

	for path, says := range map[string]string{"old": "too large", "locked": "read-only", "gone/new": "does not exist", ".": "folder"} {
		if err := files.Save(path, make([]byte, 2<<20)); err == nil || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), ".puzzlebench") {
			t.Errorf("%s: got %v, want %q", path, err, says)
		}
	}
	left, _ := filepath.Glob("*")
	if text, _ := os.ReadFile("old"); string(text) != "old" || len(left) != 2 {
		t.Errorf("the old file holds %q, and the folder %v", text, left)
	}
}

func TestOpenRefusesAHugeFileUnread(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("huge", nil, 0o600), os.Truncate("huge", solvers.MaxFileSize+1))
	if _, err := files.Open("huge"); !errors.Is(err, solvers.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
