package notices

import (
	"flag"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the notices anew")

func TestNoticesAreFresh(t *testing.T) {
	fresh := render(gather(t))
	if *update {
		if err := os.WriteFile("NOTICES.txt", []byte(fresh), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if fresh != strings.ReplaceAll(Text, "\r\n", "\n") {
		t.Error("the notices are stale; run: go test ./app/internal/core/notices -update")
	}
}

func TestNoticesCoverEachSortOfWorkThatIsLinked(t *testing.T) {
	for work, want := range map[string]string{
		"Go":                    "Go's runtime and standard library: LICENSE",
		"a module of Linux":     "github.com/godbus/dbus",
		"a module of Windows":   "github.com/inconshreveable/mousetrap",
		"GLFW's C code":         "Marcus Geelnard",
		"Khronos's C header":    "The Khronos Group",
		"our fonts":             "app/internal/core/render/fonts/LICENSE_NotoSans.txt",
		"Fyne's fonts":          "The Inter Project Authors",
		"a font's own sentence": "Copyright 2015 Google Inc.",
	} {
		if !strings.Contains(Text, want) {
			t.Errorf("%s: the notices lack %q", work, want)
		}
	}
	if strings.Contains(Text, "gophersat") {
		t.Error("the notices name a module that only tests use")
	}
}
