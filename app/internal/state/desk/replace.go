package desk

import "slices"

// A consent lists the tabs whose work the user has agreed to replace, in the course of one opening.
type consent []tab

// whenReplaceable calls replace if nothing stands in the way of replacing a tab's
// files. Otherwise it asks, and then calls readAgain: what was read before the
// question is out of date, since the user may have saved over it.
func (c consent) whenReplaceable(t tab, replace func(), readAgain func(consent)) {
	if slices.Contains(c, t) || !t.HasWorkToLose() {
		replace()
		return
	}
	t.WhenDiscardable(func() { readAgain(append(c, t)) })
}
