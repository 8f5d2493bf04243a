//go:build unix

package files_test

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
	"testing"

	"puzzlebench/app/internal/core/files"
)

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
	must(t, os.WriteFile("old", []byte("old"), 0o600))

	// A limit on file size fails a write part-way, as a full disk does.
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	signal.Ignore(syscall.SIGXFSZ)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	defer func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)) }()

	err := files.Save("old", make([]byte, 2<<20))
	if err == nil || err.Error() != syscall.EFBIG.Error() {
		t.Errorf("got %v", err)
	}
	expectOnly(t, "old", "old")
}

func TestALinkThroughAMissingFolderReplacesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("x", []byte("mine"), 0o600), os.Symlink("nowhere/../x", "link")); err != nil {
		t.Fatal(err)
	}
	err := files.Save("link", []byte("other"))
	if got, _ := os.ReadFile("x"); err == nil || string(got) != "mine" {
		t.Errorf("saving gave %v, and x holds %q", err, got)
	}
}
