//go:build linux

package endtoend

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func (d *desktop) awaitAutosave(text string) {
	d.Helper()
	d.until("an autosave holds "+text, func() bool {
		paths, _ := filepath.Glob(d.path(".config/puzzlebench/autosave-*.json"))
		for _, path := range paths {
			if stored, _ := os.ReadFile(path); strings.Contains(string(stored), text) {
				return true
			}
		}
		return false
	})
}

func (p *program) kill() {
	p.check(p.process.Process.Kill())
	_ = p.process.Wait() // it reports the kill
}

// paste pastes a text, and waits until the tab shows as changed.
func (p *program) paste(text string) {
	p.Helper()
	p.setClipboard(text)
	p.press("ctrl+v")
	p.awaitName("Untitled (not saved)")
}

func TestAHalfPlayedBoardSurvivesAKill(t *testing.T) {
	d := newDesktop(t)
	p := d.start()
	p.press("ctrl+2", "ctrl+n")
	p.setClipboard("https://puzz.link/p?slither/2/1/33")
	p.press("ctrl+v")
	p.awaitName("In no file")
	p.press("shift+Right", "shift+Right", "shift+Down")
	d.awaitAutosave("1x2:--..-..")
	p.kill()

	p = d.start()
	p.awaitName("In no file")
	p.press("shift+Down", "ctrl+q") // carries on, and quits without being asked
	d.until("the window has closed", func() bool { return d.activeTitle() == "" })
	d.check(p.process.Wait())
	d.awaitAutosave("1x2:---.-..")
}

func TestTwoCopiesAndAKill(t *testing.T) {
	d := newDesktop(t)
	positions := []string{"1\na1 b\n", "1\ng7 c\n"}
	var copies []*program
	for _, position := range positions {
		p := d.start()
		p.paste(position)
		d.awaitAutosave(position[2:6])
		copies = append(copies, p)
	}
	for _, p := range copies {
		p.kill()
	}
	for _, position := range []string{positions[1], positions[0]} { // the latest comes back first
		d.start().awaitAnswer(d.solved("mill", position))
	}
}

func TestLoggingOutKeepsTheLastEdit(t *testing.T) {
	d := newDesktop(t)
	p := d.start()
	p.paste("1\ng7 c\n")
	d.check(p.process.Process.Signal(syscall.SIGHUP))
	d.check(p.process.Wait())
	d.awaitAutosave("g7 c")
}
