package play

import (
	"maps"

	"puzzlebench/app/internal/session"
	"puzzlebench/solvers/words"
)

// An Aid is something that a board does for a player, and that can be switched off.
type Aid struct {
	Name      string // in the settings
	Label     words.Message
	OnAtFirst bool
}

// IsOn reports whether the aid is switched on.
func (a Aid) IsOn(settings session.Settings) bool {
	if on, chosen := settings.Aids[a.Name]; chosen {
		return on
	}
	return a.OnAtFirst
}

// Toggle switches the aid, in a new map since copies of the settings share the old one.
func (a Aid) Toggle(settings *session.Settings) {
	aids := map[string]bool{}
	maps.Copy(aids, settings.Aids)
	aids[a.Name] = !a.IsOn(*settings)
	settings.Aids = aids
}
