package source

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestASaveEndsTheWorkUnderWayAndStartsItAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.py")
	save := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Error(err)
		}
	}
	save("first")
	ctx, cancel := context.WithCancel(t.Context())
	var seen []string
	err := AtEachSave(ctx, path, func(ctx context.Context) {
		text, _ := os.ReadFile(path)
		seen = append(seen, string(text))
		if len(seen) == 1 {
			save("and second")
		} else {
			cancel()
		}
		<-ctx.Done()
	})
	if !errors.Is(err, context.Canceled) || !slices.Equal(seen, []string{"first", "and second"}) {
		t.Errorf("saw %q, and ended with %v", seen, err)
	}
}
