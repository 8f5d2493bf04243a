package window

import (
	"testing"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/widgets/scene"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

func TestBareKeysWorkWhateverHasTheKeyboard(t *testing.T) {
	const moreThanATabHas = 30
	r := newRig(t)
	r.choose("View", "Slink")
	r.sees("One solution")
	for _, pane := range r.slink.tab.Panes() {
		r.choose("View", pane.Title.String())
		for range moreThanATabHas {
			r.native.Canvas().FocusNext()
			r.press(fyne.KeyF11)
			entered := r.native.FullScreen()
			r.press(fyne.KeyEscape)
			if !entered || r.native.FullScreen() {
				t.Fatalf("%T keeps F11 or Escape from the window", r.native.Canvas().Focused())
			}
		}
	}
}

func TestTheBoardNeverShrinksOrJumpsInPlay(t *testing.T) {
	r := newRig(t)
	r.native.Resize(fyne.NewSize(900, 600))
	board := r.hexagons.board
	inEnter := board.Size()
	r.hexagons.tab.Host().SetMode(scene.Play)
	if board.Size() != inEnter {
		t.Errorf("under a gesture, the board went from %v to %v", inEnter, board.Size())
	}
	r.tap("Enter")
	r.tap("Play")
	size := board.Size()
	if size.Max(inEnter) != size {
		t.Errorf("the board went from %v to %v", inEnter, size)
	}
	r.choose("Play", "Trials and mistakes", "Start a trial")
	for r.hexagons.tab.GamePrompt().Tone != ui.Good {
		r.choose("Play", "Hint")
		if board.Size() != size {
			t.Fatalf("the board went from %v to %v", size, board.Size())
		}
	}
	r.sees("Solved!")
}

func TestHintsByTheRulesAreReadWithoutScrollingInASmallWindow(t *testing.T) {
	r := newRig(t)
	r.native.Resize(fyne.NewSize(900, 600))
	r.choose("View", "Slink")
	r.tap("Play")
	for r.slink.tab.GamePrompt().Tone != ui.Good {
		r.choose("Play", "Hint")
		r.settle()
		for _, object := range r.showing() {
			if scroll, ok := object.(*container.Scroll); ok && scroll.Content.MinSize().Height > scroll.Size().Height {
				t.Fatalf("%v is shown of %v:\n%s", scroll.Size(), scroll.Content.MinSize(), r.text())
			}
		}
	}
}
