package shell

import (
	"fmt"

	"fyne.io/fyne/v2"

	"puzzlebench/app/internal/gui/kit"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/translate"
)

// RefreshMenus builds the menus again if they would look different. All
// shortcuts are a menu item's, because only those still work while a text field has the keyboard.
func (s *Shell) RefreshMenus() {
	bar := s.menuBar()
	looks := string(appendLooks(nil, bar))
	if looks == s.menuLooks {
		return
	}
	s.menuLooks = looks
	var menus []*fyne.Menu
	for i, menu := range bar {
		items := func() []ui.Action { return s.menuBar()[i].Items }
		menus = append(menus, kit.NewMenu(translate.Message(menu.Label), items, s.perform))
		s.listenToOtherKeys(menu.Items, items)
	}
	file := menus[0].Items
	file[len(file)-1].IsQuit = true // or Fyne adds its own
	s.native.SetMainMenu(fyne.NewMainMenu(menus...))
}

func appendLooks(looks []byte, actions []ui.Action) []byte {
	for _, action := range actions {
		looks = fmt.Append(looks, action.Label, action.Keys, action.Disabled, action.Checked)
		looks = appendLooks(looks, action.Items)
	}
	return looks
}

// listenToOtherKeys is needed because a menu item can have only one shortcut.
func (s *Shell) listenToOtherKeys(shown []ui.Action, actions func() []ui.Action) {
	for _, action := range shown {
		if shortcut := kit.Shortcut(action.OtherKeys); shortcut != nil {
			s.native.Canvas().AddShortcut(shortcut, func(fyne.Shortcut) { s.performByKeys(actions(), action.OtherKeys) })
		}
	}
}

// performByKeys is for the keys that Fyne does not match with a menu item.
func (s *Shell) performByKeys(actions []ui.Action, keys ui.Keys) {
	for _, action := range actions {
		if action.Keys == keys || action.OtherKeys == keys {
			s.perform(action)
		}
		s.performByKeys(action.Items, keys)
	}
}

// A textField is any of the widgets that text is typed in.
type textField interface {
	fyne.Shortcutable
	SelectedText() string
}

// perform is needed because Fyne fires a menu's shortcuts whatever is disabled,
// covered or being typed in.
func (s *Shell) perform(action ui.Action) {
	field, typing := s.native.Canvas().Focused().(textField)
	shortcut, editsText := s.textShortcuts()[action.Keys]
	switch {
	case typing && action.Keys == ui.Ctrl("V"):
		s.Paste(func(text string) { field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: kit.PastedText(text)}) })
	case typing && editsText:
		field.TypedShortcut(shortcut)
	case !s.IsBlocked():
		action.Perform()
	}
}

// textShortcuts are the keys that a text field keeps for itself.
func (s *Shell) textShortcuts() map[ui.Keys]fyne.Shortcut {
	clipboard := s.app.Clipboard()
	return map[ui.Keys]fyne.Shortcut{
		ui.Ctrl("A"): &fyne.ShortcutSelectAll{},
		ui.Ctrl("X"): &fyne.ShortcutCut{Clipboard: clipboard},
		ui.Ctrl("C"): &fyne.ShortcutCopy{Clipboard: clipboard},
	}
}
