package millpaint_test

import (
	"testing"

	"puzzlebench/solvers"
	"puzzlebench/solvers/mill"
	"puzzlebench/widgets/internal/golden"
	"puzzlebench/widgets/mill/millpaint"
	"puzzlebench/widgets/paint"
)

func TestGoldenImages(t *testing.T) {
	position, figure := golden.Solved(t, mill.Kind{}, "7\nb2 c\nd2 c\nf2 c\nd5 c\ng1 b\ng4 b\ng7 b\n")
	figure.Faults = []solvers.Spot{{Row: 0, Col: 3}}
	size := paint.Pt(241, 241)
	golden.Check(t, "mills", size, func(s paint.Surface, palette *paint.Palette) {
		millpaint.Painter{}.Paint(s, size, palette, position, figure)
	})
}
