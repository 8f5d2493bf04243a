package window

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/resources/theme"
	"puzzlebench/resources/translate"
)

// An action is an item of a menu. The zero action is a separator.
type action struct {
	label    string
	keys     fyne.Shortcut
	run      func()
	children []action
	disabled bool
	checked  bool
}

// tabMenus are the current tab's parts of the menus.
type tabMenus struct {
	create                   action
	file, edit, puzzle, view []action
}

func control(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func controlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

func digitKey(digit int) fyne.KeyName { return fyne.KeyName(strconv.Itoa(digit)) }

// menuBar lists everything that can be done. All shortcuts are a menu item's,
// because only those still work while a text field has the keyboard.
func (w *Window) menuBar(front page) []action {
	tab := front.menus()
	var tabs []action
	for i, page := range w.pages {
		tabs = append(tabs, action{
			label: translate.Message(page.traits().Title), keys: control(digitKey(i + 1)),
			checked: page == front, run: func() { w.bringToFront(page) },
		})
	}
	look := func(label string, choice theme.Choice) action {
		return action{label: label, checked: w.settings.Theme == string(choice), run: func() { w.setTheme(choice) }}
	}
	return []action{
		{label: translate.Say("File"), children: slices.Concat(
			[]action{tab.create, {label: translate.Say("Open…"), keys: control(fyne.KeyO), run: w.chooseAndOpen}, w.recentAction(), {}},
			tab.file,
			[]action{{}, {label: translate.Say("Quit"), keys: control(fyne.KeyQ), run: w.quit}},
		)},
		{label: translate.Say("Edit"), children: tab.edit},
		{label: translate.Say("Puzzle"), children: tab.puzzle},
		{label: translate.Say("View"), children: slices.Concat(tabs, []action{{}}, tab.view, []action{{}, {
			label: translate.Say("Theme"), children: []action{
				look(translate.Say("System"), theme.System),
				look(translate.Say("Light"), theme.Light),
				look(translate.Say("Dark"), theme.Dark),
			},
		}})},
		{label: translate.Say("Help"), children: []action{
			{label: translate.Say("Rules and gestures"), keys: control(fyne.KeySlash), run: func() { w.showHelp(w.tabs.SelectedIndex()) }},
			{label: translate.Say("Keys"), run: func() { w.showHelp(len(w.pages)) }},
			{label: translate.Say("About Puzzlebench"), run: w.showAbout},
		}},
	}
}

// refreshMenus builds the menus again if they would look different.
func (w *Window) refreshMenus() {
	bar := w.menuBar(w.current())
	if key := string(appendLooks(nil, bar)); key != w.menuKey {
		w.menuKey = key
		var menus []*fyne.Menu
		for _, menu := range bar {
			menus = append(menus, w.menuOf(menu.label, menu.children))
		}
		menus[0].Items[len(menus[0].Items)-1].IsQuit = true // or Fyne adds its own
		w.native.SetMainMenu(fyne.NewMainMenu(menus...))
	}
}

func appendLooks(key []byte, actions []action) []byte {
	for _, a := range actions {
		key = appendLooks(fmt.Append(key, a.label, a.disabled, a.checked), a.children)
	}
	return key
}

func (w *Window) menuOf(label string, actions []action) *fyne.Menu {
	menu := fyne.NewMenu(label)
	for _, a := range actions {
		item := &fyne.MenuItem{Label: a.label, IsSeparator: a.label == "", Shortcut: a.keys, Disabled: a.disabled, Checked: a.checked}
		if a.children != nil {
			item.ChildMenu = w.menuOf("", a.children)
		} else {
			item.Action = func() { w.perform(a) }
		}
		menu.Items = append(menu.Items, item)
	}
	return menu
}

// A textField is any of the widgets that text is typed in.
type textField interface {
	fyne.Shortcutable
	SelectedText() string
}

// perform is needed because Fyne fires a menu's shortcuts whatever is disabled,
// covered or being typed in.
func (w *Window) perform(a action) {
	_, pastes := a.keys.(*fyne.ShortcutPaste)
	if field, typing := w.native.Canvas().Focused().(textField); typing && pastes {
		field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: w.app.Clipboard()})
	} else if !a.disabled && !w.isBlocked() {
		a.run()
	}
}

// dropDown shows a menu under a button.
func (w *Window) dropDown(under fyne.CanvasObject, actions []action) {
	widget.ShowPopUpMenuAtRelativePosition(w.menuOf("", actions), w.native.Canvas(), fyne.NewPos(0, under.Size().Height+2), under)
}

// listenToKeys handles the keys that cannot be a menu item's.
func (w *Window) listenToKeys() {
	w.native.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) {
		if event.Name == fyne.KeyEscape {
			w.escape()
		}
	})
	// Fyne opens the menus on the release of Alt even under a dialog. Building them again closes them.
	if canvas, ok := w.native.Canvas().(desktop.Canvas); ok {
		canvas.SetOnKeyUp(func(event *fyne.KeyEvent) {
			if w.isBlocked() && (event.Name == desktop.KeyAltLeft || event.Name == desktop.KeyAltRight) {
				w.native.SetMainMenu(w.native.MainMenu())
			}
		})
	}
	// Redo's second shortcut: an item can have only one.
	w.native.Canvas().AddShortcut(controlShift(fyne.KeyZ), func(fyne.Shortcut) { w.perform(action{run: w.current().redo}) })
}
