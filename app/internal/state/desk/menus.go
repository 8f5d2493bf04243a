package desk

import (
	"slices"
	"strconv"

	"puzzlebench/app/internal/state/store"
	"puzzlebench/app/internal/state/ui"
	"puzzlebench/solvers/words"
)

// MenuBar lists everything that can be done now.
func (d *Desk) MenuBar() []ui.Action {
	return slices.DeleteFunc(d.menuBarOf(d.frontTab()), func(menu ui.Action) bool { return len(menu.Items) == 0 })
}

func (d *Desk) menuBarOf(t anyTab) []ui.Action {
	own := t.Menus()
	opening := []ui.Action{own.New, d.Opener.openAction(), d.Opener.openFolderAction(), d.recentMenu()}
	quit := ui.Action{Label: words.Say("Quit"), Keys: ui.Ctrl("Q"), Run: d.Quit}
	return []ui.Action{
		ui.Menu(words.Say("File"), ui.Groups(opening, own.File, []ui.Action{quit})...),
		ui.Menu(words.Say("Edit"), own.Edit...),
		ui.Menu(words.Say("Puzzle"), own.Puzzle...),
		ui.Menu(words.Say("Play"), own.Play...),
		ui.Menu(words.Say("View"), ui.Groups(d.tabActions(), own.View, []ui.Action{d.fullScreenAction(), d.themeMenu()})...),
		d.helpMenu(),
	}
}

func (d *Desk) recentMenu() ui.Action {
	var recent []ui.Action
	for _, path := range d.Preferences.Get().Recent {
		recent = append(recent, ui.Action{Label: words.Text(ui.Shorten(path)), Run: func() { d.Opener.Open(path) }})
	}
	return ui.Menu(words.Say("Open recent"), recent...)
}

func (d *Desk) tabActions() []ui.Action {
	var actions []ui.Action
	for i, t := range d.tabs {
		actions = append(actions, ui.Action{
			Label: t.traits().Title, Keys: ui.Ctrl(strconv.Itoa(i + 1)), Checked: i == d.front,
			Run: func() { d.BringToFront(i) },
		})
	}
	return actions
}

// LeaveFullScreenAction is for the button that shows in full screen.
func (d *Desk) LeaveFullScreenAction() ui.Action {
	return ui.Action{Label: words.Say("Leave full screen (Esc)"), Disabled: !d.fullScreen, Run: d.fullScreenAction().Run}
}

func (d *Desk) fullScreenAction() ui.Action {
	toggle := func() {
		d.fullScreen = !d.fullScreen
		d.OnChanged()
	}
	action := ui.Action{Label: words.Say("Full screen"), Keys: ui.Bare("F11"), Checked: d.fullScreen, Run: toggle}
	if d.fullScreen {
		action.OtherKeys = ui.Bare(ui.Escape)
	}
	return action
}

func (d *Desk) themeMenu() ui.Action {
	// The names are those of theme.Choice, as the settings store them.
	choice := func(label words.Message, name string) ui.Action {
		choose := func() { d.Preferences.Change(func(s *store.Settings) { s.Theme = name }) }
		return ui.Action{Label: label, Checked: d.Preferences.Get().Theme == name, Run: choose}
	}
	return ui.Menu(words.Say("Theme"),
		choice(words.Say("System"), ""),
		choice(words.Say("Light"), "light"),
		choice(words.Say("Dark"), "dark"))
}

func (d *Desk) helpMenu() ui.Action {
	return ui.Menu(words.Say("Help"),
		ui.Action{Label: words.Say("Rules and gestures"), Keys: ui.Bare("F1"), OtherKeys: ui.Ctrl("/"), Run: func() { d.frame.ShowHelp(d.front) }},
		ui.Action{Label: words.Say("Keys"), Run: func() { d.frame.ShowHelp(len(d.tabs)) }},
		ui.Action{Label: words.Say("About Puzzlebench"), Run: d.frame.ShowAbout})
}

// KeyedActions lists the actions that have keys, in any tab. It reads them off
// the menus, so the list in Help cannot go stale.
func (d *Desk) KeyedActions() []ui.Action {
	var bars [][]ui.Action
	for _, t := range d.tabs {
		bars = append(bars, d.menuBarOf(t))
	}
	var keyed []ui.Action
	for menu := range bars[0] {
		// The fullest menu first, so that keys which belong together stay together.
		slices.SortStableFunc(bars, func(a, b []ui.Action) int { return len(b[menu].Items) - len(a[menu].Items) })
		for _, bar := range bars {
			keyed = appendKeyed(keyed, bar[menu].Items)
		}
	}
	return keyed
}

// appendKeyed leaves out actions that are listed already.
func appendKeyed(keyed, actions []ui.Action) []ui.Action {
	for _, action := range actions {
		isListed := slices.ContainsFunc(keyed, func(listed ui.Action) bool { return listed.Label == action.Label })
		if action.Keys != (ui.Keys{}) && !isListed {
			keyed = append(keyed, action)
		}
		keyed = appendKeyed(keyed, action.Items)
	}
	return keyed
}
