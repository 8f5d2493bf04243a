//go:build linux

package endtoend

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const nuts = "123456\n143652\n146235\n162453\n164253\n165324\n165432\n*\n"

func TestEnterSaveOpenAndCopy(t *testing.T) {
	for _, tab := range []struct {
		kind, key, input string
		enter            func(p *program)
	}{
		{"hexagon", "ctrl+1", nuts, func(p *program) {
			pad := p.digitPad()
			for _, digit := range strings.NewReplacer("\n", "", "*", "").Replace(nuts) {
				p.click(pad[digit-'0'])
			}
		}},
		{"slink", "ctrl+2", "6 6\n3 . . . . .\n. . 2 . . .\n" + strings.Repeat(". . . . . .\n", 3) + ". . . . . 0\n0 0\n", func(p *program) {
			grid := p.slinkGrid(6, 6)
			pad := p.slinkPad()
			for _, cell := range []struct{ row, col, number int }{{0, 0, 3}, {1, 2, 2}, {5, 5, 0}} {
				p.click(grid.cell(cell.row, cell.col))
				p.click(pad[cell.number])
			}
		}},
		{"mill", "ctrl+3", "4\na1 b\na4 b\na7 b\nd2 c\n", func(p *program) {
			board := p.millBoard()
			for _, point := range []struct{ row, col int }{{0, 0}, {0, 3}, {0, 6}, {3, 1}, {3, 1}} {
				p.click(board.point(point.row, point.col))
			}
		}},
	} {
		t.Run(tab.kind, func(t *testing.T) {
			p := newDesktop(t).start()
			p.press(tab.key, "ctrl+n")
			tab.enter(p)
			p.awaitName("Untitled (not saved)")

			p.press("ctrl+s")
			p.choose("Save File", "mine.in")
			p.awaitFile("mine.in", tab.input)
			p.awaitName("mine.in")

			p.press("ctrl+n")
			p.awaitName("Untitled")
			p.press("ctrl+o")
			p.choose("Open File", "mine.in")
			p.awaitName("mine.in")

			answer := p.solved(tab.kind, tab.input)
			p.awaitAnswer(answer)
			p.press("ctrl+e")
			p.choose("Save File", "mine.out")
			p.awaitFile("mine.out", answer)
		})
	}
}

func TestCopyingTheAnswerWithItsButton(t *testing.T) {
	d := newDesktop(t)
	d.check(os.WriteFile(d.path("nuts.in"), []byte(nuts), 0o600))
	p := d.start("nuts.in")
	want := p.solved("hexagon", nuts)
	p.awaitAnswer(want)
	p.setClipboard("nothing yet")
	copyAnswer := p.paneButtons(2)[0]
	p.click(copyAnswer)
	p.until("the answer is copied", func() bool { return p.clipboard() == want })
}

// GTK, left in the window's process, would own the clipboard and never answer.
func TestPastingAfterCopyingInADialog(t *testing.T) {
	d := newDesktop(t)
	d.check(os.WriteFile(d.path("nuts.in"), []byte(nuts), 0o600))
	p := d.start("nuts.in")
	p.awaitName("nuts.in")
	p.press("ctrl+shift+s")
	p.awaitTitle("Save File")
	p.press("ctrl+a", "ctrl+c")
	p.until("the name is copied", func() bool { return p.clipboard() == "nuts.in" })
	p.press("Escape")
	p.awaitName("nuts.in")
	p.until("the window answers after a paste", func() bool {
		p.press("ctrl+v", "Escape", "ctrl+shift+c")
		return p.clipboard() == p.solved("hexagon", nuts)
	})
}

func TestWithoutADisplay(t *testing.T) {
	for _, env := range [][]string{{"LANG=C.UTF-8"}, {"LANG=C", "DISPLAY=:4321"}, {"LANG=fi_FI.UTF-8"}, {}} {
		window := exec.Command(executable)
		window.Env = append([]string{"HOME=" + t.TempDir()}, env...)
		if out, err := window.CombinedOutput(); err == nil || strings.Count(string(out), "\n") != 1 || !strings.Contains(string(out), "--help") {
			t.Errorf("%v: the window said %q, want one line that points to the commands", env, out)
		}
		solve := exec.Command(executable, "solve", "mill")
		solve.Env = window.Env
		solve.Stdin = strings.NewReader("0\n")
		if out, err := solve.CombinedOutput(); err != nil || strings.Count(string(out), "\n") != 7 {
			t.Errorf("%v: solve said %q, %v, want only the table", env, out, err)
		}
	}
}

func TestTheWindowFollowsTheSystemsLanguage(t *testing.T) {
	d := newDesktop(t)
	d.env = append(d.env, "LANG=hr_HR.UTF-8")
	d.start().awaitName("Uzorak")
}

// The desktop entry that the packager writes names this class.
func TestTheWindowsClassIsTheProgramsName(t *testing.T) {
	p := newDesktop(t).start()
	if found := p.output("xdotool", "search", "--class", "^Puzzlebench$"); !slices.Contains(strings.Fields(found), p.window) {
		t.Errorf("the windows of class Puzzlebench are %q, want %s among them", found, p.window)
	}
}
