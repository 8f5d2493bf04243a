package panes

import (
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
	gameCardHeight = 132 // of a title and five lines, so that the buttons under most hints stay in place
	clockWidth     = 64  // so that a wider digit moves nothing
)

// A Game stands beside the board in Play, with the timer, and the verdict or a hint.
type Game[P comparable] struct {
	root
	game     *play.Game[P]
	prompt   func() ui.Prompt
	card     *kit.Card
	clock    kit.Note
	timer    *fyne.Container
	controls []kit.Control
}

// NewGame returns the panel of a tab's game.
func NewGame[P comparable](game *play.Game[P], prompt func() ui.Prompt, menu func() ui.Action) *Game[P] {
	g := &Game[P]{game: game, prompt: prompt, clock: kit.NewNote(words.Text(" "))}
	g.card = kit.NewCard(kit.NewCaption(base.SizeNameText, base.SizeNameText))
	g.clock.Wrapping = fyne.TextWrapOff
	g.timer = container.NewHBox(g.add(kit.NewButton(game.PauseAction)), kit.AtLeast(clockWidth, 0, g.clock.RichText))
	top := container.NewHBox(g.timer, layout.NewSpacer(),
		g.add(kit.NewButton(game.Aids.Menu)), g.add(kit.NewButton(menu)), g.add(kit.NewButton(game.Folding.SidePanesAction)))
	answers := g.add(kit.NewRow(kit.WrappingRow(LeastWidth), func() []ui.Action { return prompt().Actions }))
	g.content = container.NewVBox(top, kit.AtLeast(0, gameCardHeight, g.card.Content), answers)
	g.content.Hide()
	return g
}

func (g *Game[P]) add(control kit.Control) fyne.CanvasObject {
	g.controls = append(g.controls, control)
	return control.Content
}

// Refresh implements [View].
func (g *Game[P]) Refresh() {
	if !g.game.IsOn() {
		return
	}
	for _, control := range g.controls {
		control.Refresh()
	}
	controls.SetVisible(g.timer, !g.game.Clock().IsZero())
	g.RefreshClock()
	g.card.Set(g.prompt().Card)
}

// RefreshClock is all that a passing second needs.
func (g *Game[P]) RefreshClock() { g.clock.Set(g.game.Clock(), base.ColorNameForeground) }
