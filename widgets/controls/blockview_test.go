package controls

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// longView shows 100,000 blocks of five lines, and counts those that it asks for.
type longView struct {
	*BlockView
	asked int
}

const manyBlocks = 100_000

func newLongView(t *testing.T) *longView {
	test.NewTempApp(t)
	v := &longView{}
	v.BlockView = NewBlockView(v.show)
	window := test.NewTempWindow(t, v.BlockView)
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
	test.TapAt(v.BlockView, fyne.NewPos(50, y))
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
