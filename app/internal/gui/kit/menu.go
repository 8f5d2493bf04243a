package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/translate"
)

// NewMenu returns a menu of some actions. When an item is chosen, it asks for
// its action afresh and hands that to perform.
func NewMenu(label string, actions func() []ui.Action, perform func(ui.Action)) *fyne.Menu {
	return menuOf(label, actions(), actions, perform)
}

func menuOf(label string, shown []ui.Action, actions func() []ui.Action, perform func(ui.Action)) *fyne.Menu {
	menu := fyne.NewMenu(label)
	for i, action := range shown {
		fresh := func() ui.Action { return actionAt(actions(), i) }
		item := &fyne.MenuItem{
			Label: translate.Message(action.Label), IsSeparator: action.IsSeparator(),
			Shortcut: Shortcut(action.Keys), Disabled: action.Disabled, Checked: action.Checked,
		}
		if action.Items != nil {
			item.ChildMenu = menuOf("", action.Items, func() []ui.Action { return fresh().Items }, perform)
		} else {
			item.Action = func() { perform(fresh()) }
		}
		menu.Items = append(menu.Items, item)
	}
	return menu
}

// dropDown shows a menu under a button.
func dropDown(under fyne.CanvasObject, actions []ui.Action) {
	const gap = 2
	menu := NewMenu("", func() []ui.Action { return actions }, ui.Action.Perform)
	canvas := fyne.CurrentApp().Driver().CanvasForObject(under)
	widget.ShowPopUpMenuAtRelativePosition(menu, canvas, fyne.NewPos(0, under.Size().Height+gap), under)
}

// Shortcut returns keys in the form in which Fyne delivers them, or nil for none.
func Shortcut(keys ui.Keys) fyne.Shortcut {
	switch keys {
	case ui.Keys{}:
		return nil
	case ui.Ctrl("Z"):
		return &fyne.ShortcutUndo{}
	case ui.Ctrl("Y"):
		return &fyne.ShortcutRedo{}
	case ui.Ctrl("A"):
		return &fyne.ShortcutSelectAll{}
	case ui.Ctrl("X"):
		return &fyne.ShortcutCut{}
	case ui.Ctrl("C"):
		return &fyne.ShortcutCopy{}
	case ui.Ctrl("V"):
		return &fyne.ShortcutPaste{}
	}
	shortcut := &desktop.CustomShortcut{KeyName: keyName(keys.Key), Modifier: fyne.KeyModifierShortcutDefault}
	if keys.Bare {
		shortcut.Modifier = 0 // the menu shows it, but the shell has to listen for it
	}
	if keys.Shift {
		shortcut.Modifier |= fyne.KeyModifierShift
	}
	if keys.Option {
		shortcut.Modifier |= fyne.KeyModifierAlt
	}
	return shortcut
}

func keyName(key string) fyne.KeyName {
	switch key {
	case ui.PageUp:
		return fyne.KeyPageUp
	case ui.PageDown:
		return fyne.KeyPageDown
	}
	return fyne.KeyName(key)
}

// SpellKeys returns keys as the user would write them, such as Ctrl+Shift+C.
func SpellKeys(keys ui.Keys) string {
	if keys.Bare {
		return keys.Key
	}
	modifiers := "Ctrl+"
	if fyne.KeyModifierShortcutDefault == fyne.KeyModifierSuper {
		modifiers = "Cmd+"
	}
	if keys.Option {
		modifiers += "Option+"
	}
	if keys.Shift {
		modifiers += "Shift+"
	}
	return modifiers + keys.Key
}
