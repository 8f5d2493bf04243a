package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/app/internal/state/store"
)

// An opened store comes with the work that it found.
type opened struct {
	*store.Store
	Work store.Work
}

func open(t *testing.T, folder string) opened {
	t.Helper()
	own, work, err := store.Open(folder, func(work store.Work) (store.Work, error) {
		return work, map[bool]error{true: errors.New("unsound")}[work.Front == "unsound"]
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = own.Close() })
	return opened{own, work}
}

func TestTwoCopiesKeepTheirOwnWork(t *testing.T) {
	folder := t.TempDir()
	stores := map[string]opened{"first": open(t, folder), "second": open(t, folder), "idle": open(t, folder)}
	for _, name := range []string{"first", "second", "idle"} {
		work := store.Work{Front: name, Tabs: map[string]store.Tab{"mill": {Files: []store.File{{Modified: name != "idle"}}}}}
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
		own := open(t, folder)
		if err := own.SaveWork(store.Work{}); err != nil || own.Work.Front != "" || len(own.Troubles) != 1 {
			t.Fatalf("%q: found %+v, and saving gave %v", text, own, err)
		}
		kept, _ := filepath.Glob(filepath.Join(folder, "*.kept"))
		if got, _ := os.ReadFile(kept[0]); string(got) != text || !strings.Contains(own.Troubles[0].String(), says) {
			t.Errorf("%q: kept %q, and said %q", text, got, own.Troubles[0])
		}
	}
}
