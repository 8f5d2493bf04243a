package desk

import "slices"

// A consent lists the tabs whose work the user has agreed to replace, in the course of one opening.
type consent []anyTab

// whenReplaceable calls replace if nothing stands in the way of replacing a tab's
// files. Otherwise it asks, and then calls readAgain: what was read before the
// question is out of date, since the user may have saved over it.
func (c consent) whenReplaceable(t anyTab, replace func(), readAgain func(consent)) {
	if slices.Contains(c, t) || !t.hasWorkToLose() {
		replace()
		return
	}
	t.whenDiscardable(func() { readAgain(append(c, t)) })
}
