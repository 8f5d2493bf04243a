package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	base "fyne.io/fyne/v2/theme"

	"puzzlebench/app/internal/state/ui"
	"puzzlebench/resources/translate"
	"puzzlebench/widgets/controls"
)

// A Control stands for an action. It asks for the action afresh when it is
// pressed, so it can never do what is no longer allowed.
type Control struct {
	Content fyne.CanvasObject
	// Refresh shows the action as it now stands.
	Refresh func()
}

// ButtonLabel returns an action's label without the ellipsis that its menu item has.
func ButtonLabel(action ui.Action) string {
	return strings.TrimSuffix(translate.Message(action.Label), "…")
}

// NewButton returns a button for an action. That of a menu drops it down.
func NewButton(action func() ui.Action) Control { return buttonControl(&controls.Button{}, action) }

// NewPrimaryButton is [NewButton] for the one that stands out.
func NewPrimaryButton(action func() ui.Action) Control {
	return buttonControl(new(controls.Button).Primary(), action)
}

func buttonControl(button *controls.Button, action func() ui.Action) Control {
	button.ExtendBaseWidget(button)
	button.OnTapped = func() {
		if items := action().Items; items != nil {
			dropDown(button, items)
		} else {
			action().Perform()
		}
	}
	var icon ui.Icon
	refresh := func() {
		now := action()
		if label := ButtonLabel(now); !now.IconOnly && label != button.Text {
			button.SetText(label)
		}
		if now.IconOnly {
			button.Tip = tipFor(now)
		}
		if now.Icon != icon && now.Icon != "" { // an action with none is one that has gone
			icon = now.Icon
			button.SetIcon(base.Icon(fyne.ThemeIconName(icon)))
		}
		if now.Disabled != button.Disabled() {
			button.SetEnabled(!now.Disabled)
		}
	}
	refresh()
	return Control{Content: button, Refresh: refresh}
}

// NewSwitch returns a check box for an action.
func NewSwitch(action func() ui.Action) Control {
	box := controls.NewCheck(ButtonLabel(action()))
	box.OnChanged = func(checked bool) {
		if now := action(); checked != now.Checked {
			now.Perform()
		}
	}
	refresh := func() { box.SetChecked(action().Checked) }
	refresh()
	return Control{Content: box, Refresh: refresh}
}

// NewSegments returns a row of choices, of which the checked action is on.
func NewSegments(actions func() []ui.Action) Control {
	var labels []string
	for _, action := range actions() {
		labels = append(labels, ButtonLabel(action))
	}
	segments := controls.NewSegments(labels, func(i int) { actions()[i].Perform() })
	refresh := func() {
		segments.Select(slices.IndexFunc(actions(), func(action ui.Action) bool { return action.Checked }))
	}
	return Control{Content: segments, Refresh: refresh}
}

// NewRow returns a control for each of some actions, and follows the list as it changes.
func NewRow(layout fyne.Layout, actions func() []ui.Action) Control {
	r := &row{box: &fyne.Container{Layout: layout}, actions: actions}
	r.refresh()
	return Control{Content: r.box, Refresh: r.refresh}
}

type row struct {
	box      *fyne.Container
	actions  func() []ui.Action
	shapes   []shape
	controls []Control
}

// A shape is what decides the kind of control that an action gets.
type shape struct{ isSwitch, isIconOnly, hasIcon bool }

func (r *row) refresh() {
	var shapes []shape
	for _, action := range r.actions() {
		shapes = append(shapes, shape{isSwitch: action.Switch, isIconOnly: action.IconOnly, hasIcon: action.Icon != ""})
	}
	if !slices.Equal(shapes, r.shapes) {
		r.rebuild(shapes)
	}
	for _, control := range r.controls {
		control.Refresh()
	}
	r.box.Layout.Layout(r.box.Objects, r.box.Size()) // a label may have changed
}

func (r *row) rebuild(shapes []shape) {
	r.shapes = shapes
	r.controls = nil
	r.box.Objects = nil
	for i, shape := range shapes {
		newControl := NewButton
		if shape.isSwitch {
			newControl = NewSwitch
		}
		control := newControl(func() ui.Action { return actionAt(r.actions(), i) })
		r.controls = append(r.controls, control)
		r.box.Objects = append(r.box.Objects, control.Content)
	}
	r.box.Refresh()
}

// actionAt returns an action that does nothing if the list has become too short.
func actionAt(actions []ui.Action, i int) ui.Action {
	if i >= len(actions) {
		return ui.Action{}
	}
	return actions[i]
}

func tipFor(action ui.Action) string {
	if action.Keys == (ui.Keys{}) {
		return ButtonLabel(action)
	}
	return ButtonLabel(action) + " (" + SpellKeys(action.Keys) + ")"
}
