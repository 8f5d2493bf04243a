package panes

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/feature/play"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/controls"
)

const (
	gameBarHeight = 94 // of a title and three lines; more than that scrolls
	clockWidth    = 72 // so that a wider digit moves nothing
)

// A GameBar stands under the board in Play, with the verdict or a hint, and the
// timer. Its height is fixed, so the board never jumps.
type GameBar[P comparable] struct {
	root
	game     *play.Game[P]
	prompt   func() ui.Prompt
	card     *kit.Card
	scroll   *container.Scroll
	shown    string // the card's text
	clock    kit.Note
	timer    *fyne.Container
	controls []kit.Control
}

// NewGameBar returns the bar of a tab.
func NewGameBar[P comparable](game *play.Game[P], prompt func() ui.Prompt, menu func() ui.Action) *GameBar[P] {
	b := &GameBar[P]{game: game, prompt: prompt, clock: kit.NewNote(words.Text(" "))}
	b.card = kit.NewCard(kit.NewCaption(base.SizeNameText, base.SizeNameText))
	b.scroll = container.NewVScroll(b.card.Content)
	b.clock.Wrapping = fyne.TextWrapOff
	b.clock.Style.Alignment = fyne.TextAlignTrailing

	answers := b.add(kit.NewRow(layout.NewHBoxLayout(), b.answers))
	b.timer = container.NewHBox(kit.AtLeast(clockWidth, 0, b.clock.RichText), b.add(kit.NewButton(game.PauseAction)))
	buttons := container.NewHBox(answers, b.timer, b.add(kit.NewButton(menu)), b.add(kit.NewButton(game.SidePanesAction)))
	row := container.NewBorder(nil, nil, nil, container.NewCenter(buttons), b.scroll)
	b.content = container.New(layout.NewCustomPaddedLayout(0, base.Padding(), kit.Gutter, kit.Gutter), kit.AtLeast(0, gameBarHeight, row))
	b.content.Hide()
	return b
}

// answers has the first action last, where it stays under the pointer as the others come and go.
func (b *GameBar[P]) answers() []ui.Action {
	actions := b.prompt().Actions
	slices.Reverse(actions)
	return actions
}

func (b *GameBar[P]) add(control kit.Control) fyne.CanvasObject {
	b.controls = append(b.controls, control)
	return control.Content
}

// Refresh implements [View].
func (b *GameBar[P]) Refresh() {
	controls.SetVisible(b.content, b.game.IsOn())
	if !b.game.IsOn() {
		return
	}
	for _, control := range b.controls {
		control.Refresh()
	}
	controls.SetVisible(b.timer, !b.game.Clock().IsZero())
	b.RefreshClock()

	card := b.prompt().Card
	b.card.Set(card)
	if text := words.Join(card.Title, card.Detail).String(); text != b.shown {
		b.shown = text
		b.content.Refresh()
		b.scroll.ScrollToTop()
	}
}

// RefreshClock is all that a passing second needs.
func (b *GameBar[P]) RefreshClock() { b.clock.Set(b.game.Clock(), base.ColorNameForeground) }
