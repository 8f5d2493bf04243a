package panes

import (
	"fyne.io/fyne/v2"

	"puzzlebench/app/internal/state/tasks"
	"puzzlebench/app/internal/state/workspace"
	"puzzlebench/app/internal/state/workspace/play"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets"
	"puzzlebench/widgets/scene"
)

// A Board joins a puzzle's board widget to a workspace.
type Board[P comparable] struct {
	Widget widgets.Board[P]
	work   *tasks.Workspace[P]
}

// NewBoard makes the widget, and tells the workspace its modes and commands.
// Advise hears what a click would do.
func NewBoard[P comparable](work *tasks.Workspace[P], newWidget func(widgets.Host[P]) widgets.Board[P], advise func(words.Message)) *Board[P] {
	b := &Board[P]{Widget: newWidget(host[P]{work: work, advise: advise}), work: work}
	var modes []workspace.Mode
	for _, mode := range b.Widget.Modes() {
		modes = append(modes, workspace.Mode(mode))
	}
	work.OfferModes(modes...)
	b.offerCommands()
	b.offerAids()
	return b
}

// Content implements [View].
func (b *Board[P]) Content() fyne.CanvasObject { return b.Widget }

// Refresh implements [View].
func (b *Board[P]) Refresh() {
	shown := b.work.Scene()
	b.Widget.Present(scene.Scene[P]{
		Case: shown.Case, Mode: scene.Mode(shown.Mode), Figure: shown.Figure,
		Unaided: shown.Unaided, Aids: b.aidsOn(), ReadOnly: shown.ReadOnly, Visit: int(shown.ID),
	})
}

func (b *Board[P]) aidOffers() []scene.AidOffer {
	if aider, ok := b.Widget.(scene.Aider); ok {
		return aider.Aids()
	}
	return nil
}

func aidOf(offer scene.AidOffer) play.Aid {
	return play.Aid{Name: offer.Name, Label: offer.Label, OnAtFirst: offer.OnAtFirst}
}

func (b *Board[P]) offerAids() {
	var aids []play.Aid
	for _, offer := range b.aidOffers() {
		aids = append(aids, aidOf(offer))
	}
	b.work.OfferAids(aids...)
}

func (b *Board[P]) aidsOn() (on scene.Aids) {
	for _, offer := range b.aidOffers() {
		if aidOf(offer).IsOn(b.work.Preferences.Get()) {
			on |= offer.Aid
		}
	}
	return on
}

// A host implements widgets.Host.
type host[P comparable] struct {
	work   *tasks.Workspace[P]
	advise func(words.Message)
}

func (h host[P]) Edit(edited solvers.Case[P]) { h.work.EditFromBoard(edited) }
func (h host[P]) SetMode(mode scene.Mode)     { h.work.SetModeFromBoard(workspace.Mode(mode)) }

func (h host[P]) Advise(advice words.Message) {
	if h.work.HasVisitor() {
		advice = h.work.VisitorAdvice()
	}
	if h.work.IsInFront() {
		h.advise(advice)
	}
}
