package millpaint

import (
	"strings"
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/mill"
	"puzzlebench/widgets/paint"
)

// A lineCounter is a surface that takes only lines.
type lineCounter struct {
	paint.Surface
	lines int
}

func (c *lineCounter) Line(float64, paint.Color, ...paint.Point) { c.lines++ }

func TestAFalseMillAcrossTheCentreIsDrawn(t *testing.T) {
	gaps := strings.Repeat(".......", 2)
	for marks, want := range map[string]int{
		gaps + "......." + "..---.." + "......." + gaps: 2,
		gaps + "...|..." + "...|..." + "...|..." + gaps: 2,
		gaps + "......." + "---.---" + "......." + gaps: 4,
	} {
		table, _ := mill.TableOf(solvers.Marks(marks))
		var surface lineCounter
		Fit(paint.Pt(340, 340)).mills(&surface, &paint.Palette{}, table)
		if surface.lines != want {
			t.Errorf("%d bars, want %d, for\n%v", surface.lines, want, table)
		}
	}
}
