// Package boardtest drives a board by the events that Fyne would send it.
package boardtest

import (
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"puzzlebench/resources/theme"
	"puzzlebench/solvers"
	"puzzlebench/solvers/words"
	"puzzlebench/widgets"
	"puzzlebench/widgets/paint"
	"puzzlebench/widgets/scene"
)

// Size is the size of the board under test.
var Size = paint.Pt(700, 600)

// The mouse buttons.
const (
	Left  = desktop.MouseButtonPrimary
	Right = desktop.MouseButtonSecondary
)

// A Rig is a board's host, which accepts every edit.
type Rig[P comparable] struct {
	scene.Scene[P]
	Board  widgets.Board[P]
	Edits  int // that changed something
	Advice string
	// Refreshes counts how often the board has said that its commands changed.
	Refreshes int

	window fyne.Window
}

// New shows a puzzle on a new board.
func New[P comparable](t testing.TB, newBoard func(widgets.Host[P]) widgets.Board[P], puzzle P) *Rig[P] {
	test.NewTempApp(t).Settings().SetTheme(theme.New(theme.Light))
	r := &Rig[P]{}
	r.Board = newBoard(r)
	r.Case.Puzzle = puzzle
	r.window = test.NewTempWindow(t, r.Board)
	r.window.SetPadded(false)
	r.window.Resize(fyne.NewSize(float32(Size.X), float32(Size.Y)))
	r.Board.Present(r.Scene)
	return r
}

// Edit implements widgets.Host.
func (r *Rig[P]) Edit(edited solvers.Case[P]) {
	if edited != r.Case {
		r.Case = edited
		r.Edits++
		r.Board.Present(r.Scene)
	}
}

// SetMode implements widgets.Host.
func (r *Rig[P]) SetMode(mode scene.Mode) {
	r.Mode = mode
	r.Board.Present(r.Scene)
}

// Advise implements widgets.Host.
func (r *Rig[P]) Advise(advice words.Message) { r.Advice = advice.String() }

// RefreshCommands implements widgets.Host.
func (r *Rig[P]) RefreshCommands() { r.Refreshes++ }

// Choose runs a command by its labels, a submenu's first, and reports whether it is there and enabled.
func (r *Rig[P]) Choose(labels ...string) bool {
	command := scene.Command{Items: slices.Concat(r.Board.(scene.Commander).Commands()...)}
	for _, label := range labels {
		i := slices.IndexFunc(command.Items, func(item scene.Command) bool { return item.Label.String() == label })
		if i < 0 || command.Items[i].Disabled {
			return false
		}
		command = command.Items[i]
	}
	command.Run()
	return true
}

// Picture returns what the window shows.
func (r *Rig[P]) Picture() image.Image { return r.window.Canvas().Capture() }

func pointEvent(at paint.Point) fyne.PointEvent {
	return fyne.PointEvent{Position: fyne.NewPos(float32(at.X), float32(at.Y))}
}

// Hover moves the pointer.
func (r *Rig[P]) Hover(at paint.Point) {
	r.Board.(desktop.Hoverable).MouseMoved(&desktop.MouseEvent{PointEvent: pointEvent(at)})
}

// Click presses and releases a button.
func (r *Rig[P]) Click(button desktop.MouseButton, at paint.Point) { r.Drag(button, at) }

// Drag presses a button at the first point, and releases it at the last.
func (r *Rig[P]) Drag(button desktop.MouseButton, path ...paint.Point) {
	r.Hover(path[0])
	r.Board.(desktop.Mouseable).MouseDown(&desktop.MouseEvent{PointEvent: pointEvent(path[0]), Button: button})
	for _, at := range path[1:] {
		if button == Right {
			r.Hover(at)
		} else {
			r.Board.(fyne.Draggable).Dragged(&fyne.DragEvent{PointEvent: pointEvent(at)})
		}
	}
	r.Board.(desktop.Mouseable).MouseUp(&desktop.MouseEvent{PointEvent: pointEvent(path[len(path)-1]), Button: button})
}

// Scroll turns the wheel up by some notches.
func (r *Rig[P]) Scroll(at paint.Point, notches float32) {
	r.Board.(fyne.Scrollable).Scrolled(&fyne.ScrollEvent{PointEvent: pointEvent(at), Scrolled: fyne.NewDelta(0, 25*notches)})
}

// Type types characters.
func (r *Rig[P]) Type(text string) { test.Type(r.Board, text) }

// Press presses keys.
func (r *Rig[P]) Press(keys ...fyne.KeyName) {
	for _, key := range keys {
		r.Board.TypedKey(&fyne.KeyEvent{Name: key})
	}
}

// PressShifted presses keys with Shift held.
func (r *Rig[P]) PressShifted(keys ...fyne.KeyName) {
	shift := &fyne.KeyEvent{Name: desktop.KeyShiftLeft}
	r.Board.(desktop.Keyable).KeyDown(shift)
	r.Press(keys...)
	r.Board.(desktop.Keyable).KeyUp(shift)
}
