//go:build linux

package endtoend

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEachJudgesFileTakesAnEditAndGivesAnAcceptedAnswer(t *testing.T) {
	for name, tab := range map[string]struct{ kind, edit string }{
		"hexagon.in": {"hexagon", "9"}, "hexagon-sample.in": {"hexagon", "9"}, "slink.in": {"slink", "space"},
		"mill-1.in": {"mill", "space"}, "mill-2.in": {"mill", "space"}, "mill-3.in": {"mill", "space"},
	} {
		t.Run(name, func(t *testing.T) {
			original, err := os.ReadFile(filepath.Join("../../../../shared/data/judge", name))
			if err != nil {
				t.Skipf("the judges' files are not here: %v", err)
			}
			d := newDesktop(t)
			d.check(os.WriteFile(d.path("a.in"), original, 0o600))
			p := d.start("a.in")
			p.awaitName("a.in")
			p.press("ctrl+b", tab.edit)
			p.awaitName("a.in (not saved)")

			p.press("ctrl+o") // the same file, so the edit must be saved before it is read
			p.choose("Open File", "a.in")
			p.awaitName("a.in (not saved)")
			p.until("the edit is saved", func() bool {
				p.press("Return")
				return p.activeTitle() == "a.in - Puzzlebench"
			})
			edited, err := os.ReadFile(d.path("a.in"))
			d.check(err)
			answer := d.solved(tab.kind, string(edited))
			if answer == d.solved(tab.kind, string(original)) {
				t.Fatal("the edit did not change the answer")
			}

			p.awaitAnswer(answer)
			p.press("ctrl+e")
			p.choose("Save File", "a.out")
			p.awaitFile("a.out", answer)
			d.check(d.command(executable, "check", tab.kind, "a.in", "a.out").Run())
		})
	}
}

// GLFW would hand it over in one piece, and the X server would end the program for that.
func TestAnAnswerTooLongForTheClipboardIsNotCopied(t *testing.T) {
	d := newDesktop(t)
	zeros := "300 300\n" + strings.Repeat(strings.Repeat("0", 300)+"\n", 298)
	grid := zeros + "11" + strings.Repeat("0", 298) + "\n" + "331" + strings.Repeat("0", 297) + "\n"
	d.check(os.WriteFile(d.path("long.in"), []byte(strings.Repeat(grid, 24)), 0o600))
	p := d.launch("long.in")
	p.awaitName("long.in")
	p.setClipboard("nothing yet")
	p.until("it offers to save the answer", func() bool {
		p.press("ctrl+shift+c", "Return")
		_, err := os.Stat(d.path("long.out"))
		return err == nil || p.activeTitle() == "Save File"
	})
	if got := p.clipboard(); got != "nothing yet" {
		t.Errorf("the clipboard holds %d bytes", len(got))
	}
}
