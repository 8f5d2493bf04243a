package window

import (
	"strings"
	"testing"

	"puzzlebench/app/internal/gui/panes"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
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

func TestFullScreenGivesAGameTheBarsRoom(t *testing.T) {
	r := newRig(t)
	r.tap("Play")
	board := r.hexagons.board
	before := board.Size()
	r.press(fyne.KeyF11)
	if board.Size().Height != r.native.Content().Size().Height {
		t.Errorf("the board has %v of %v", board.Size(), r.native.Content().Size())
	}
	r.desk.User.Notify(ui.Bad, words.Text("News"))
	r.sees("News")
	r.tap("Hint")
	r.tap("Leave full screen (Esc)")
	if r.native.FullScreen() || board.Size() != before {
		t.Errorf("the board went from %v to %v", before, board.Size())
	}
}

func TestALongHintWithFourButtonsFitsASmallWindow(t *testing.T) {
	r := newRig(t)
	r.tap("Play")
	sentence := strings.Repeat("Petlja mora proći kroz ovaj vrh, pa je ovdje crta. ", 3)
	prompt := ui.Prompt{Card: ui.Card{Title: words.Text("Pretpostavka"), Detail: words.Text(sentence)}}
	for _, label := range []string{"Natrag", "A što onda?", "Preskoči na kraj", "Pogledaj lekciju"} {
		prompt.Actions = append(prompt.Actions, ui.Action{Label: words.Text(label)})
	}
	game := panes.NewGame(r.hexagons.tab.Game, func() ui.Prompt { return prompt }, r.hexagons.tab.GameMenu)
	room := fyne.NewSize(panes.LeastWidth, 430) // of the sidebar at 900 x 600
	game.Content().Show()
	game.Refresh()
	game.Content().Resize(room)
	if needed := game.Content().MinSize(); needed.Max(room) != room {
		t.Errorf("the hint needs %v of %v", needed, room)
	}
}

func TestStepsListsSeveralRowsInASmallWindow(t *testing.T) {
	r := newRig(t)
	r.native.Resize(fyne.NewSize(900, 570)) // the test driver has no menu bar
	r.choose("View", "Slink")
	r.choose("View", "Steps")
	r.sees("Step 1 of")
	list := first[*controls.List](r)
	if rows := list.Size().Height / list.MinSize().Height; rows < 4 {
		t.Errorf("there is room for %.1f rows", rows)
	}
}
