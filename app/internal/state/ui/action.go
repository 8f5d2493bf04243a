// Package ui describes what the user sees and can do, with no toolkit in it:
// actions, cards, dialogs and waiting. Package shell puts them on the screen.
package ui

import (
	"runtime"
	"strconv"

	"puzzlebench/solvers/words"
)

// An Action is something that the user can do, as it stands at this moment.
// Menus, buttons, keys and Help are all made from it. The zero Action is a separator.
type Action struct {
	Label words.Message // a button drops its closing ellipsis
	Icon  Icon          // for its button
	Keys  Keys
	// OtherKeys do the same, but are listed only in Help.
	OtherKeys Keys

	Run   func()
	Items []Action // make it a menu, in place of Run

	// NeedsOwnCase disables it while the board shows a failing case, which it would seem to be about.
	NeedsOwnCase bool

	Disabled bool
	Checked  bool
	// Switch makes its button a check box, and IconOnly leaves its label out.
	Switch, IconOnly bool
}

// IsSeparator reports whether the action is only a line between others.
func (a Action) IsSeparator() bool { return a.Label.IsZero() }

// Perform runs the action unless it is disabled.
func (a Action) Perform() {
	if !a.Disabled && a.Run != nil {
		a.Run()
	}
}

// Menu returns an action that opens a list of others.
func Menu(label words.Message, items ...Action) Action {
	return Action{Label: label, Items: items, Disabled: len(items) == 0}
}

// More returns the button that drops down what has none of its own.
func More(items ...Action) Action {
	return Action{Label: words.Say("More"), Icon: IconMore, IconOnly: true, Items: items}
}

// Groups joins the groups that are not empty, with separators between them.
func Groups(groups ...[]Action) []Action {
	var actions []Action
	for _, group := range groups {
		if len(actions) > 0 && len(group) > 0 {
			actions = append(actions, Action{})
		}
		actions = append(actions, group...)
	}
	return actions
}

// Keys are a shortcut: Ctrl, or Cmd on macOS, with a key, or a bare key. The zero value is none.
type Keys struct {
	Key    string // a capital letter, a digit, a mark, or one of the names below
	Shift  bool
	Option bool // the key of that name on macOS
	Bare   bool // with no modifier at all
}

// The keys that have no character.
const (
	PageUp   = "Page Up"
	PageDown = "Page Down"
	Escape   = "Escape"
)

// Ctrl returns the shortcut of Ctrl and a key.
func Ctrl(key string) Keys { return Keys{Key: key} }

// CtrlShift returns the shortcut of Ctrl, Shift and a key.
func CtrlShift(key string) Keys { return Keys{Key: key, Shift: true} }

// PaneKeys returns the shortcut of a pane, counted from 1.
func PaneKeys(number int) Keys {
	digit := strconv.Itoa(number)
	if runtime.GOOS == "darwin" {
		return Keys{Key: digit, Option: true} // Cmd+Shift+3 and 4 take screenshots
	}
	return CtrlShift(digit)
}

// Bare returns the shortcut of a function key such as "F1", or of [Escape], on its own.
// Other keys belong to whatever has the keyboard.
func Bare(key string) Keys { return Keys{Key: key, Bare: true} }

// An Icon names one of the toolkit's pictures.
type Icon string

// The icons, by Fyne's names for them.
const (
	IconNew      Icon = "document"
	IconOpen     Icon = "folderOpen"
	IconSave     Icon = "documentSave"
	IconUndo     Icon = "contentUndo"
	IconRedo     Icon = "contentRedo"
	IconAdd      Icon = "contentAdd"
	IconCut      Icon = "contentCut"
	IconList     Icon = "list"
	IconHelp     Icon = "help"
	IconInfo     Icon = "info"
	IconRestart  Icon = "viewRefresh"
	IconClear    Icon = "cancel"
	IconMore     Icon = "moreHorizontal"
	IconPrevious Icon = "arrowBack"
	IconNext     Icon = "arrowForward"
	IconPlay     Icon = "mediaPlay"
	IconPause    Icon = "mediaPause"
	IconStop     Icon = "mediaStop"
)

// ForOwnCase marks actions as needing the user's own case.
func ForOwnCase(actions ...Action) []Action {
	for i := range actions {
		actions[i].NeedsOwnCase = true
	}
	return actions
}
