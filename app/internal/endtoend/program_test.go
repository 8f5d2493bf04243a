//go:build linux

package endtoend

import (
	"image/color"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/resources/theme"
)

// The contestant's program is a script round the solve command. The faulty one draws no vertical mill.
const (
	mendedScript = `"$1" solve mill`
	faultyScript = mendedScript + ` | tr '|' o`
)

func TestAFaultyProgramIsShrunkAndAMendedOnePasses(t *testing.T) {
	d := newDesktop(t)
	d.check(os.WriteFile(d.path("mill.sh"), []byte(faultyScript), 0o600))
	p := d.start()
	p.press("ctrl+3", "ctrl+shift+t")
	p.write("sh mill.sh " + executable)
	p.press("Return")
	p.awaitVerdict(theme.ErrorTint)

	p.until("the shrunk case is a vertical mill alone", func() bool {
		p.press("ctrl+shift+c")
		answer := p.clipboard()
		return strings.Contains(answer, "|") && !strings.ContainsAny(answer, "-+ox")
	})
	p.until("the fault is marked on the board", func() bool {
		s := p.screenshot()
		return !s.boxAround(s.board(), palette.Fault, 1).Empty()
	})

	d.check(os.WriteFile(d.path("mill.sh"), []byte(mendedScript), 0o600))
	p.press("ctrl+t")
	p.awaitVerdict(theme.SuccessTint)
}

func (p *program) awaitVerdict(tint fyne.ThemeColorName) {
	p.Helper()
	want := color.NRGBAModel.Convert(theme.New(theme.Light).Color(tint, base.VariantLight)).(color.NRGBA)
	p.until("the verdict has the tint "+string(tint), func() bool {
		s := p.screenshot()
		return !s.boxAround(s.Rect, want, paperWidth).Empty()
	})
}
