package play

import (
	"puzzlebench/app/internal/state/store"
	"puzzlebench/solvers/words"
)

// An Aid is something that a board does for a player, and that can be switched off.
type Aid struct {
	Name      string // in the settings
	Label     words.Message
	OnAtFirst bool
}

// IsOn reports whether the aid is switched on.
func (a Aid) IsOn(settings store.Settings) bool {
	if on, chosen := settings.Aids[a.Name]; chosen {
		return on
	}
	return a.OnAtFirst
}
