//go:build linux

package endtoend

import (
	"os"
	"strings"
	"testing"
)

func TestGeneratingAndSaving(t *testing.T) {
	p := newDesktop(t).start()
	// From the Generate button, Tab goes round to the level, the count and the seed.
	p.press("ctrl+g", "Tab", "Tab", "5", "0", "Tab", "7", "Return")
	p.awaitName("Untitled (not saved)")
	p.press("ctrl+s")
	p.choose("Save File", "sets.in")
	want := p.output(executable, "generate", "hexagon", "--count", "50", "--seed", "7")
	p.awaitFile("sets.in", want)
	p.awaitAnswer(p.solved("hexagon", want))
}

func TestCheckingLeadsToTheFaultyCase(t *testing.T) {
	const input = "1 1\n4\n1 2\n3 3\n1 1\n4\n0 0\n"
	d := newDesktop(t)
	d.check(os.WriteFile(d.path("three.in"), []byte(input), 0o600))
	p := d.start("three.in")
	p.awaitName("three.in")
	p.setClipboard(strings.Replace(d.solved("slink", input), "| 3   3 |", "| 3 | 3 |", 1))
	p.press("ctrl+shift+3", "ctrl+v")
	d.awaitAutosave(`"selected":1`)
}
