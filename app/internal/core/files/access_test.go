//go:build linux

package files_test

import (
	"os"
	"strings"
	"syscall"
	"testing"

	"puzzlebench/app/internal/core/files"
)

// Made-up accounts: the user is in the team, but it is not their main group.
const user, colleague, team = 60001, 60002, 60003

// sharedFolder enters a folder that anyone may change, with a colleague's file in it.
func sharedFolder(t *testing.T, mode os.FileMode) {
	t.Helper()
	if os.Geteuid() != 0 {
		t.Skip("only root can make another user's file")
	}
	t.Chdir(t.TempDir())
	must(t, os.Chmod(".", 0o777), os.WriteFile("theirs", []byte("old"), mode), os.Chown("theirs", colleague, team), os.Chmod("theirs", mode))
}

// becomeUser gives up root's rights until the test ends.
func becomeUser(t *testing.T) {
	t.Helper()
	groups, err := syscall.Getgroups()
	group := os.Getegid()
	t.Cleanup(func() { must(t, syscall.Seteuid(0), syscall.Setegid(group), syscall.Setgroups(groups)) })
	must(t, err, syscall.Setgroups([]int{team}), syscall.Setegid(user), syscall.Seteuid(user))
}

func wantTheirs(t *testing.T, text string, owner uint32, mode os.FileMode) {
	t.Helper()
	var stat syscall.Stat_t
	got, err := os.ReadFile("theirs")
	must(t, err, syscall.Stat("theirs", &stat))
	if string(got) != text || stat.Uid != owner || stat.Gid != team || os.FileMode(stat.Mode).Perm() != mode {
		t.Errorf("it holds %q, and is %d:%d with mode %o", got, stat.Uid, stat.Gid, stat.Mode)
	}
}

func TestSaveRefusesAFileThatOnlyOthersMayWrite(t *testing.T) {
	sharedFolder(t, 0o644)
	becomeUser(t)
	if err := files.Save("theirs", []byte("new")); err == nil || !strings.Contains(err.Error(), "another user") {
		t.Errorf("got %v", err)
	}
	wantTheirs(t, "old", colleague, 0o644)
}

func TestSaveKeepsTheGroup(t *testing.T) {
	sharedFolder(t, 0o660)
	becomeUser(t)
	must(t, files.Save("theirs", []byte("new")))
	wantTheirs(t, "new", user, 0o660)
}

func TestRootsSaveKeepsTheOwner(t *testing.T) {
	sharedFolder(t, 0o640)
	must(t, files.Save("theirs", []byte("new")))
	wantTheirs(t, "new", colleague, 0o640)
}

func TestARefusedRenameLeavesNoTrace(t *testing.T) {
	sharedFolder(t, 0o660)
	must(t, os.Chmod(".", 0o777|os.ModeSticky))
	becomeUser(t)
	err := files.Save("theirs", []byte("new"))
	if left, _ := os.ReadDir("."); err == nil || len(left) != 1 {
		t.Errorf("got %v, and the folder holds %v", err, left)
	}
	wantTheirs(t, "old", colleague, 0o660)
}

func TestSaveIntoAFolderThatCannotBeListed(t *testing.T) {
	sharedFolder(t, 0o660)
	must(t, os.Chmod(".", 0o733))
	becomeUser(t)
	must(t, files.Save("theirs", []byte("new")))
	wantTheirs(t, "new", user, 0o660)
}

func TestAFailedRenameDoesNotNameTheTemporaryFile(t *testing.T) {
	err := files.Explain(&os.LinkError{Op: "rename", Old: ".puzzlebench-1", New: "theirs", Err: syscall.EBUSY})
	if err.Error() != syscall.EBUSY.Error() {
		t.Errorf("got %v", err)
	}
}
