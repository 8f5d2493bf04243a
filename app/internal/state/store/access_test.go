//go:build linux

package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"puzzlebench/app/internal/state/store"
)

const soundFile = `{"version":1,"front":"mill","theme":"dark"}`

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// enterStore enters a folder with files of these modes, and gives up any rights of root's.
func enterStore(t *testing.T, modes map[string]os.FileMode) {
	t.Helper()
	t.Chdir(t.TempDir())
	must(t, os.Chmod(".", 0o777))
	for name, mode := range modes {
		must(t, os.WriteFile(name, []byte(soundFile), mode), os.Chmod(name, mode))
	}
	if os.Geteuid() == 0 {
		const nobody = 65534
		must(t, syscall.Seteuid(nobody))
		t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
	}
}

func TestWhatCannotBeReadIsLeftAlone(t *testing.T) {
	for name, modes := range map[string]map[string]os.FileMode{
		"autosave-1.json": {"autosave-1.json": 0o222},
		"settings.json":   {"settings.json": 0o222},
		"autosave-2.json": {"autosave-1.lock": 0, "autosave-2.lock": 0, "autosave-2.json": 0o666},
	} {
		t.Run(name, func(t *testing.T) {
			enterStore(t, modes)
			own := open(t, ".")
			must(t, own.SaveWork(store.Work{Front: "slink"}), own.SaveSettings(store.Settings{}, nil), own.Close())
			if len(own.Troubles) != 1 || !strings.Contains(own.Troubles[0].String(), name+" cannot be used: permission is denied") {
				t.Errorf("said %q", own.Troubles)
			}
			if info, err := os.Stat(name); err != nil || info.Size() != int64(len(soundFile)) {
				t.Errorf("it was moved or replaced: %v", err)
			}
			if front := open(t, ".").Work.Front; front != "slink" {
				t.Errorf("the new work came back as %q", front)
			}
		})
	}
}

func TestAnAutosaveLeftBySudoGoesOn(t *testing.T) {
	enterStore(t, map[string]os.FileMode{"autosave-1.json": 0o644})
	own := open(t, ".")
	if err := own.SaveWork(store.Work{}); err != nil || own.Work.Front != "mill" {
		t.Errorf("found %+v, and saving gave %v", own.Work, err)
	}
}

func TestAReadOnlyFolderIsAnError(t *testing.T) {
	enterStore(t, nil)
	must(t, os.Mkdir("store", 0o500))
	if _, _, err := store.Open("store", func(store.Work) (int, error) { return 0, nil }); err == nil {
		t.Error("it opened")
	}
}

func TestLeftoversGoUnlessAnotherCopyMayBeWritingThem(t *testing.T) {
	folder := t.TempDir()
	temporary := filepath.Join(folder, ".puzzlebench-HALFWRITTEN")
	first := open(t, folder)
	must(t, os.WriteFile(temporary, nil, 0o600))
	second := open(t, folder)
	if _, err := os.Stat(temporary); err != nil {
		t.Errorf("a running copy lost its file: %v", err)
	}
	must(t, first.Close(), second.Close())
	open(t, folder)
	if _, err := os.Stat(temporary); err == nil {
		t.Error("the leftover is still there")
	}
}
