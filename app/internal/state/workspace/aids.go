package workspace

import (
	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/app/internal/state/workspace/play"
	"puzzlebench/solvers/words"
)

// markMistakesAction switches the marks on what a player has met or broken.
func (w *Workspace[P]) markMistakesAction() ui.Action {
	isOn := !w.Preferences.Get().Unaided
	toggle := func() { w.Preferences.Change(func(s *store.Settings) { s.Unaided = isOn }) }
	return ui.Action{Label: words.Say("Mark mistakes"), Checked: isOn, Run: toggle}
}

// OfferAids says which aids the board has, besides marking mistakes.
func (w *Workspace[P]) OfferAids(aids ...play.Aid) { w.aids = aids }

// AidsMenu switches each of the board's aids.
func (w *Workspace[P]) AidsMenu() ui.Action {
	items := []ui.Action{w.markMistakesAction()}
	for _, aid := range w.aids {
		isOn := aid.IsOn(w.Preferences.Get())
		toggle := func() { w.Preferences.SwitchAid(aid.Name, !isOn) }
		items = append(items, ui.Action{Label: aid.Label, Checked: isOn, Run: toggle})
	}
	return ui.Menu(words.Say("Aids"), items...)
}
