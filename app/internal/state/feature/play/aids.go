package play

import (
	"puzzlebench/app/internal/state/feature"
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets/scene"
)

// Aids are the help that a board gives while it is played.
type Aids[P comparable] struct {
	tab     *feature.Tab[P]
	offered []scene.AidOffer
}

// Offer says which aids the board has, besides marking mistakes.
func (a *Aids[P]) Offer(aids ...scene.AidOffer) { a.offered = aids }

// On returns those that are switched on.
func (a *Aids[P]) On() (on scene.Aids) {
	for _, aid := range a.offered {
		if a.isOn(aid) {
			on |= aid.Aid
		}
	}
	return on
}

func (a *Aids[P]) isOn(aid scene.AidOffer) bool {
	if on, chosen := a.tab.Preferences.Get().Aids[aid.Name]; chosen {
		return on
	}
	return aid.OnAtFirst
}

// Menu switches each of the board's aids.
func (a *Aids[P]) Menu() ui.Action {
	items := []ui.Action{a.markMistakesAction()}
	for _, aid := range a.offered {
		isOn := a.isOn(aid)
		toggle := func() { a.tab.Preferences.SwitchAid(aid.Name, !isOn) }
		items = append(items, ui.Action{Label: aid.Label, Checked: isOn, Run: toggle})
	}
	return ui.Menu(words.Say("Aids"), items...)
}

// markMistakesAction switches the marks on what a player has met or broken.
func (a *Aids[P]) markMistakesAction() ui.Action {
	isOn := !a.tab.Preferences.Get().Unaided
	toggle := func() { a.tab.Preferences.Change(func(s *store.Settings) { s.Unaided = isOn }) }
	return ui.Action{Label: words.Say("Mark mistakes"), Checked: isOn, Run: toggle}
}
