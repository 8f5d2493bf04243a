package session_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/app/internal/session"
)

// An opened store comes with the work that it found.
type opened struct {
	*session.Store
	Work session.Work
}

func open(t *testing.T, folder string) opened {
	t.Helper()
	store, work, err := session.Open(folder, func(work session.Work) (session.Work, error) {
		return work, map[bool]error{true: errors.New("unsound")}[work.Front == "unsound"]
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	return opened{store, work}
}

func TestTwoCopiesKeepTheirOwnWork(t *testing.T) {
	folder := t.TempDir()
	stores := map[string]opened{"first": open(t, folder), "second": open(t, folder), "idle": open(t, folder)}
	for _, name := range []string{"first", "second", "idle"} {
		work := session.Work{Front: name, Tabs: map[string]session.Tab{"mill": {Files: []session.File{{Modified: name != "idle"}}}}}
		if err := errors.Join(stores[name].SaveWork(work), stores[name].Close()); err != nil {
			t.Fatal(err)
		}
	}
	a, b, c := open(t, folder), open(t, folder), open(t, folder)
	if a.Work.Front == b.Work.Front || c.Work.Front != "idle" || !a.MoreWork || b.MoreWork {
		t.Errorf("came back as %s, %s, %s; want the unsaved work first", a.Work.Front, b.Work.Front, c.Work.Front)
	}
}

func TestAnUnusableFileIsSetAside(t *testing.T) {
	for text, says := range map[string]string{
		`{"version":1,"tabs":{"mi`:        "damaged",
		"":                                "damaged",
		`{"version":1,"front":"unsound"}`: "damaged",
		`{"version":4,"tabs":[]}`:         "newer version",
	} {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, "autosave-1.json"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		store := open(t, folder)
		if err := store.SaveWork(session.Work{}); err != nil || store.Work.Front != "" || len(store.Troubles) != 1 {
			t.Fatalf("%q: found %+v, and saving gave %v", text, store, err)
		}
		kept, _ := filepath.Glob(filepath.Join(folder, "*.kept"))
		if got, _ := os.ReadFile(kept[0]); string(got) != text || !strings.Contains(store.Troubles[0].String(), says) {
			t.Errorf("%q: kept %q, and said %q", text, got, store.Troubles[0])
		}
	}
}
