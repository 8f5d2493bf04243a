package controls

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"puzzlebench/widgets/internal/golden"
	"puzzlebench/widgets/paint"
)

// longView shows 100,000 blocks of five lines, and counts those that it asks for.
type longView struct {
	*TextView
	asked int
}

const manyBlocks = 100_000

func newLongView(t *testing.T) *longView {
	test.NewTempApp(t)
	v := &longView{}
	v.TextView = NewTextView()
	v.OnChosen = v.show
	window := test.NewTempWindow(t, v.TextView)
	window.SetPadded(false)
	window.Resize(fyne.NewSize(300, 400))
	v.show(0)
	return v
}

func (v *longView) show(selected int) {
	v.SetBlocks(Blocks{Count: manyBlocks, Selected: selected, At: func(i int) Block {
		v.asked++
		return Block{Text: fmt.Sprintf("%d\na\nb\nc\nd\n", i)}
	}})
}

func (v *longView) clickAt(y float32) int {
	test.TapAt(v.TextView, fyne.NewPos(50, y))
	return v.Blocks().Selected
}

func TestAViewAsksOnlyForTheBlocksInSight(t *testing.T) {
	v := newLongView(t)
	v.show(70_000)
	if got := v.clickAt(textMargin + 6*lineHeight); got != 70_001 {
		t.Errorf("a click under the selected block chose %d", got)
	}
	if v.asked > 50 {
		t.Errorf("it asked for %d blocks", v.asked)
	}
}

func TestScrollingReachesBothEndsOfTheBlocks(t *testing.T) {
	v := newLongView(t)
	v.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(295, 400)}, Dragged: fyne.NewDelta(0, 395)})
	v.DragEnd()
	if got := v.clickAt(385); got != manyBlocks-1 {
		t.Errorf("after dragging the bar down, the last block in view is %d", got)
	}
	v.TypedKey(&fyne.KeyEvent{Name: fyne.KeyHome})
	v.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, 500)})
	if got := v.clickAt(textMargin + 1); got != 0 {
		t.Errorf("at the top, the first block is %d", got)
	}
	v.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -10*lineHeight)})
	if got := v.clickAt(textMargin + 1); got != 2 {
		t.Errorf("ten lines down, the first block is %d", got)
	}
}

func TestTheSelectedBlockStaysInSightAsOthersGrow(t *testing.T) {
	v := newLongView(t)
	show := func(lines int) {
		v.SetBlocks(Blocks{Count: 9, Selected: 7, At: func(int) Block { return Block{Text: strings.Repeat("text\n", lines)} }})
	}
	for _, start := range []string{"untouched", "scrolled"} {
		show(1)
		if start == "scrolled" {
			v.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, 1)})
		}
		show(40)
		if got := v.clickAt(200); got != 7 {
			t.Errorf("%s: block %d is in sight", start, got)
		}
	}
}

func TestARefreshLeavesTheViewWhereItWasScrolled(t *testing.T) {
	v := newLongView(t)
	v.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -500*lineHeight)})
	v.show(0)
	if got := v.clickAt(textMargin + 1); got != 100 {
		t.Errorf("the first block in sight is %d", got)
	}
}

// letters is a surface that keeps the characters drawn on it.
type letters struct {
	paint.Surface
	drawn strings.Builder
}

func (*letters) Rect(_, _ paint.Point, _ paint.Color) {}

func (l *letters) Text(text string, _ paint.Point, _ float64, _ paint.Font, _ paint.Color) {
	l.drawn.WriteString(text)
}

func inSight(v *TextView) string {
	var surface letters
	v.draw(&surface, v.place.view, &paint.Palette{})
	return surface.drawn.String()
}

func TestAMarkComesIntoSightInMegabytesOfText(t *testing.T) {
	test.NewTempApp(t)
	filler := strings.Repeat("0123456789\n", 100_000)
	v := NewTextView()
	v.SetText(filler+strings.Repeat(".", 500)+"fault\n"+filler, TextMark{Line: 100_000, Column: 500, Width: 5})
	v.Resize(fyne.NewSize(300, 400)) // as in a pane that is laid out after it has its text
	if got := inSight(v); !strings.Contains(got, "fault") || len(got) > 1000 {
		t.Errorf("in sight is %.1000q", got)
	}
}

func TestANewTextKeepsThePlace(t *testing.T) {
	test.NewTempApp(t)
	v := NewTextView()
	v.Resize(fyne.NewSize(300, 400))
	lines := strings.Repeat("line\n", 100)
	v.SetText(lines+"old", TextMark{})
	test.TapAt(v, fyne.NewPos(50, 50))
	v.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	v.SetText("", TextMark{})
	v.SetText(lines+"caf\xe9", TextMark{})
	if got := inSight(v); !strings.HasSuffix(got, "caf\ufffd") || v.Text() != lines+"caf\xe9" {
		t.Errorf("in sight is %q", got)
	}
}

func TestTheWheelMovesOneLongLineSideways(t *testing.T) {
	test.NewTempApp(t)
	v := NewTextView()
	v.Resize(fyne.NewSize(300, 46))
	v.SetText(strings.Repeat(".", 100)+"end", TextMark{})
	v.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -1000)})
	if got := inSight(v); !strings.HasSuffix(got, "end") {
		t.Errorf("in sight is %q", got)
	}
}

func TestTextIsLegibleSelectedOrMarked(t *testing.T) {
	v := newLongView(t)
	for _, mark := range []TextMark{{}, {Line: 1, Width: 1}} {
		v.mark = mark
		golden.Legible(t, paint.Pt(300, 400), func(s paint.Surface, palette *paint.Palette) { v.draw(s, paint.Point{}, palette) })
	}
}
