package play

import (
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// OfferAids says which aids the board has, besides marking mistakes.
func (g *Game[P]) OfferAids(aids ...scene.AidOffer) { g.aids = aids }

// AidsOn returns those that are switched on.
func (g *Game[P]) AidsOn() (on scene.Aids) {
	for _, aid := range g.aids {
		if g.isOn(aid) {
			on |= aid.Aid
		}
	}
	return on
}

func (g *Game[P]) isOn(aid scene.AidOffer) bool {
	if on, chosen := g.tab.Preferences.Get().Aids[aid.Name]; chosen {
		return on
	}
	return aid.OnAtFirst
}

// AidsMenu switches each of the board's aids.
func (g *Game[P]) AidsMenu() ui.Action {
	items := []ui.Action{g.markMistakesAction()}
	for _, aid := range g.aids {
		isOn := g.isOn(aid)
		toggle := func() { g.tab.Preferences.SwitchAid(aid.Name, !isOn) }
		items = append(items, ui.Action{Label: aid.Label, Checked: isOn, Run: toggle})
	}
	return ui.Menu(words.Say("Aids"), items...)
}

// markMistakesAction switches the marks on what a player has met or broken.
func (g *Game[P]) markMistakesAction() ui.Action {
	isOn := !g.tab.Preferences.Get().Unaided
	toggle := func() { g.tab.Preferences.Change(func(s *store.Settings) { s.Unaided = isOn }) }
	return ui.Action{Label: words.Say("Mark mistakes"), Checked: isOn, Run: toggle}
}
